// Package transcript is a game as a record tells it, in no format: what was
// dealt and played, and the results that the record claims. Formats differ in
// what they state, so a claim that is nil or zero is one that was not made.
package transcript

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// Limits on a game. The longest possible hand has under 200 moves.
const (
	MostHands = 200
	MostMoves = 300
)

// HandSize is how many tiles a seat is dealt.
const HandSize = 13

// Points is a number for each seat.
type Points = [riichi.Seats]int

// Turn reorders a list by seat, in place, to start at the first dealer. It leaves a list of another length alone.
func Turn[T any](bySeat []T, first int) {
	if len(bySeat) == riichi.Seats {
		copy(bySeat, slices.Concat(bySeat[first:], bySeat[:first]))
	}
}

// Game is one game, or a run of hands from one.
type Game struct {
	// Rules lists the rules that fit the header, the likeliest first.
	Rules []riichi.Rules
	Names [riichi.Seats]string
	Hands []*Hand
	Final *Points
	// FinalIsLoose says that Final is of the whole game even if hands were cut from the end.
	FinalIsLoose bool
	// FinalMayLackSticks says that Final may be the scores before first place takes the sticks that are left.
	FinalMayLackSticks bool
}

// Allow adds to Rules a changed copy of each, for a rule that the header leaves open.
func (g *Game) Allow(change func(*riichi.Rules)) {
	for _, rules := range g.Rules {
		change(&rules)
		g.Rules = append(g.Rules, rules)
	}
}

// Add appends a hand.
func (g *Game) Add(hand *Hand) error {
	if len(g.Hands) == MostHands {
		return message.Refuse("refusals/record.many_hands", "most", MostHands)
	}
	g.Hands = append(g.Hands, hand)
	return nil
}

// Hand is one deal.
type Hand struct {
	riichi.Standing
	NoScores, NoSticks bool // the record leaves them to be carried over

	Dealt     [riichi.Seats][]tile.Tile
	Dora, Ura []tile.Tile // indicators
	// Moves are the draws, discards, calls, kans and declarations of riichi.
	Moves []riichi.Event
	// OtherOrders are further ways to read a record that keeps each seat's moves apart.
	OtherOrders [][]riichi.Event
	// Tangled says that the moves go on after Moves, but fit no order of turns.
	Tangled bool

	Wins  []Win
	Draw  *Draw
	After *Points // the scores once the hand is paid
}

// Add appends a move.
func (h *Hand) Add(move riichi.Event) error {
	if len(h.Moves) == MostMoves {
		return ManyMoves()
	}
	h.Moves = append(h.Moves, move)
	return nil
}

// HasResult reports whether the record says how the hand ended.
func (h *Hand) HasResult() bool { return len(h.Wins) > 0 || h.Draw != nil }

// Win is a claimed win.
type Win struct {
	Seat, From      int
	Tile            *tile.Tile
	Concealed       *tile.Counts // with the winning tile
	Dora            []tile.Tile  // the indicators that count
	Han, Fu, Points int
	Yaku            []Yaku
	Deltas          *Points
}

// Yaku is a claimed yaku or kind of dora.
type Yaku struct {
	Means score.YakuSet // all that go by the record's name for it; empty if the name is unknown
	Han   int           // 0 for a yakuman
}

// Draw is a claim that nobody won.
type Draw struct {
	Reason *riichi.DrawReason
	Tenpai *[riichi.Seats]bool
	Deltas *Points
}

// ManyMoves refuses a hand that is past MostMoves.
func ManyMoves() error { return message.Refuse("refusals/record.many_moves", "most", MostMoves) }

// ThreePlayers refuses a three-player game.
func ThreePlayers() error { return message.Refuse("refusals/record.three_players") }

// BadField refuses a part of a record, by the format's own names.
func BadField(event, field string) error {
	return message.Refuse("refusals/record.bad_field", "event", event, "field", field)
}

// OutOfPlace refuses a part of a record that belongs within a hand and is not.
func OutOfPlace(event string) error {
	return message.Refuse("refusals/record.out_of_place", "event", event)
}

// BadJSON refuses an object that could not be decoded.
func BadJSON(object string, err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return BadField(object, strings.ToLower(strings.TrimPrefix(mistyped.Field, "Message.")))
	}
	return BadSyntax("JSON")
}

// BadSyntax refuses text that is not well-formed JSON, XML or the like.
func BadSyntax(format string) error {
	return message.Refuse("refusals/record.bad_syntax", "format", format)
}
