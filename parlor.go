// Package parlor is the root of a library for blackjack and riichi mahjong. The
// engines are in the packages below it, which need only the standard library:
//
//	blackjack        cards, rules, the shoe and the referee
//	blackjack/solve  exact values and basic strategy
//	blackjack/count  counting systems, indices and bet ramps
//	blackjack/sim    simulation
//	riichi           rules, the wall and the referee
//	riichi/tile      tiles, melds and notation
//	riichi/shanten   shanten, waits and effective tiles
//	riichi/score     yaku, fu and payments
//	riichi/odds      the chance to win and expected points
//	riichi/mjai      messages for bots
//	riichi/record    Tenhou and mjai records
//
// Where their docs say that something is refused, the error names the cause in
// English, and [Refusal] tells it from a failure such as that of a reader.
package parlor

import "github.com/parlor/parlor/internal/message"

// Refusal reports whether err is, or wraps, a refusal of bad input. The code
// names the cause, as in "score.incomplete", and outlasts changes of wording.
func Refusal(err error) (code string, ok bool) {
	if refusal := message.AsRefusal(err); refusal != nil {
		return refusal.Code(), true
	}
	return "", false
}
