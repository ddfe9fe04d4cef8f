package review

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// RecordProgress is how far the adding of a record has come.
type RecordProgress struct {
	Done  int    `json:"done"`           // hands graded
	Total int    `json:"total"`          // 0 while it waits for its turn
	Game  string `json:"game,omitempty"` // its id, once it is stored
}

// Addition is one seat's game from a record, ready to be graded and stored.
type Addition struct {
	game   store.Game
	rounds []store.Round
}

// NewAddition refuses a replay that disagrees with its record. A counted game goes towards progress and drills.
func NewAddition(game *record.Game, replay *record.Replay, seat int, counted bool) (Addition, error) {
	if replay.Disagreement != nil {
		return Addition{}, message.Refuse("refusals/riichi-review.disagrees", "cause", app.ExplainDisagreement(replay.Disagreement))
	}
	if seat != 0 && replay.Rules.Length.IsSolo() {
		return Addition{}, message.Refuse("refusals/riichi-review.solo_seat")
	}
	header := history.RiichiHeader{Settings: replay.Rules.Settings(), Seat: seat, Names: shortNames(game.Names), Record: string(game.Format)}
	now := store.Now()
	// The id follows the play alone, so that a game keeps it under any name, encoding or compression.
	digest := sha256.New()
	digest.Write([]byte{byte(seat)})
	var rounds []store.Round
	for i, hand := range handsOf(replay) {
		round := store.Round{
			Number: i + 1, Ended: now, Net: store.AmountOf(float64(hand.Net(seat))), Tallies: hand.Tallies(seat), Events: history.Write(hand),
		}
		digest.Write([]byte(round.Events))
		rounds, header = append(rounds, round), header.After(hand)
		// What an import would refuse must not reach an export.
		if err := cmp.Or(header.Validate(), hand.Validate(header)); err != nil {
			return Addition{}, err
		}
	}
	if len(rounds) == 0 {
		return Addition{}, message.Refuse("refusals/record.no_game")
	}
	const idBytes = 16
	return Addition{store.Game{
		ID: hex.EncodeToString(digest.Sum(nil)[:idBytes]), Kind: history.Riichi, Began: now, Counted: counted,
		Version: history.Version, Header: history.Write(header),
	}, rounds}, nil
}

func handsOf(replay *record.Replay) (hands []history.RiichiHand) {
	for _, e := range replay.Events {
		if e.Kind == riichi.Dealt {
			hands = append(hands, history.RiichiHand{Solo: replay.Rules.Length.IsSolo()})
		}
		last := &hands[len(hands)-1]
		last.Events = append(last.Events, e)
	}
	return hands
}

// Store grades the game and then stores it whole, so that stopping leaves nothing behind, and returns its id.
// A game that is there already is left alone, unless it is now to be counted differently.
func (a Addition) Store(ctx context.Context, profile store.Profile, progress func(done, total int)) (string, error) {
	if had, err := profile.Game(ctx, a.game.ID); err == nil && had.Counted == a.game.Counted {
		return had.ID, nil
	}
	graded, err := grading.Unstored(ctx, a.game, a.rounds, progress)
	if err != nil {
		return "", err
	}
	return a.game.ID, profile.Replace(a.game, graded)
}

// Hands is how many hands the game has.
func (a Addition) Hands() int { return len(a.rounds) }
