package blackjackdrill

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
)

// hand is a decision at the table.
type hand struct {
	Phase blackjack.Phase      `json:"phase"`
	Cards blackjack.Hand       `json:"cards"` // after a split, the card that was split comes first
	Up    blackjack.Card       `json:"up"`
	Hands int                  `json:"hands"`          // that the seat holds
	Short bool                 `json:"short,omitzero"` // of the chips to double or split
	Basis blackjackcoach.Basis `json:"basis"`
	// Gone counts the other cards seen since the shuffle, by their bare names. A fresh shoe has none.
	Gone map[blackjack.Card]int `json:"gone,omitempty"`
}

var basisOfDrill = map[string]blackjackcoach.Basis{basicStrategy: blackjackcoach.FreshShoe, indexPlays: blackjackcoach.CountedShoe}

func countBare(rules blackjack.Rules, cards blackjack.Hand) map[blackjack.Card]int {
	counts := map[blackjack.Card]int{}
	for _, card := range cards {
		counts[bare(rules, card)]++
	}
	return counts
}

// view seats the position's hand at a table of its own, and refuses one that no round could come to.
func (p position) view() (*blackjack.View, error) {
	h, rules := p.Hand, p.rules
	cards := h.Cards
	if len(cards) < 2 || h.Hands < 1 || h.Hands > rules.MaxHands {
		return nil, errPosition()
	}
	seat := blackjack.Seat{Hands: make([]blackjack.PlayerHand, h.Hands)}
	seat.Hands[0] = blackjack.PlayerHand{Cards: cards, Stake: blackjack.Chip}
	if !h.Short {
		seat.Reserve = blackjack.Chip
	}
	view := &blackjack.View{
		Rules: rules, Phase: h.Phase, Dealer: blackjack.Hand{h.Up}, HoleDown: true, Seats: []blackjack.Seat{seat}, Turn: &blackjack.Turn{},
	}
	for _, card := range slices.Sorted(maps.Keys(h.Gone)) {
		if n := h.Gone[card]; n < 0 || n > rules.ShoeSize() || card != bare(rules, card) {
			return nil, errPosition()
		}
		view.Discards = append(view.Discards, slices.Repeat(blackjack.Hand{card}, h.Gone[card])...)
	}
	if rules.CheckCards(view.Seen()) != nil {
		return nil, errPosition()
	}
	view.Left = max(rules.ShoeSize()-len(view.Seen())-1, 0)
	bases := map[blackjackcoach.Basis]bool{
		blackjackcoach.FreshShoe: len(h.Gone) == 0, blackjackcoach.RealShoe: view.Left > 0, blackjackcoach.CountedShoe: view.Left > 0,
	}
	first := len(cards) == 2 && h.Hands == 1
	phases := map[blackjack.Phase]bool{
		blackjack.Playing:      true,
		blackjack.Insuring:     first && rules.OffersInsurance(h.Up),
		blackjack.Surrendering: offersEarlySurrender(rules, h.Up) && rules.Check(blackjack.Surrender, cards, h.Hands) == nil,
	}
	if only, ok := basisOfDrill[p.Drill]; ok && h.Basis != only || !bases[h.Basis] || !phases[h.Phase] || len(view.Actions(0)) < 2 {
		return nil, errPosition()
	}
	return view, nil
}

func offersEarlySurrender(rules blackjack.Rules, up blackjack.Card) bool {
	hides := func(hole blackjack.Rank) bool {
		return rules.IsNatural(blackjack.Hand{up, blackjack.NewCard(hole, blackjack.NoSuit)})
	}
	return rules.Surrender == blackjack.SurrenderEarly && rules.Peek && (hides(blackjack.Ace) || hides(blackjack.Jack))
}

func (p position) side() blackjackcoach.Side {
	if p.Opponent {
		return blackjackcoach.Opponent
	}
	return blackjackcoach.Dealer
}

// countAt is the count that the indices go by, with the cards on the table included.
func (p position) countAt(view *blackjack.View) int {
	seen := view.Seen()
	return p.system.Count(p.rules, p.system.Running(p.rules, seen), p.rules.ShoeSize()-len(seen))
}

// basisOf reads a stored round's basis.
func basisOf(text string) (blackjackcoach.Basis, error) {
	return blackjackcoach.ParseBasis("basis", cmp.Or(text, string(blackjackcoach.FreshShoe)))
}
