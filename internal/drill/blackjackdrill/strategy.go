package blackjackdrill

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
)

const (
	// A decision whose best two plays are this many bets apart comes half as often as a tie; far ones fall off with the square.
	halfGap = 0.04
	// A cell's hands of three cards, which can only hit or stand, come this often beside its first two cards.
	drawnShare = 0.2
	// Insurance comes as often as this many tied cells.
	insuranceWeight = 1.5
)

// decision is a hand to ask about, in bare cards.
type decision struct {
	hand    hand
	allowed []blackjack.Action
}

// drawHand draws for basic strategy or for index plays.
func (p *position) drawHand(random *rand.Rand, request drill.Request) error {
	topic := request.Topic
	if topic == indexPlays {
		topic = ""
	}
	all, err := decisions(p.rules, topic)
	if err != nil {
		return err
	}
	if p.Drill == indexPlays {
		err = p.drawIndexPlay(random, all, request.Weak)
	} else if len(all) > 0 {
		p.Hand = new(pick(random, all, request.Weak).hand)
		p.Hand.deal(random, p.rules)
	}
	switch {
	case err != nil || p.Hand != nil:
		return err
	case p.rules == usualRules():
		return message.Refuse("refusals/blackjack-drill.no_index", "system", systemName(p.system))
	}
	p.fallBack(noTopic)
	return p.drawHand(random, request)
}

// deal turns a decision's cards into real ones in some order, and returns the rest of the shoe.
func (h *hand) deal(random *rand.Rand, rules blackjack.Rules) blackjack.Hand {
	if h.Cards = shuffled(random, h.Cards); len(h.Cards) > 2 {
		h.Cards = h.recompose(random)
	}
	return h.dress(random, rules)
}

// decisions lists the first decisions of a round, and some after one hit, weighted by how close
// they are. A cell's weight is shared among its hands by how often they are dealt.
func decisions(rules blackjack.Rules, topic string) ([]candidate[decision], error) {
	openings, err := blackjackcoach.OpeningsFor(rules)
	if err != nil {
		return nil, err
	}
	type cell struct {
		row solve.Row
		up  blackjack.Card
	}
	cells, ups := map[cell]float64{}, map[blackjack.Card]float64{}
	for _, o := range openings {
		cells[cell{solve.RowOf(rules, o.Cards), o.Up}] += o.Chance
		ups[o.Up] += o.Chance
	}
	var all []candidate[decision]
	for _, o := range openings {
		share := o.Chance / cells[cell{solve.RowOf(rules, o.Cards), o.Up}]
		add := func(phase blackjack.Phase, cards blackjack.Hand, weight func([]blackjack.Action) float64) {
			h := hand{Phase: phase, Cards: cards, Up: o.Up, Hands: 1, Basis: blackjackcoach.FreshShoe}
			view, err := position{Hand: &h, rules: rules}.view()
			if err != nil {
				return // These rules leave no choice here.
			}
			if its, spot := Classify(view); topic == "" || its == topic {
				allowed := view.Actions(0)
				all = append(all, candidate[decision]{decision{h, allowed}, spot, weight(allowed)})
			}
		}
		first := func(allowed []blackjack.Action) float64 { return share * closeness(o.Values, allowed) }
		add(blackjack.Playing, o.Cards, first)
		if offersEarlySurrender(rules, o.Up) {
			add(blackjack.Surrendering, o.Cards, first)
		}
		if rules.OffersInsurance(o.Up) {
			add(blackjack.Insuring, o.Cards, func([]blackjack.Action) float64 { return insuranceWeight * o.Chance / ups[o.Up] })
		}
		if high := max(o.Cards[0].Value(), o.Cards[1].Value()); high >= 4 && !o.Cards.IsPair() {
			drawn := blackjack.Hand{cardWorth(2), cardWorth(min(o.Cards[0].Value(), o.Cards[1].Value())), cardWorth(high - 2)}
			add(blackjack.Playing, drawn, func(allowed []blackjack.Action) float64 { return drawnShare * first(allowed) })
		}
	}
	return all, nil
}

// closeness falls from 1 as the best two allowed plays draw apart. To decline is to make the best play but surrender.
func closeness(values []solve.Value, allowed []blackjack.Action) float64 {
	worth := map[blackjack.Action]float64{blackjack.Decline: math.Inf(-1)}
	for _, value := range values {
		if worth[value.Action] = value.EV; value.Action != blackjack.Surrender {
			worth[blackjack.Decline] = max(worth[blackjack.Decline], value.EV)
		}
	}
	sorted := make([]float64, len(allowed))
	for i, action := range allowed {
		sorted[i] = -worth[action]
	}
	slices.Sort(sorted)
	gap := (sorted[1] - sorted[0]) / halfGap
	return 1 / (1 + gap*gap)
}
