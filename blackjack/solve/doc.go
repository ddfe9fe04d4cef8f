// Package solve computes exact blackjack values from the rules and the unseen
// cards: [Advise] for one hand, [Edge] for a whole round, and [BasicStrategy]
// for the chart.
//
// A value is the expected net result per unit of the initial bet. Splits are
// valued by the method known as CDZ-: resplit whenever allowed, and play each
// hand as the same cards are best played unsplit. Nothing is kept between
// calls, so every function is safe for concurrent use.
package solve
