package solve

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Position is what a seat knows when it decides. A Ten with no suit is any ten-valued card.
type Position struct {
	Cards   blackjack.Hand // after a split, the card that was split comes first
	Up      blackjack.Card
	Removed []blackjack.Card // every other card that is out of the shoe, bar the hole card
	Hands   int              // hands that the seat holds, this one included; 0 or 1 if it has not split
}

// Value is the expected net result of an action, per unit of the initial bet.
type Value struct {
	Action blackjack.Action
	EV     float64
}

// DealerOdds is how the dealer's hand ends if the player takes no more cards. The chances sum to 1.
type DealerOdds struct {
	// Totals is the chance of standing on each total. The dealer stands below 17
	// only at a card limit or on the last card of the shoe.
	Totals        [22]float64
	Natural, Bust float64
}

// Advice is the value of every choice in a Position.
//
// Under rules with a peek, Values, Dealer and Bust assume that the dealer has no
// natural. If the hole card is certain to make one, they tell how that round ends.
type Advice struct {
	// Best has the highest value, except that an early surrender is weighed
	// against PlayOn: it is Best exactly when PlayOn is below -0.5.
	Best blackjack.Action
	// Values follows the order of Rules.Allowed. A finished hand has only Stand.
	// After a split they are for this hand alone, and Split is a resplit.
	Values []Value
	Dealer DealerOdds
	// Bust is the chance that one more card busts the hand.
	Bust float64
	// Natural is the chance, before any peek, that the hole card makes a natural.
	Natural float64
	// PlayOn is the value, before any peek, of the best play other than surrender.
	PlayOn float64
	// Insurance is the value of that half bet per unit of the initial bet, or 0 if it is not offered.
	Insurance float64
}

// Advise values every action that the rules allow in a position. It refuses bad
// rules, a bust hand and any position that one shoe could not have dealt.
func Advise(rules blackjack.Rules, p Position) (Advice, error) {
	if err := p.check(rules); err != nil {
		return Advice{}, err
	}
	var h hand
	for _, card := range p.Cards {
		h = h.with(kindOf(rules, card))
	}
	s := newSearch(rules, newShoe(rules, p.Removed), kindOf(rules, p.Up), &memory{})
	advice := Advice{Natural: s.natural(&s.shoe, h)}
	if rules.OffersInsurance(p.Up) {
		advice.Insurance = 0.5 * (3*advice.Natural - 1)
	}
	peeked := rules.Peek && advice.Natural < 1
	advice.Dealer, advice.Bust = s.dealerOdds(h, peeked), s.bustOdds(h, peeked)

	hands := max(p.Hands, 1)
	if hands > 1 || !rules.IsNatural(p.Cards) {
		s.weigh(&advice, rules.Allowed(p.Cards, hands), h, hands)
		return advice, nil
	}
	advice.Best, advice.PlayOn = blackjack.Stand, s.blackjack(h)
	advice.Values = []Value{{blackjack.Stand, advice.PlayOn}}
	if peeked {
		advice.Values[0].EV = rules.BlackjackPays
	}
	return advice, nil
}

func (p Position) check(rules blackjack.Rules) error {
	const holeCard = 1
	if err := checkShoe(rules, slices.Concat(p.Cards, []blackjack.Card{p.Up}, p.Removed), holeCard); err != nil {
		return err
	}
	if len(p.Cards) < 2 {
		return message.Refuse("refusals/solve.two_cards")
	}
	if total, _ := p.Cards.Total(); total > 21 {
		return message.Refuse("refusals/solve.bust", "cards", typed.Cards(p.Cards.String()), "total", total)
	}
	switch {
	case rules.CardLimit > 0 && len(p.Cards) > rules.CardLimit:
		return message.Refuse("refusals/solve.long_hand", "rule", "card_limit", "most", rules.CardLimit, "held", len(p.Cards))
	case rules.Charlie > 0 && len(p.Cards) > rules.Charlie:
		return message.Refuse("refusals/solve.long_hand", "rule", "charlie", "most", rules.Charlie, "held", len(p.Cards))
	case p.Hands < 0 || p.Hands > rules.MaxHands:
		return message.Refuse("refusals/solve.hands", "most", rules.MaxHands, "held", p.Hands)
	}
	return nil
}

// weigh fills in Values, Best and PlayOn.
func (s *search) weigh(advice *Advice, allowed []blackjack.Action, h hand, hands int) {
	if len(allowed) == 0 {
		allowed = []blackjack.Action{blackjack.Stand}
	}
	best := Value{blackjack.Stand, s.reported(blackjack.Stand, s.stand(h), advice.Natural)}
	advice.PlayOn = s.beforePeek(s.stand(h), h)
	for _, action := range allowed {
		value := s.value(action, h, hands)
		v := Value{action, s.reported(action, value, advice.Natural)}
		advice.Values = append(advice.Values, v)
		better := v.EV > best.EV
		if action != blackjack.Surrender {
			advice.PlayOn = max(advice.PlayOn, s.beforePeek(value, h))
		} else if s.rules.Surrender == blackjack.SurrenderEarly {
			better = v.EV > advice.PlayOn // Surrender is listed after every way of playing on.
		}
		if better {
			best = v
		}
	}
	advice.Best = best.Action
}

// reported conditions a value on the peek.
func (s *search) reported(action blackjack.Action, value, natural float64) float64 {
	switch {
	case action == blackjack.Surrender && (s.rules.Surrender == blackjack.SurrenderEarly || s.rules.Peek && natural < 1):
		return -0.5
	case !s.rules.Peek:
		return value
	case natural == 1:
		return -1
	}
	return value / (1 - natural)
}

func (s *search) dealerOdds(h hand, peeked bool) DealerOdds {
	ends, natural := s.endings(h, 0), s.natural(&s.shoe, h)
	ends[21] = max(ends[21]-natural, 0)
	if peeked {
		for total := range ends {
			ends[total] /= 1 - natural
		}
		natural = 0
	}
	return DealerOdds{Totals: [busted]float64(ends[:busted]), Natural: natural, Bust: ends[busted]}
}

func (s *search) bustOdds(h hand, peeked bool) float64 {
	if !s.shoe.canDeal(h) {
		return 0
	}
	possible := func(h hand) float64 {
		if peeked {
			return 1 - s.natural(&s.shoe, h)
		}
		return 1
	}
	return min(1, s.mean(h, func(next hand) float64 {
		if next.bust() {
			return possible(next)
		}
		return 0
	})/possible(h))
}
