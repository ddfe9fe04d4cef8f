package app

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"strconv"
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

// The fields that addRetried adds, so that the table can be resumed after the stored game has gone.
const (
	retriedVersion = "retried_version"
	retriedHeader  = "retried_header"
	retriedEvents  = "retried_events"
)

func retryOpeningFields() []string { return append(tableFields(), "retry", "seed") }

// readRetry splits a field "retry", which names a decision as GAME/ROUND/EVENT.
func readRetry(fields Query) (game string, round, event int, err error) {
	parts := strings.Split(fields["retry"], "/")
	if len(parts) != 3 {
		return "", 0, 0, message.Refuse("refusals/retry.form", "value", fields["retry"])
	}
	round, roundErr := typed.Int("retry", parts[1], 1, math.MaxInt32)
	event, eventErr := typed.Int("retry", parts[2], 0, math.MaxInt32)
	return parts[0], round, event, cmp.Or(roundErr, eventErr)
}

// addRetried adds the profile's stored round to the fields that name it.
func addRetried(ctx context.Context, profile store.Profile, fields Query) error {
	id, number, _, err := readRetry(fields)
	if err := cmp.Or(err, fields.check(retryOpeningFields())); err != nil {
		return err
	}
	game, gameErr := profile.Game(ctx, id)
	rounds, roundsErr := profile.Rounds(ctx, id, number, number)
	if err := cmp.Or(gameErr, roundsErr); err != nil {
		return err
	} else if game.Kind != fields["game"] || len(rounds) == 0 {
		return message.Refuse("refusals/retry.no_decision")
	}
	fields[retriedVersion], fields[retriedHeader], fields[retriedEvents] = strconv.Itoa(game.Version), game.Header, rounds[0].Events
	return nil
}

// newRetry sets a table up at the decision that addRetried found.
func newRetry(venue games.Venue, fields Query) (table.Game, error) {
	_, _, event, eventErr := readRetry(fields)
	version, versionErr := strconv.Atoi(fields[retriedVersion])
	key, _, seedErr := readWallKey(venue.Link, fields["seed"], false)
	if err := cmp.Or(eventErr, versionErr, seedErr); err != nil {
		return nil, err
	}
	game, round := store.Game{Version: version, Header: fields[retriedHeader]}, store.Round{Events: fields[retriedEvents]}
	if fields["game"] == history.Blackjack {
		return retryBlackjack(venue, game, round, event, key)
	}
	return retryRiichi(venue, game, round, event, key)
}

func retryBlackjack(venue games.Venue, game store.Game, stored store.Round, event int, key [32]byte) (table.Game, error) {
	header, headerErr := history.Read[history.BlackjackHeader](game.Version, game.Header)
	round, roundErr := history.Read[history.BlackjackRound](game.Version, stored.Events)
	rules, rulesErr := header.Rules()
	if err := cmp.Or(headerErr, roundErr, rulesErr); err != nil {
		return nil, err
	}
	blackjackcoach.Prepare(rules)
	return games.RetryBlackjack(venue, header, round, event, rand.NewChaCha8(key))
}

// retryRiichi keeps each bot's level, and seats the default one where a person sat.
func retryRiichi(venue games.Venue, game store.Game, stored store.Round, event int, key [32]byte) (table.Game, error) {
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
	return games.NewRiichi(venue, setup)
}
