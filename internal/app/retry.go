package app

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

// newRetry sets a table up at the decision that the query's "retry" names, as GAME/ROUND/EVENT.
func newRetry(ctx context.Context, profile store.Profile, kind string, query Query) (table.Game, error) {
	parts := strings.Split(query["retry"], "/")
	if len(parts) != 3 {
		return nil, message.Refuse("refusals/retry.form", "value", query["retry"])
	}
	number, numberErr := typed.Int("retry", parts[1], 1, math.MaxInt32)
	event, eventErr := typed.Int("retry", parts[2], 0, math.MaxInt32)
	key, _, seedErr := readWallKey(query["seed"], false)
	if err := cmp.Or(query.check([]string{"game", "pace", "retry", "seed"}), numberErr, eventErr, seedErr); err != nil {
		return nil, err
	}
	game, gameErr := profile.Game(ctx, parts[0])
	rounds, roundsErr := profile.Rounds(ctx, parts[0], number, number)
	switch err := cmp.Or(gameErr, roundsErr); {
	case err != nil:
		return nil, err
	case game.Kind != kind || len(rounds) == 0:
		return nil, message.Refuse("refusals/retry.no_decision")
	case kind == history.Blackjack:
		return retryBlackjack(game, rounds[0], event, key)
	}
	return retryRiichi(game, rounds[0], event, key)
}

func retryBlackjack(game store.Game, stored store.Round, event int, key [32]byte) (table.Game, error) {
	header, headerErr := history.Read[history.BlackjackHeader](game.Version, game.Header)
	round, roundErr := history.Read[history.BlackjackRound](game.Version, stored.Events)
	rules, rulesErr := header.Rules()
	if err := cmp.Or(headerErr, roundErr, rulesErr); err != nil {
		return nil, err
	}
	blackjackcoach.Prepare(rules)
	return games.RetryBlackjack(header, round, event, rand.NewChaCha8(key))
}

// retryRiichi keeps each bot's level, and seats the default one where a person sat.
func retryRiichi(game store.Game, stored store.Round, event int, key [32]byte) (table.Game, error) {
	header, headerErr := history.Read[history.RiichiHeader](game.Version, game.Header)
	hand, handErr := history.Read[history.RiichiHand](game.Version, stored.Events)
	rules, rulesErr := header.Rules()
	if err := cmp.Or(headerErr, handErr, rulesErr); err != nil {
		return nil, err
	}
	setup := games.RiichiSetup{Rules: rules, People: 1, Key: key, Retry: &games.RiichiRetry{Hand: hand, Seat: header.Seat, Event: event}}
	for i := range setup.Levels {
		levels, err := readLevels(header.Levels[(header.Seat+1+i)%riichi.Seats])
		if err != nil { // The game came from a version with other levels.
			levels, _ = readLevels("")
		}
		setup.Levels[i] = levels[i]
	}
	return games.NewRiichi(setup)
}
