// Package review reads stored games back: the history, a game's timeline of costs, and each round step by step.
package review

import (
	"context"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// PastGame is a line of the history. It has the header of its own kind.
type PastGame struct {
	ID        string                   `json:"id"`
	Kind      string                   `json:"kind"`
	Began     store.Time               `json:"began"`
	Counted   bool                     `json:"counted"`
	Blackjack *history.BlackjackHeader `json:"blackjack,omitempty"`
	Riichi    *history.RiichiHeader    `json:"riichi,omitempty"`
	Reckoning
}

// Reckoning splits a result, in bets or points. Once no round waits, Net = Expected - Cost + Luck.
type Reckoning struct {
	Rounds    int     `json:"rounds"`
	Waiting   int     `json:"waiting"` // rounds not yet graded, which are in Rounds and Net alone
	Decisions int     `json:"decisions"`
	Mistakes  int     `json:"mistakes"`
	Net       float64 `json:"net"`
	Expected  float64 `json:"expected"`
	Cost      float64 `json:"cost"`
	Luck      float64 `json:"luck"`
}

// stored reads a round of one of the profile's games, which must be of that kind, with the game's header.
func stored[Header, Round any](ctx context.Context, profile store.Profile, kind, id string, number int) (header Header, round Round, err error) {
	game, err := profile.Game(ctx, id)
	if err != nil {
		return header, round, err
	}
	rounds, err := profile.Rounds(ctx, id, number, number)
	if err != nil {
		return header, round, err
	}
	if game.Kind != kind || len(rounds) == 0 {
		return header, round, message.Refuse("refusals/store.not_found")
	}
	if header, err = history.Read[Header](game.Version, game.Header); err != nil {
		return header, round, err
	}
	round, err = history.Read[Round](game.Version, rounds[0].Events)
	return header, round, err
}
