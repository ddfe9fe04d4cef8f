package games

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// seating is the referee's number for the table's seat 0. The referee counts from the first dealer.
type seating int

func (s seating) referee(seat int) int {
	if seat == table.Spectator {
		return riichi.Nobody
	}
	return (seat + int(s)) % riichi.Seats
}

func (s seating) table(seat int) int {
	if seat == riichi.Nobody {
		return seat
	}
	return (seat + riichi.Seats - int(s)) % riichi.Seats
}

// bySeat reorders the referee's values for the table.
func bySeat[T any](s seating, values [riichi.Seats]T) []T {
	return slices.Concat(values[s:], values[:s])
}

// layOut puts the tile that was fed on the side of the seat that fed it.
func (s seating) layOut(m riichi.PlacedMeld, owner int) RiichiMeld {
	laid := RiichiMeld{Kind: m.Call().String(), From: s.table(m.From), Sideways: -1}
	tiles := m.Tiles()
	if m.From == owner {
		// Only the middle two lie face up, so a red five goes there.
		tiles[0], tiles[1] = tiles[1], tiles[0]
	} else {
		tiles = without(tiles, m.Claimed)
		if m.Added {
			laid.Added, tiles = tiles[len(tiles)-1].String(), tiles[:len(tiles)-1]
		}
		const right, across, left = 1, 2, 3
		laid.Sideways = [...]int{right: len(tiles), across: 1, left: 0}[(m.From-owner+riichi.Seats)%riichi.Seats]
		tiles = slices.Insert(tiles, laid.Sideways, m.Claimed)
	}
	laid.Tiles = riichicoach.Names(tiles)
	return laid
}

// describe writes an event as a seat was told it.
func (s seating) describe(e riichi.Event) RiichiEvent {
	event := RiichiEvent{Event: e.Kind.String(), Seat: s.table(e.Seat)}
	if action, ok := e.Action(); ok {
		written := tablecoach.ActionOf(action)
		event.Kind, event.Tile, event.Drawn, event.Meld = written.Kind, written.Tile, written.Drawn, written.Meld
	}
	switch e.Kind {
	case riichi.Dealt, riichi.DoraShown, riichi.HandDrawn, riichi.GameEnded:
		event.Seat = riichi.Nobody
	case riichi.RiichiDeclared:
		event.Kind = riichi.Riichi.String()
	}
	if e.Kind == riichi.DoraShown || e.Kind == riichi.Drew && !e.Hidden {
		event.Tile = e.Tile.String()
	}
	if event.From = event.Seat; e.Kind == riichi.Called || e.Kind == riichi.Won {
		event.From = s.table(e.From)
	}
	return event
}
