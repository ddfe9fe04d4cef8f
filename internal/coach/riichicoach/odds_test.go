package riichicoach

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/riichi/odds"
)

func (in typed) adviseWithOdds(t *testing.T, options odds.Options) Advice {
	t.Helper()
	advice, err := in.advise(t)
	if err == nil {
		err = advice.AddOdds(t.Context(), in.position(t), options)
	}
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestOddsRankAndExplain(t *testing.T) {
	for _, test := range []struct {
		position     typed
		draws        int
		first, about string
	}{
		{typed{hand: "337m5p1222333444s", dora: "3p"}, 10, "1s", "it wins 28.0% of the time against 25.7% for 7m, and expects 3,532 points to 3,181."},
		{typed{hand: "1267m344566788p5s", dora: "3p"}, 10, "5s", "its wins average about 8,994 against 8,059 for 8p"},
		{typed{hand: "4567m123567p2456s", dora: "3p"}, 10, "7p", "less often than 2s (20.9% to 41.1%) but for more (about 5,731 to 2,000)"},
		{typed{hand: "22344m3445p12347s", dora: "3p"}, 10, "4m", "gives up a step, yet wins more often than 4p (16.4% to 10.4%)"},
		{typed{hand: "222333344m1p2448s", dora: "3p"}, 10, "1p", "narrower now than 3m (47 tiles to 48) but wins more often"},
		{typed{hand: "335m3445556667p6s", dora: "3p"}, 10, "5m", "though it is close: 3,722 expected points, against 3,720 for 6s."},
		{typed{hand: "23678m11123367p4s", dora: "3p"}, 10, "3p 4s", "3p and 4s are tied: discarding any one wins 24.7% of the time"},
		{typed{hand: "23m456p789s11z567s7z"}, 1, "7z", "while discarding"},
		{typed{hand: "23m456p789s99p3z", melds: "chi:567s"}, 1, "3z", "no live tiles win with a yaku in 1 draw, and this ends tenpai 100.0%"},
		{typed{hand: "123456m229p1789s3z"}, 1, "3z", "no live tiles win with a yaku in 1 draw, and this ends tenpai 19.7%"},
		{typed{hand: "2446m3357p23678s7z"}, 1, "7z", "cannot reach tenpai in 1 draw. Discard Red dragon: it leaves 24"},
		{typed{hand: "23m456p789s11z567s"}, 1, "", "In 1 draw this hand wins 6.5% of the time"}, // 8 of 123
		{typed{hand: "23m456p789s99p", melds: "chi:567s"}, 5, "", "no live tiles that win with a yaku in 5 draws"},
	} {
		advice := test.position.adviseWithOdds(t, odds.Options{Draws: test.draws, Model: odds.Strict})
		var best []string
		for i, d := range advice.Discards {
			if d.Best && d.Tile != nil {
				best = append(best, *d.Tile)
			}
			if i > 0 && *d.Points > *advice.Discards[i-1].Points+samePoints {
				t.Errorf("%v: %s is ranked below a discard that is worth less", test.position, *d.Tile)
			}
			if len(d.ByDraws) != test.draws+1 || d.ByDraws[test.draws] != (Odds{*d.Tenpai, *d.Win, *d.Points}) {
				t.Errorf("%v: the odds by draws do not end in the odds: %v", test.position, d.ByDraws)
			}
		}
		if got := strings.Join(best, " "); got != test.first || advice.Discards[0].Tied != (len(best) > 1) {
			t.Errorf("%v: the best is %q, want %q", test.position, got, test.first)
		}
		if got := locale.English.Render(advice.Reason); !strings.Contains(got, test.about) {
			t.Errorf("%v: the reason is %q, want %q in it", test.position, got, test.about)
		}
	}
}

func TestSearchSaysWhenItWasBounded(t *testing.T) {
	hand := typed{hand: "2446m3357p23678s7z"}
	if whole := hand.adviseWithOdds(t, odds.Options{Draws: 6, Model: odds.Strict}).Search; whole.Bounded || len(whole.Notes) != 1 {
		t.Errorf("a small search is %+v", whole)
	}
	cut := hand.adviseWithOdds(t, odds.Options{Draws: 6, Nodes: 250}).Search
	if !cut.Bounded || len(cut.Notes) != 2 || !strings.Contains(locale.English.Render(cut.Notes[1]), "bounded") {
		t.Errorf("a search of 250 hands is %+v", cut)
	}
}

func TestOddsStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	hand := typed{hand: "13m468p24s1234567z"}
	advice, _ := hand.advise(t)
	if err := advice.AddOdds(ctx, hand.position(t), odds.Options{Draws: 18}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestUpgradesAndGoodWaits(t *testing.T) {
	// Filling the closed 46p leaves the two-sided 23m, but not the other way round.
	hand := typed{hand: "23m46p123789s11z7z9m"}
	advice, _ := hand.advise(t)
	if err := advice.AddUpgrades(hand.position(t)); err != nil {
		t.Fatal(err)
	}
	best := advice.Discards[0]
	if good := best.GoodWait; good == nil || good.Tiles != "5p" || good.Count != 4 || math.Abs(good.Share-4.0/12) > 1e-9 {
		t.Errorf("the good wait is %+v", good)
	}
	if !slices.ContainsFunc(best.Upgrades, func(u Upgrade) bool { return u.Tile == "7p" && u.Unseen == 4 && u.Count == 16 }) {
		t.Errorf("7p is not among the upgrades %v", best.Upgrades)
	}
	if last := advice.Discards[len(advice.Discards)-1]; last.GoodWait != nil {
		t.Errorf("a %d-shanten hand has a good wait", last.Shanten)
	}
}

func TestARoughSearchNeverRecommendsAStepBack(t *testing.T) {
	advice := typed{hand: "23599m368p289s357z", dora: "2z"}.adviseWithOdds(t, odds.Options{Draws: 17, Nodes: 30_000})
	byShanten := func(a, b Discard) int { return a.Shanten - b.Shanten }
	if advice.Search.Bound != "widest_only" || !slices.IsSortedFunc(advice.Discards, byShanten) {
		t.Errorf("the search was %s, and ranked %s first", advice.Search.Bound, *advice.Discards[0].Tile)
	}
}
