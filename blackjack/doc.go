// Package blackjack referees blackjack: cards, rules, the shoe and the round.
//
// A [Game] is pure. It has no clock and does no I/O, and its only randomness is
// the source that it is given. It answers each [Action] with the [Event] values
// that follow, and a [View] built from those events is all that a seat knows.
package blackjack
