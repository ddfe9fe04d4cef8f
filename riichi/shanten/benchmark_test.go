package shanten_test

import (
	"math/rand/v2"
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

func BenchmarkShanten(b *testing.B) {
	hands := dealt(14)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := shanten.Of(&hands[i%benchmarkHands]); err != nil {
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
	hands := dealt(14)
	table := make([]shanten.Discard, 0, 14)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := shanten.AppendDiscards(table, &hands[i%benchmarkHands], nil); err != nil {
			b.Fatal(err)
		}
	}
}
