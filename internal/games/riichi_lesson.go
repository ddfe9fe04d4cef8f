package games

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/riichi"
)

// lessonStep is the step that the seat owes, if all its moves so far have followed the script.
func (r *Riichi) lessonStep(known *riichi.View) *RiichiLessonStep {
	script, done := r.setup.Lesson, 0
	for _, move := range r.hand.moves {
		if move.seat != known.Seat {
			continue
		}
		if done == len(script) || script[done].Action != tablecoach.ActionOf(move.action) {
			return nil
		}
		done++
	}
	// The moves may be ahead of a view that is catching up on them.
	isAsked := func(action riichi.Action) bool { return tablecoach.ActionOf(action) == script[done].Action }
	if done == len(script) || r.hand.isOver() || !sameMoment(known, r.hand.referee.View(known.Seat)) ||
		!slices.ContainsFunc(known.Actions(), isAsked) {
		return nil
	}
	step := script[done]
	step.Step, step.Steps = done+1, len(script)
	return &step
}

func sameMoment(a, b *riichi.View) bool {
	return a.Phase == b.Phase && a.Turn == b.Turn && a.TilesLeft == b.TilesLeft
}
