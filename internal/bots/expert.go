package bots

import (
	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/riichi"
)

// expert plays what the coach would advise.
type expert struct{ evaluator evaluator.Evaluator }

func (e *expert) Choose(view *riichi.View, actions []riichi.Action) riichi.Action {
	if len(actions) == 1 || isWin(actions[0]) {
		return actions[0]
	}
	return e.evaluator.Evaluate(view, actions).Options[0].Action
}

func isWin(action riichi.Action) bool {
	return action.Kind == riichi.Ron || action.Kind == riichi.Tsumo
}
