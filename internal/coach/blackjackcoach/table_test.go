package blackjackcoach

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/locale"
)

var bet = blackjack.Bet{Stake: blackjack.Chip, Reserve: 10 * blackjack.Chip}

// viewAfter stacks a shoe and makes the moves, where "deal" starts the next round.
func viewAfter(t *testing.T, rules, stack, moves string) *blackjack.View {
	t.Helper()
	words := strings.Fields(rules)
	r, _ := blackjack.Preset(words[0])
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		_ = r.Set(key, value)
	}
	game, _ := blackjack.NewGame(r, 1, nil)
	cards, _ := blackjack.ParseCards(stack)
	err := game.Stack(cards)
	for move := range strings.FieldsSeq("deal " + moves) {
		if err == nil && move == "deal" {
			_, err = game.Deal(bet)
		} else if err == nil {
			_, err = game.Act(0, blackjack.Action(move))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return new(game.View())
}

func TestGradesAndReasons(t *testing.T) {
	for _, c := range []struct {
		rules, stack, moves string
		played, best        blackjack.Action
		grade               coach.Grade
		reason              string
	}{
		{"vegas", "T,6,3,9", "", "hit", "stand", coach.Mistake, "With 6 showing, the dealer busts 42% of the time, and a card busts you 39%."},
		{"vegas", "T,6,K,9", "", "hit", "stand", coach.Blunder, "20 already wins or pushes 90% of the time, and a card busts you 92%."},
		{"vegas", "A,9,7,9", "", "stand", "hit", coach.Mistake, "No card can bust soft 18, and standing on it loses 53% of the time."},
		{"vegas", "T,7,6,9", "", "stand", "hit", coach.Mistake, "standing loses 74% of the time"},
		{"vegas", "3,9,5,9", "", "hit", "hit", coach.Best, "No card can bust hard 8"},
		{"vegas", "A,7,8,9", "", "hit", "stand", coach.Blunder, "As it is, soft 19 wins 77%"},
		{"vegas", "6,6,5,9", "", "hit", "double", coach.Blunder, "twice the stake makes +0.683 instead of +0.341"},
		{"vegas", "A,5,2,9", "", "hit", "double", coach.Fine, "+0.140 instead of +0.137"},
		{"vegas", "8,T,8,9", "", "split", "split", coach.Best, "each start from 8 are worth −0.475 bets together, against −0.535 for one hard 16"},
		{"vegas", "8,T,8,9", "", "surrender", "split", coach.Inaccuracy, "each start from 8 are worth −0.475 bets together, while giving up"},
		{"vegas", "T,T,6,9", "", "double", "surrender", coach.Blunder, "loses 0.535 bets on average"},
		{"duel", "T,6,6,9", "", "stand", "hit", coach.Inaccuracy, "a bust still draws if your opponent busts too"},
		{"vegas both_bust=push", "T,6,3,9", "", "stand", "hit", coach.Mistake, "if the dealer busts too, as happens about 42%"},
		{"vegas", "6,T,4,9", "", "double", "hit", coach.Mistake, "doubling loses that twice"},
		{"vegas", "5,7,4,9", "", "double", "hit", coach.Mistake, "even twice that is less"},
		{"vegas", "8,6,8,9", "", "stand", "split", coach.Blunder, "each start from 8"},
		{"vegas", "K,6,Q,9", "", "split", "stand", coach.Blunder, "Kept together as hard 20"},
		{"vegas", "T,T,6,9", "", "hit", "surrender", coach.Mistake, "loses 0.535 bets on average"},
		{"vegas", "T,T,2,9", "", "surrender", "hit", coach.Mistake, "giving up costs 0.50"},
		{"vegas", "T,A,9,9", "", "insure", "decline", coach.Mistake, "only 30.7% of the time"},
		{"vegas surrender=early", "T,A,4,9", "decline", "decline", "surrender", coach.Mistake, "Against A, playing on with hard 14"},
		{"vegas charlie=5", "2,7,3,9,4,4", "hit hit", "stand", "hit", coach.Blunder, "5 cards without a bust win"},
		{"single-deck", "T,4,2,9", "", "stand", "hit", coach.Fine, "the chart’s play for hard 12"},
	} {
		advice, err := Advise(viewAfter(t, c.rules, c.stack, c.moves), SideAt(c.rules), FreshShoe, hiLo)
		option, _ := advice.Option(c.played)
		reason := locale.English.Render(option.Reason)
		if err != nil || advice.Best != c.best || option.Grade != c.grade || !strings.Contains(reason, c.reason) {
			t.Errorf("%s, %s, %s: best %s; %s costing %.4f: %s (%v)", c.rules, c.stack, c.played, advice.Best, option.Grade, option.Cost, reason, err)
		}
	}
}

func TestTheRealShoeKnowsWhatHasBeenDealt(t *testing.T) {
	view := viewAfter(t, "single-deck", "2,6,3,5,2,3,4,6 4,A,5,9", "hit hit hit stand deal")
	fresh, _ := Advise(view, Dealer, FreshShoe, hiLo)
	counted, _ := Advise(view, Dealer, RealShoe, hiLo)
	// 16 tens among 41 unseen cards: half a bet wins 2:1 that often.
	if want := 0.5 * (3*16.0/41 - 1); fresh.Best != blackjack.Decline || counted.Best != blackjack.Insure || math.Abs(counted.Options[0].Value-want) > 1e-12 {
		t.Errorf("fresh %+v, counted %+v, want insurance worth %v", fresh.Options, counted.Options, want)
	}
}

func TestEarlySurrenderIsWeighedBeforeThePeek(t *testing.T) {
	rules, _ := blackjack.Preset("vegas")
	rules.Surrender = blackjack.SurrenderEarly
	position := solve.Position{Cards: blackjack.Hand{10, 4}, Up: 1}
	solved, _ := solve.Advise(rules, position)
	advice := Explain(rules, Dealer, position, solved)
	if advice.Best != blackjack.Surrender || !advice.BeforePeek || math.Abs(advice.Options[1].Value-solved.PlayOn) > 1e-12 {
		t.Errorf("got %+v, with playing on worth %v", advice.Options, solved.PlayOn)
	}
}

func TestReasonsOutsideARound(t *testing.T) {
	for _, c := range []struct {
		preset    string
		surrender blackjack.SurrenderRule
		cards     blackjack.Hand
		up        blackjack.Card
		want      string
	}{
		{"vegas", blackjack.SurrenderLate, blackjack.Hand{1, 10}, 5, "A blackjack"},
		// The dealer's natural, 31% before the peek, counts against standing here as it does in the odds.
		{"vegas", blackjack.SurrenderEarly, blackjack.Hand{10, 9}, 1, "19 already wins or pushes 51%"},
		{"pocket", blackjack.SurrenderNone, blackjack.Hand{10, 5}, 6, "your opponent busts"},
	} {
		rules, _ := blackjack.Preset(c.preset)
		rules.Surrender = c.surrender
		position := solve.Position{Cards: c.cards, Up: c.up}
		solved, _ := solve.Advise(rules, position)
		if got := locale.English.Render(Explain(rules, Opponent, position, solved).Reason); !strings.Contains(got, c.want) {
			t.Errorf("%v: %s", c, got)
		}
	}
}

func TestAdviceFitsEveryDecisionInEveryLanguage(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, preset := range blackjack.Presets() {
		rules, _ := blackjack.Preset(preset)
		game, _ := blackjack.NewGame(rules, 1, rng)
		for range 40 {
			view := game.View()
			if view.Turn == nil {
				_, _ = game.Deal(bet)
				continue
			}
			actions := view.Actions(0)
			advice, err := Advise(&view, SideAt(preset), []Basis{FreshShoe, RealShoe}[rng.IntN(2)], hiLo)
			if err != nil || len(advice.Options) != len(actions) || advice.Options[0].Grade != coach.Best {
				t.Fatalf("%s: %v for %v (%v)", preset, advice.Options, actions, err)
			}
			chances := 0.0
			for _, result := range advice.Dealer {
				chances += result.Chance
			}
			if math.Abs(chances-1) > 1e-9 {
				t.Errorf("%s: the dealer's odds are %v", preset, advice.Dealer)
			}
			for _, option := range advice.Options {
				for _, language := range locale.Languages() {
					if text := language.Render(option.Reason); strings.Contains(text, "⟦") {
						t.Errorf("%s: %s", language, text)
					}
				}
			}
			_, _ = game.Act(0, actions[rng.IntN(len(actions))])
		}
	}
}
