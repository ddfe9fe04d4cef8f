package blackjackcoach

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/locale"
)

var hiLo = count.Systems()[0]

// lowRound, once hit and stood on, takes seven low cards out of the shoe.
const lowRound, counted = "2,3,4,5,6,5,4,", "vegas decks=2 max_hands=1"

func TestTheCountGradesByItsIndices(t *testing.T) {
	for _, c := range []struct {
		stack, moves string
		best, wrong  blackjack.Action
		reason       string
	}{
		{"T,3,2,9", "", blackjack.Hit, blackjack.Stand, "“Stand” at +2 or above, and the true count is 0"},
		{lowRound + "T,3,2,9", "hit stand deal", blackjack.Stand, blackjack.Hit, "“Stand” at +2 or above, and the true count is +4"},
		{lowRound + "7,A,8,9", "hit stand deal", blackjack.Insure, blackjack.Decline, "at +2 or above, and the true count is +3"},
	} {
		advice, err := Advise(viewAfter(t, counted, c.stack, c.moves), Dealer, CountedShoe, hiLo)
		wrong, _ := advice.Option(c.wrong)
		if reason := locale.English.Render(wrong.Reason); err != nil || advice.Best != c.best || wrong.Cost <= 0 || !strings.Contains(reason, c.reason) {
			t.Errorf("%s: %s is best, and %s costs %v: %s (%v)", c.stack, advice.Best, c.wrong, wrong.Cost, reason, err)
		}
	}
}

func TestTheIndexPlayAlwaysPasses(t *testing.T) {
	rules := viewAfter(t, counted, "T,3,2,9", "").Rules
	strategy, _ := IndicesFor(rules, hiLo)
	game, _ := blackjack.NewGame(rules, 1, rand.NewPCG(5, 6))
	for range 400 {
		view := game.View()
		if view.Turn == nil {
			_, _ = game.Deal(bet)
			continue
		}
		advice, err := Advise(&view, Dealer, CountedShoe, hiLo)
		n, _ := countOf(rules, hiLo, view.Seen())
		play := strategy.Play(advice.Cards, advice.Up, view.Actions(0), n)
		option, _ := advice.Option(play)
		if err != nil || option.Grade != coach.Best && option.Grade != coach.Fine || option.Cost > 0.15 {
			t.Fatalf("%v against %v at %d: %+v (%v)", advice.Cards, advice.Up, n, option, err)
		}
		_, _ = game.Act(0, play)
	}
}

func TestCheckBet(t *testing.T) {
	first, second := viewAfter(t, counted, "6,5,5,9,2,T", "double"), viewAfter(t, counted, lowRound+"T,T,T,9", "hit stand deal")
	for _, c := range []struct {
		view       *blackjack.View
		high       int
		most, want blackjack.Money
	}{{first, 6, 50, 1}, {second, 6, 50, 6}, {second, 6, 4, 4}, {second, 30, 50, 11}} {
		stakes := Stakes{blackjack.Chip, c.most * blackjack.Chip, blackjack.Chip}
		check := CheckBet(c.view, 0, hiLo, count.Ramp{{Count: 0, Bet: 0}, {Count: 3, Bet: c.high}}, stakes)
		if check.Placed != bet.Stake || check.Ramp != c.want*blackjack.Chip {
			t.Errorf("got %+v, want %d chips", check, int(c.want))
		}
	}
}
