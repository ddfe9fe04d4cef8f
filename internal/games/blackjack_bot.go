package games

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
)

// safePlay stakes nothing more, and takes a card only if none can bust the hand or spoil it.
func safePlay(known *blackjack.View) blackjack.Action {
	const cannotBust, softStand = 11, 18
	legal := known.Actions(known.Turn.Seat)
	total, soft := known.Seats[known.Turn.Seat].Hands[known.Turn.Hand].Cards.Total()
	switch {
	case slices.Contains(legal, blackjack.Decline):
		return blackjack.Decline
	case slices.Contains(legal, blackjack.Hit) && (total <= cannotBust || soft && total < softStand):
		return blackjack.Hit
	}
	return blackjack.Stand
}

// bestPlay is basic strategy.
func bestPlay(known *blackjack.View) blackjack.Action {
	advice, err := blackjackcoach.Advise(known, blackjackcoach.SideAt(""), blackjackcoach.FreshShoe, count.System{})
	if err != nil {
		return safePlay(known)
	}
	return advice.Best
}
