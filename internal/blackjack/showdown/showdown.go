// Package showdown compares hands that were played against each other rather than against a dealer.
package showdown

import "github.com/parlor/parlor/blackjack"

// Winners returns the indexes of the hands with the highest total that is not
// bust: several for a draw, none if all are bust. It knows no naturals.
func Winners(hands ...blackjack.Hand) []int {
	winners, best := []int{}, 0
	for i, hand := range hands {
		total, _ := hand.Total()
		if total > 21 || total < best {
			continue
		}
		if total > best {
			winners, best = winners[:0], total
		}
		winners = append(winners, i)
	}
	return winners
}
