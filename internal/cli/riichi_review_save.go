package cli

import (
	"context"

	"github.com/parlor/parlor/internal/app/review"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi/record"
)

// recordSaver adds one seat's games to a profile's history.
type recordSaver struct {
	profile store.Profile
	seat    int
	counted bool
}

// save returns the stored game's id. Ctrl-C stops it, and then nothing is stored.
func (s recordSaver) save(ctx context.Context, game *record.Game, replay *record.Replay) (string, error) {
	addition, err := review.NewAddition(game, replay, s.seat, s.counted)
	if err != nil {
		return "", err
	}
	ctx, stop := untilStopped(ctx)
	defer stop()
	return addition.Store(ctx, s.profile, func(int, int) {})
}
