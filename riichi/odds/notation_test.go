package odds

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// position reads "hand | melds | dora indicators | seen", of which the last may be left off.
func position(t testing.TB, text string) Position {
	t.Helper()
	fields := append(strings.Split(text, "|"), "", "", "")
	melds, err := tile.ParseMelds(fields[1])
	if err != nil {
		t.Fatal(err)
	}
	return Position{Hand: tiles(t, fields[0]), Melds: melds, Dora: tiles(t, fields[2]), Seen: tiles(t, fields[3])}
}

func tiles(t testing.TB, text string) []tile.Tile {
	t.Helper()
	parsed, err := tile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func lines(t testing.TB, name string) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
}

func searched(t testing.TB, p Position, options Options) Result {
	t.Helper()
	result, err := Search(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// discarding is the entry for a tile, or the only one if the text is empty.
func discarding(t testing.TB, result Result, text string) Discard {
	t.Helper()
	i := slices.IndexFunc(result.Discards, func(d Discard) bool { return !result.Drawn || d.Tile.String() == text })
	if i < 0 {
		t.Fatalf("no discard of %s in %+v", text, result)
	}
	return result.Discards[i]
}

// within allows for rounding in the chances, and 10,000 times as much in the points.
func within(a, b Odds, tolerance float64) bool {
	return math.Abs(a.Tenpai-b.Tenpai) <= tolerance && math.Abs(a.Win-b.Win) <= tolerance && math.Abs(a.Points-b.Points) <= 1e4*tolerance
}

func atLeast(a, b Odds) bool {
	return within(a, Odds{max(a.Tenpai, b.Tenpai), max(a.Win, b.Win), max(a.Points, b.Points)}, 1e-12)
}

func leastShanten(hand tile.Counts) int {
	forms, _ := shanten.Of(&hand)
	return forms.Least()
}

// dealt is a random position, drawn or not, with melds, dora and seen tiles, of up to that shanten.
func dealt(t testing.TB, random *rand.Rand, mostShanten int) Position {
	t.Helper()
	calls := []string{"", "", "", "pon:777z", "chi:340p", "ankan:9999s", "chi:234m pon:888s", "kan:2222z chi:789m pon:111p"}
	for {
		p := position(t, "|"+calls[random.IntN(len(calls))])
		var wall []tile.Tile
		for i := range tile.Kinds * tile.Copies {
			wall = append(wall, tile.Tile(i%tile.Kinds))
		}
		for _, m := range p.Melds {
			for _, melded := range m.Tiles() {
				i := slices.Index(wall, melded.Kind().Tile())
				wall = slices.Delete(wall, i, i+1)
			}
		}
		random.Shuffle(len(wall), func(i, j int) { wall[i], wall[j] = wall[j], wall[i] })
		p.Hand, p.Dora, p.Seen = wall[:13-3*len(p.Melds)+random.IntN(2)], wall[20:20+random.IntN(3)], wall[30:30+random.IntN(40)]
		p.Seat, p.Round = tile.East+tile.Kind(random.IntN(4)), tile.East+tile.Kind(random.IntN(2))
		if hand, _ := tile.Count(p.Hand); leastShanten(hand) <= mostShanten {
			return p
		}
	}
}
