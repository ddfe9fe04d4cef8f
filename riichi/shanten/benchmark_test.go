package shanten_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// deal draws a hand from a shuffled wall of the kinds from first to last.
func deal(random *rand.Rand, size int, first, last tile.Kind) (hand tile.Counts) {
	for size > 0 {
		k := first + tile.Kind(random.IntN(int(last-first)+1))
		if random.IntN(tile.Copies) >= int(hand[k]) {
			hand[k]++
			size--
		}
	}
	return hand
}

// benchmarkHands is too many for the branch predictor or the nearest caches to learn.
const benchmarkHands = 1 << 17

func dealt(size int) *[benchmarkHands]tile.Counts {
	random := rand.New(rand.NewPCG(1, 2))
	hands := new([benchmarkHands]tile.Counts)
	for i := range hands {
		hands[i] = deal(random, size, 0, tile.Red)
	}
	return hands
}

// fullHands reads the file that PARLOR_HANDS names, one hand in mpsz a line, or else deals hands of 14 tiles.
func fullHands(b *testing.B) (hands []tile.Counts) {
	b.Helper()
	path := os.Getenv("PARLOR_HANDS")
	if path == "" {
		return dealt(14)[:]
	}
	data, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	for text := range strings.FieldsSeq(string(data)) {
		tiles, parseErr := tile.Parse(text)
		counts, countErr := tile.Count(tiles)
		if err := cmp.Or(parseErr, countErr); err != nil {
			b.Fatalf("%s: %v", text, err)
		}
		hands = append(hands, counts)
	}
	if len(hands) == 0 {
		b.Fatalf("%s holds no hands", path)
	}
	return hands
}

func BenchmarkShanten(b *testing.B) {
	hands := fullHands(b)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i == len(hands) { // Cheaper than a division, which would show in the time.
			i = 0
		}
		if _, err := shanten.Of(&hands[i]); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkEffective(b *testing.B) {
	hands := dealt(13)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := shanten.Effective(&hands[i%benchmarkHands], nil); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkDiscardTable(b *testing.B) {
	hands := fullHands(b)
	table := make([]shanten.Discard, 0, 14)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i == len(hands) { // Cheaper than a division, which would show in the time.
			i = 0
		}
		if _, err := shanten.AppendDiscards(table, &hands[i], nil); err != nil {
			b.Fatal(err)
		}
	}
}
