package riichicoach

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/riichi/tile"
)

// typed is a position in notation.
type typed struct{ hand, melds, dora, seen string }

func (in typed) advise(t *testing.T) (Advice, error) {
	t.Helper()
	return Advise(in.position(t))
}

func (in typed) position(t *testing.T) Position {
	t.Helper()
	parse := func(text string) []tile.Tile {
		tiles, err := tile.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return tiles
	}
	melds, err := tile.ParseMelds(in.melds)
	if err != nil {
		t.Fatal(err)
	}
	return Position{Hand: parse(in.hand), Melds: melds, Indicators: parse(in.dora), Seen: parse(in.seen)}
}

// summary writes discards as "3z:24", with * for best and = for tied.
func summary(discards []Discard) string {
	var words []string
	for _, d := range discards {
		word := fmt.Sprint(":", d.Count)
		if d.Tile != nil {
			word = *d.Tile + word
		}
		if d.Best {
			word += "*"
		}
		if d.Tied {
			word += "="
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestRankingAndReasons(t *testing.T) {
	for _, test := range []struct {
		position     typed
		first, about string
	}{
		{typed{hand: "123456m229p1789s3z"}, "3z:24* 9p:16= 1s:16=",
			"Discard West: it leaves 24 useful tiles. Discarding 9p leaves 16, since 7p and 8p no longer help."},
		{typed{hand: "123456m229p1789s3z", seen: "99p", dora: "2p"}, "3z:21* 9p:15 1s:13",
			"Discard West: it leaves 21 useful tiles. Discarding 9p leaves 15, since 7p and 8p no longer help."},
		{typed{hand: "23456m456p789s115z"}, "5z:11*",
			"Discard White dragon: it leaves you tenpai on 1m, 4m and 7m, with 11 tiles unseen. Any other discard leaves you 1-shanten."},
		{typed{hand: "123m9p1z"}, "1z:3*= 9p:3*=",
			"East and 9p are tied: discarding any one leaves you tenpai, with 3 winning tiles unseen. East comes first, as it has the fewest live neighbours (3)."},
		{typed{hand: "23m78p11s34z"}, "3z:16*= 4z:16*=",
			"West and North are tied: discarding any one leaves 16 useful tiles. Choose by value or safety."},
		{typed{hand: "23m78p11s34z", dora: "2z"}, "4z:16*= 3z:16*=",
			"North and West are tied: discarding any one leaves 16 useful tiles. North comes first, as keeping West is worth more dora."},
		{typed{hand: "340m5m1z"}, "1z:6* 5m:3", ""},
		{typed{hand: "123m0p1z", seen: "11z"}, "1z:3* 0p:1",
			"Discard East: it leaves you tenpai on 5p, with 3 tiles unseen. Discarding red 5p waits on East instead, and leaves 1."},
		{typed{hand: "13m115z", seen: "2222m"}, "5z:0*",
			"Discarding White dragon stays closest, but only 2m would help, and every copy is in view. Discarding 1m goes back to 1-shanten, with 19 useful tiles."},
		{typed{hand: "11m"}, "1m:2*", "This hand is complete: with a yaku it wins as it stands."},
		{typed{hand: "23m11z", melds: "kan:1111m chi:456m pon:777z"}, ":3*", "Tenpai on 1m and 4m, with 3 tiles unseen."},
		{typed{hand: "23m78p11s3z"}, ":16*", "This hand is 1-shanten, and 16 unseen tiles bring it closer."},
		{typed{hand: "123456789m7z", melds: "pon:777z"}, ":0*",
			"Only Red dragon would help, and every copy is in view: the hand has to change shape."},
	} {
		advice, err := test.position.advise(t)
		if got := summary(advice.Discards); err != nil || !strings.HasPrefix(got+" ", test.first+" ") {
			t.Errorf("%v: got %s, %v; want %s first", test.position, got, err, test.first)
		}
		if got := locale.English.Render(advice.Reason); test.about != "" && got != test.about {
			t.Errorf("%v:\n got %s\nwant %s", test.position, got, test.about)
		}
	}
}

func TestBlocks(t *testing.T) {
	for hand, want := range map[string]string{
		"123456m229p1789s3z": "standard [{run [1m 2m 3m]} {run [4m 5m 6m]} {pair [2p 2p]} {run [7s 8s 9s]}] [9p 1s 3z]",
		"1246m78p999s117z3z": "standard [{edge [1m 2m]} {closed [4m 6m]} {two_sided [7p 8p]} {triplet [9s 9s 9s]} {pair [1z 1z]}] [3z 7z]",
		"3405m2z":            "standard [{run [3m 4m 0m]}] [5m 2z]",
		"3450m11z89s":        "standard [{run [3m 4m 0m]} {edge [8s 9s]} {pair [1z 1z]}] [5m]",
		"11144m77p2288s157z": "seven_pairs [{pair [1m 1m]} {pair [4m 4m]} {pair [7p 7p]} {pair [2s 2s]} {pair [8s 8s]}] [1m 1z 5z 7z]",
		"159m199p19s11234z":  "thirteen_orphans [{orphans [1m 9m 1p 1s 9s 1z 2z 3z 4z]} {pair [9p 9p]}] [5m 1z]",
		"5z":                 "standard [] [5z]",
		"34m40678p23789s11z": "standard [{two_sided [3m 4m]} {two_sided [4p 0p]} {run [6p 7p 8p]} {two_sided [2s 3s]} {run [7s 8s 9s]} {pair [1z 1z]}] []",
	} {
		advice, err := typed{hand: hand}.advise(t)
		if got := fmt.Sprint(advice.Form, " ", advice.Blocks, " ", advice.Loose); err != nil || got != want {
			t.Errorf("%s: %v\n got %s\nwant %s", hand, err, got, want)
		}
	}
}

func TestImpossiblePositions(t *testing.T) {
	for position, want := range map[typed]string{
		{hand: "1m", melds: "chi:123m pon:111m 456p 456s"}:    "four of 1m",
		{hand: "05p", dora: "5p", seen: "55p"}:                "four of 5p",
		{hand: "123456m229p1789s3z", melds: "pon:777z"}:       "With 1 meld a hand holds 10 tiles, or 11 after a draw, but this one holds 14",
		{hand: "11m", melds: "pon:777z ankan:1111z chi:123s"}: "holds 4 tiles, or 5",
		{hand: "11m", dora: "123456z"}:                        "not 6",
		{hand: "123m"}:                                        "3 tiles",
	} {
		if _, err := position.advise(t); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", position, err, want)
		}
	}
}

// countedShanten is what a player would count from the blocks.
func countedShanten(advice Advice, size int) int {
	sets, head := 0, 0
	for _, block := range advice.Blocks {
		if len(block.Tiles) == 3 {
			sets++
		} else if block.Kind == Pair {
			head = 1
		}
	}
	return 2*(size/3) - 2*sets - head - min(len(advice.Blocks)-sets-head, size/3-sets)
}

func TestAdviceOnRandomHandsAddsUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var wall []tile.Tile
		width := []int{9, 18, tile.Kinds}[random.IntN(3)]
		for _, i := range random.Perm(width * tile.Copies) {
			wall = append(wall, tile.Tile(i%width))
		}
		size := 3*random.IntN(5) + 1 + random.IntN(2)
		hand := wall[:size]
		advice, err := Advise(Position{Hand: hand, Seen: wall[size : size+random.IntN(len(wall)-size)]})
		if err != nil {
			t.Fatal(err)
		}
		placed := slices.Clone(advice.Loose)
		for _, block := range advice.Blocks {
			placed = append(placed, block.Tiles...)
		}
		if back, _ := tile.Parse(strings.Join(placed, "")); tile.Format(back) != tile.Format(hand) {
			t.Errorf("%s was divided into %v", tile.Format(hand), placed)
		}
		// Counting blocks overlooks the fifth tile.
		counts, _ := tile.Count(hand)
		if advice.Form == Standard && !slices.Contains(counts[:], tile.Copies) && countedShanten(advice, size) != advice.Shanten {
			t.Errorf("%s is %d-shanten, but its blocks are %v", tile.Format(hand), advice.Shanten, advice.Blocks)
		}
		for _, discard := range advice.Discards {
			sum := 0
			for _, effective := range discard.Effective {
				sum += effective.Unseen
			}
			if sum != discard.Count {
				t.Errorf("%s: %+v does not add up", tile.Format(hand), discard)
			}
		}
		for _, language := range locale.Languages() {
			if reason := language.Render(advice.Reason); strings.Contains(reason, "⟦") {
				t.Errorf("%s in %s: %s", tile.Format(hand), language, reason)
			}
		}
	}
}
