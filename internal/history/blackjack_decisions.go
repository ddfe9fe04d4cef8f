package history

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// BlackjackDecision is a choice that a seat had, with what it knew.
type BlackjackDecision struct {
	Event  int // how many of the round's events came before
	View   blackjack.View
	Played blackjack.Action
}

// Decisions lists a person's own choices in order. The view is the one from Before.
func (r BlackjackRound) Decisions(before blackjack.View, seat int) (decisions []BlackjackDecision) {
	view := before.Clone()
	for i, e := range r.Events {
		if e.Kind == blackjack.Acted && e.Seat == seat && view.Turn != nil && !slices.Contains(r.Auto, i) {
			decisions = append(decisions, BlackjackDecision{i, view.Clone(), e.Action})
		}
		view.Apply(e)
	}
	return decisions
}
