// Package count counts cards: a System of tags, the playing Indices that go
// with it under given rules, and a Ramp of bets.
//
// Indices and ramps are read with one whole number, which System.Count gives:
// the true count rounded down for a balanced system, and the running count for
// an unbalanced one. Nothing is kept between calls, so every function is safe
// for concurrent use.
package count
