// Package history is the stored form of games: what happened, as versioned JSON.
// Reading a game back asks no referee, so a corrected rule never breaks an old game.
package history

import (
	"encoding/json"

	"github.com/parlor/parlor/internal/message"
)

// Version numbers the JSON that this package writes. It reads every version up to this one.
const Version = 1

// The kinds of game.
const (
	Blackjack = "blackjack"
	Riichi    = "riichi"
)

// Write returns a header or a round as it is stored.
func Write(value any) string {
	text, _ := json.Marshal(value) // This package's types always marshal.
	return string(text)
}

// Read is the inverse of Write.
func Read[T any](version int, text string) (value T, err error) {
	if version < 1 || version > Version {
		return value, message.Refuse("refusals/history.version", "version", version, "most", Version)
	}
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return value, message.Refuse("refusals/history.unreadable", "cause", err.Error())
	}
	return value, nil
}
