package count

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// Index is the count at which a play begins or ends.
type Index struct {
	Row    solve.Row // zero for insurance
	Up     blackjack.Card
	Action blackjack.Action // Insure, Surrender, Split, Double or Stand
	// The action is taken at Count or above; or, if Below is set, only under Count.
	Count int
	Below bool
	// Gain ranks the indices: roughly what this one adds to 100 rounds, in
	// minimum bets, at a spread of 1-12. Only first two cards are reckoned with.
	Gain float64
}

// Holds reports whether the action is taken at a count.
func (i Index) Holds(count int) bool { return (count >= i.Count) != i.Below }

// Indices is a playing strategy that follows the count. It comes from Generate and never changes.
type Indices struct {
	rules   blackjack.Rules
	list    []Index
	answers map[question]answer
}

// question is whether to take one action, rather than any that is asked about after it.
type question struct {
	row    solve.Row
	up     int
	action blackjack.Action
}

// answer is an index, or the same at every count.
type answer struct {
	index  *Index
	always bool
}

var insurance = question{up: 1, action: blackjack.Insure}

// asked is the order in which a hand considers its actions. One that takes none hits.
var asked = [...]blackjack.Action{blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand}

// ask frames a question about a hand. A pair that may be split has its own row
// for surrender and the split, and is otherwise played by its total.
func ask(hand blackjack.Hand, up blackjack.Card, action blackjack.Action, maySplit bool) question {
	if maySplit && (action == blackjack.Surrender || action == blackjack.Split) {
		return question{solve.Row{Kind: solve.Pair, Total: hand[0].Value()}, up.Value(), action}
	}
	total, soft := hand.Total()
	row := solve.Row{Kind: solve.Hard, Total: total}
	if soft {
		row.Kind = solve.Soft
	}
	return question{row, up.Value(), action}
}

// List returns every index, the one with the most to gain first.
func (x *Indices) List() []Index { return slices.Clone(x.list) }

// Play chooses among the allowed actions at a count, which includes the hand and
// the up card. Offered Insure or Decline, it decides insurance, and offered
// Surrender or Decline, an early surrender. It looks at a hand's total, and
// whether it is soft or a pair, and at nothing else.
func (x *Indices) Play(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action, count int) blackjack.Action {
	action, _ := x.Explain(hand, up, allowed, count)
	return action
}

// Explain is Play, with the indices that the choice went by, in the order that they were asked.
func (x *Indices) Explain(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action, count int) (blackjack.Action, []Index) {
	var used []Index
	takes := func(q question) bool {
		a, known := x.answers[q]
		if a.index != nil {
			used = append(used, *a.index)
			return a.index.Holds(count)
		}
		return a.always || !known && q.action == blackjack.Stand
	}
	if slices.Contains(allowed, blackjack.Insure) && takes(insurance) {
		return blackjack.Insure, used
	}
	isOffer := slices.Contains(allowed, blackjack.Decline)
	maySplit := hand.IsPair() && (slices.Contains(allowed, blackjack.Split) || isOffer && x.rules.MaxHands > 1)
	for _, action := range asked {
		if slices.Contains(allowed, action) && takes(ask(hand, up, action, maySplit)) {
			return action, used
		}
	}
	switch {
	case isOffer:
		return blackjack.Decline, used
	case slices.Contains(allowed, blackjack.Hit):
		return blackjack.Hit, used
	}
	return blackjack.Stand, used
}
