package grading

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sit(t testing.TB, profile store.Profile, query app.Query) *app.Seat {
	return must(app.NewTables(profile.Store(), func() {}).SitAlone(t.Context(), profile, query))
}

// playAnything makes one of a seat's moves: as often as not the last listed, which is the one that splits or calls.
func playAnything(seat *app.Seat, dice *rand.Rand) {
	actions := seat.State().Actions
	must(app.Play(seat, actions[min(dice.IntN(2*len(actions)), len(actions)-1)]))
}

// stored is a game with its rounds, each of which has passed the checks of an import.
func stored(t testing.TB, profile store.Profile, id string) (store.Game, []store.Round) {
	t.Helper()
	game, rounds := must(profile.Game(t.Context(), id)), must(profile.Rounds(t.Context(), id, 1, 1000))
	validate := must(history.Validate(game.Kind, game.Version, game.Header))
	for _, round := range rounds {
		if outcome, err := validate(round.Events); err != nil || store.AmountOf(outcome.Net) != round.Net {
			t.Fatalf("round %d with net %d: %+v, %v\n%s", round.Number, round.Net, outcome, err, round.Events)
		}
	}
	return game, rounds
}
