package riichi

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi/score"
)

// Seats is the number of seats at a table.
const Seats = 4

// Rules is one kind of game. The zero value is Tenhou's ranked East-South game.
type Rules struct {
	Length  Length
	Scoring score.Rules
}

// Length says how long a game is, and for the solo games who else is at the table.
type Length uint8

// The lengths. A solo game is one hand for seat 0, with no abortive draws and no payments at a draw.
const (
	EastSouth  Length = iota // hanchan
	EastOnly                 // tonpuusen
	SoloAlone                // 18 draws, and nobody else
	SoloSilent               // the other seats discard each tile that they draw, and never call or win
)

var lengthNames = []string{"east-south", "east", "solo", "solo-silent"}

// String is the length as Rules.Set reads it: "east-south", "east", "solo" or "solo-silent".
func (l Length) String() string { return nameOf(l, lengthNames...) }

// IsSolo reports whether seat 0 plays by itself.
func (l Length) IsSolo() bool { return l >= SoloAlone }

// LastRound is the round after which the game ends if someone has the target
// score. Failing that it goes on for up to four more.
func (l Length) LastRound() Round {
	if l == EastOnly {
		return 3
	}
	return 7
}

// Set changes "length", or one of the switches that [score.Rules.Set] takes.
func (r *Rules) Set(key, text string) error {
	if typed.Fold(key) != "length" {
		return r.Scoring.Set(key, text)
	}
	index, err := typed.Choice("length", text, lengthNames...)
	if err == nil {
		r.Length = Length(index)
	}
	return err
}

// Settings returns the value of every switch by key, as Set reads it.
func (r Rules) Settings() map[string]string {
	settings := r.Scoring.Settings()
	settings["length"] = r.Length.String()
	return settings
}

func (r Rules) check() error {
	if r.Length > SoloSilent {
		return message.Refuse("refusals/referee.bad_length", "length", int(r.Length))
	}
	return nil
}

// nameOf names a value of an enumeration, or gives "?" for one that is out of range.
func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "?"
	}
	return names[value]
}
