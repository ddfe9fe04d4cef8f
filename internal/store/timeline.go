package store

import "context"

// RoundSums is a line of a game's timeline. Until the round is graded its sums have only Rounds and Net.
type RoundSums struct {
	Number int
	Sums
	Waiting int // 1 until the round is graded
}

// Timeline sums up each round of a game, in order.
func (p Profile) Timeline(ctx context.Context, game string) ([]RoundSums, error) {
	return list(ctx, p.store.readers, func(r *RoundSums) []any { return append([]any{&r.Number, &r.Waiting}, r.fields()...) },
		`SELECT number, NOT graded, 1, decisions, mistakes, cost, net, expected FROM rounds
		WHERE `+ofGame+` ORDER BY number`, p.id, game)
}
