package games

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
)

// BlackjackViewOf draws a moment of a stored round for its seat. It knows no bankroll and no tally.
func BlackjackViewOf(header history.BlackjackHeader, known blackjack.View) BlackjackView {
	stored := felt{preset: header.Preset, chips: header.Chips, settings: known.Rules.Settings(), known: known}
	view := stored.view(header.Seat, make([]player, len(known.Seats)))
	for i := range view.Seats {
		view.Seats[i].Bankroll, view.Seats[i].Winnings = 0, 0
	}
	return view
}
