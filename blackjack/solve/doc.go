// Package solve computes exact blackjack values from the rules and the unseen
// cards: [Advise] for one hand, [Edge] for a whole round, and [BasicStrategy]
// for the [Chart], which can be changed, priced and explained.
//
// A value is the expected net result per unit of the initial bet. Splits are
// valued by the method known as CDZ-: resplit whenever allowed, and play each
// hand as the same cards are best played unsplit. Nothing is kept between
// calls, so every function is safe for concurrent use. Whole rounds are solved on
// up to GOMAXPROCS cores, with the same result on any number.
package solve
