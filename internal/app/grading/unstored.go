package grading

import (
	"context"

	"github.com/parlor/parlor/internal/store"
)

// Unstored grades the rounds of a game that is not in the store yet, on one core. It tells progress how many are done.
func Unstored(ctx context.Context, game store.Game, rounds []store.Round, progress func(done, total int)) ([]store.GradedRound, error) {
	graded := make([]store.GradedRound, len(rounds))
	for i, round := range rounds {
		progress(i, len(rounds))
		graded[i] = store.GradedRound{Round: round, Grading: gradeOrGiveUp(ctx, store.Ungraded{Game: game, Number: round.Number, Events: round.Events})}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return graded, nil
}
