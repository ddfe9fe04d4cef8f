package solve_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// trial has the referee deal every round that a small shoe can give, to a seat that plays by Advise.
type trial struct {
	t        *testing.T
	rules    blackjack.Rules
	removed  []blackjack.Card
	patience int // rounds left to deal
	best     map[string]blackjack.Action
	played   map[blackjack.Action]bool
	chart    *solve.Chart // played instead, if there is one
}

// mean is the seat's average net over the shoes that start with top. It is not ok if some round
// outlasts the shoe, or if there are too many.
func (r *trial) mean(top blackjack.Hand, rest pile) (mean float64, ok bool) {
	if len(top) >= 4 {
		if net, settled := r.play(top); settled {
			return net, true
		}
	}
	ok = rest.size() > 0 && r.patience > 0
	mean = rest.mean(r.rules, func(card blackjack.Card, rest pile) (net float64) {
		if ok {
			net, ok = r.mean(with(top, card), rest)
		}
		return net
	})
	return mean, ok
}

// play deals one round, and gives up on it once it wants a card beyond top.
func (r *trial) play(top blackjack.Hand) (net float64, settled bool) {
	r.patience--
	game, err := blackjack.NewGame(r.rules, 1, rand.NewPCG(0, 0))
	if err == nil {
		err = game.Stack(top)
	}
	if err == nil {
		_, err = game.Deal(blackjack.Bet{Stake: blackjack.Chip, Reserve: 10 * blackjack.Chip})
	}
	for err == nil {
		view := game.View()
		if r.rules.ShoeSize()-view.Left > len(top) {
			return 0, false
		}
		if view.Turn == nil {
			return view.Seats[0].Net().Chips(), true
		}
		action := r.choose(&view)
		r.played[action] = true
		_, err = game.Act(0, action)
	}
	r.t.Fatalf("%+v\ndealing %v: %v", r.rules, top, err)
	return 0, false
}

// choose plays as Edge assumes: no insurance, every resplit, and each split hand blind to the others.
func (r *trial) choose(view *blackjack.View) blackjack.Action {
	hands, allowed := view.Seats[0].Hands, view.Actions(0)
	if view.Phase == blackjack.Insuring {
		return blackjack.Decline
	}
	if r.chart != nil {
		return r.chart.Play(hands[view.Turn.Hand].Cards, view.Dealer[0], allowed)
	}
	if len(hands) > 1 && slices.Contains(allowed, blackjack.Split) {
		return blackjack.Split
	}
	p := solve.Position{Cards: hands[view.Turn.Hand].Cards, Up: view.Dealer[0], Removed: r.removed, Hands: len(hands)}
	// The referee picks suits freely, so the solver is told only ranks.
	p.Up = blackjack.NewCard(p.Up.Rank(), blackjack.NoSuit)
	for i, card := range p.Cards {
		p.Cards[i] = blackjack.NewCard(card.Rank(), blackjack.NoSuit)
	}
	key := fmt.Sprint(p.Cards, p.Up, p.Hands)
	if r.best[key] == "" {
		r.best[key] = advise(r.t, r.rules, p).Best
	}
	if view.Phase == blackjack.Surrendering && r.best[key] != blackjack.Surrender {
		return blackjack.Decline
	}
	return r.best[key]
}

func TestTheRefereePaysWhatEdgePredicts(t *testing.T) {
	t.Parallel()
	compareWithTheReferee(t, false)
}

func TestTheRefereePaysWhatAnyChartIsPricedAt(t *testing.T) {
	t.Parallel()
	compareWithTheReferee(t, true)
}

func compareWithTheReferee(t *testing.T, byChart bool) {
	random := rand.New(rand.NewPCG(9, 10))
	played := map[blackjack.Action]bool{}
	for compared := 0; compared < 40; {
		rules := randomRules(t, random)
		rules.Decks = 2
		if rules.Natural == blackjack.NaturalAceJack {
			rules.MaxHands = 1
		}
		kept, removed := randomShoe(rules, random, 14+random.IntN(10), 2+random.IntN(2))
		r := trial{t, rules, removed, 1000, map[string]blackjack.Action{}, map[blackjack.Action]bool{}, nil}
		edge, err := solve.Edge(rules, removed)
		if byChart {
			r.chart = randomChart(t, rules, random)
			edge, err = r.chart.Edge(removed)
		}
		paid, ok := r.mean(nil, pileOf(kept))
		if !ok {
			continue
		}
		compared++
		for action := range r.played {
			played[action] = true
		}
		if err != nil || !near(edge, paid) {
			t.Errorf("%+v\nfrom %v: the referee pays %v, and Edge is %v, %v", rules, kept, paid, edge, err)
		}
	}
	for _, action := range blackjack.Actions() {
		if action != blackjack.Insure && !played[action] {
			t.Errorf("no compared round had a %s", action)
		}
	}
}
