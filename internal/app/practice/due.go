package practice

import (
	"context"

	"github.com/parlor/parlor/internal/store"
)

// Due counts the cards of a kind of game that are due now. It does not grade waiting rounds first.
func Due(ctx context.Context, profile store.Profile, kind string) (int, error) {
	standing, err := profile.Deck(kind, "").Standing(ctx, store.Now())
	return standing.Due, err
}
