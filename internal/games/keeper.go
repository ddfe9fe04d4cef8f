package games

import (
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/table"
)

// Keeper keeps one person's finished rounds of one game. It is handed each before any seat hears how it ended.
type Keeper interface {
	// Tallies is what the person's blackjack rounds elsewhere add up to.
	Tallies() map[string]int64
	// A round whose number was kept before replaces that one. With no round, only the header has changed.
	// Counted says whether the game counts towards progress.
	KeepBlackjack(header history.BlackjackHeader, counted bool, round Finished[history.BlackjackRound])
	KeepRiichi(header history.RiichiHeader, counted bool, hands ...Finished[history.RiichiHand])
}

// Finished is a round as it is stored, with its number among the person's at the table, from 1.
type Finished[Round any] struct {
	Number int
	Round  Round
}

// Venue is what a game needs from outside.
type Venue struct {
	Link      *table.Link
	KeeperFor func(table.Person) Keeper
}

// Kept is any of this package's games.
type Kept interface {
	// Keeper is that of the last person to take a seat, or nil.
	Keeper(seat int) Keeper
}

// occupant is the person in a seat.
type occupant struct {
	name   string
	keeper Keeper
	seated bool
	toBot  bool
}

func (v Venue) seat(who table.Person) occupant {
	return occupant{name: who.Name, keeper: v.KeeperFor(who), seated: true}
}

// isPlaying is false of an empty seat, and of one that a bot has.
func (o occupant) isPlaying() bool { return o.seated && !o.toBot }
