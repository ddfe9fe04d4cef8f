package bots

import (
	"math"
	"math/rand/v2"

	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/riichi"
)

// A beginner's slips.
const (
	// blur is how many times the coach's own noise a beginner's judgement is off by.
	blur = 3.5
	// heedless is how often it does not look at the other rivers.
	heedless = 0.6
	// eager is how many times the noise it adds to a call that brings the hand closer.
	eager = 2
)

// beginner knows roughly what is good. It confuses close shapes, often forgets to defend, and calls too much.
type beginner struct {
	evaluator evaluator.Evaluator
	random    *rand.Rand
}

func (b *beginner) Choose(view *riichi.View, actions []riichi.Action) riichi.Action {
	if len(actions) == 1 || isWin(actions[0]) {
		return actions[0]
	}
	evaluation := b.evaluator.Evaluate(view, actions)
	careless := b.random.Float64() < heedless
	chosen, most := actions[0], math.Inf(-1)
	for _, option := range evaluation.Options {
		// With this noise, the chance of each choice falls exponentially with its cost.
		seems := option.Value - blur*evaluation.Noise*math.Log(b.random.ExpFloat64())
		if careless {
			seems += option.Loss + option.Later
		}
		if (option.Action.Kind == riichi.Chi || option.Action.Kind == riichi.Pon) && option.Shanten < view.Shanten() {
			seems += eager * evaluation.Noise
		}
		// Even a beginner does not break up a hand for no reason that it can see.
		if option.Shanten > max(view.Shanten(), 0) {
			seems -= 2 * blur * evaluation.Noise
		}
		if seems > most {
			chosen, most = option.Action, seems
		}
	}
	return chosen
}
