package review

import (
	"bytes"
	"cmp"
	"context"
	"math"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi"
)

// WriteRiichi writes a stored game as "tenhou6" (the default) or "mjai", and suggests a name for the file.
func WriteRiichi(ctx context.Context, profile store.Profile, id, format string) (name string, content []byte, _ error) {
	write, name, formatErr := app.RecordFile(format)
	game, err := profile.Game(ctx, id)
	if err := cmp.Or(formatErr, err); err != nil {
		return "", nil, err
	}
	if game.Kind != history.Riichi {
		return "", nil, message.Refuse("refusals/store.not_found")
	}
	header, headerErr := history.Read[history.RiichiHeader](game.Version, game.Header)
	rules, rulesErr := header.Rules()
	events, err := everyEvent(ctx, profile, game, rules)
	if err := cmp.Or(headerErr, rulesErr, err); err != nil {
		return "", nil, err
	}
	for seat, level := range header.Levels {
		header.Names[seat] = cmp.Or(header.Names[seat], level)
	}
	var file bytes.Buffer
	err = write(&file, rules, header.Names, events)
	return name, file.Bytes(), err
}

// everyEvent refuses a game that holds only what one seat was told.
func everyEvent(ctx context.Context, profile store.Profile, game store.Game, rules riichi.Rules) (events []riichi.Event, _ error) {
	rounds, err := profile.Rounds(ctx, game.ID, 1, math.MaxInt32)
	for _, round := range rounds {
		hand, err := history.Read[history.RiichiHand](game.Version, round.Events)
		if err != nil {
			return nil, err
		}
		for seat := range riichi.Seats {
			if absent := seat > 0 && rules.Length == riichi.SoloAlone; !absent && !holdsHand(hand.Events, seat) {
				return nil, message.Refuse("refusals/riichi-review.one_seat")
			}
		}
		events = append(events, hand.Events...)
	}
	return events, err
}
