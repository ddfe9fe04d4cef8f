// Package sim deals millions of rounds from a shuffled shoe with a cut card, to
// measure what a chart or a count wins and what bankroll it needs.
//
// Amounts are in units: a flat player bets one a round, and a counter what the
// ramp says. A round that the player sits out still counts as a round.
package sim
