package store

import "context"

// RoundSums is a line of a game's timeline. Until the round is graded its sums have only Rounds and Net.
type RoundSums struct {
	Number int
	Sums
	Waiting int // 1 until the round is graded
}

// Timeline sums up each of a game's rounds from one number to another, both included.
func (p Profile) Timeline(ctx context.Context, game string, first, last int) ([]RoundSums, error) {
	return list(ctx, p.store.readers, func(r *RoundSums) []any { return append([]any{&r.Number, &r.Waiting}, r.fields()...) },
		`SELECT number, NOT graded, 1, decisions, mistakes, cost, net, expected FROM rounds
		WHERE `+ofGame+` AND number BETWEEN ? AND ? ORDER BY number`, p.id, game, first, last)
}

// DecisionsIn lists the graded decisions of a game's rounds from one number to another, both included.
func (p Profile) DecisionsIn(ctx context.Context, game string, first, last int) ([]Decision, error) {
	return p.decisions(ctx, game, `number BETWEEN ? AND ? ORDER BY number, event`, first, last)
}

// MistakesAround finds the last mistake before one round and the first after another. Where there is none, Round is 0.
func (p Profile) MistakesAround(ctx context.Context, game string, first, last int) (before, after Decision, _ error) {
	const inRound = `mistake AND number = (SELECT number FROM rounds WHERE ` + ofGame + ` AND mistakes AND `
	earlier, err := p.decisions(ctx, game, inRound+`number < ? ORDER BY number DESC LIMIT 1) ORDER BY event DESC`, p.id, game, first)
	if err != nil {
		return before, after, err
	}
	later, err := p.decisions(ctx, game, inRound+`number > ? ORDER BY number LIMIT 1) ORDER BY event`, p.id, game, last)
	return append(earlier, Decision{})[0], append(later, Decision{})[0], err
}

// RoundsAround finds the numbers of the last round before one number and the first after another, or 0.
func (p Profile) RoundsAround(ctx context.Context, game string, first, last int) (before, after int, _ error) {
	found, err := only(list(ctx, p.store.readers, func(n *[2]int) []any { return []any{&n[0], &n[1]} },
		`SELECT (SELECT coalesce(max(number), 0) FROM rounds WHERE `+ofGame+` AND number < ?),
		(SELECT coalesce(min(number), 0) FROM rounds WHERE `+ofGame+` AND number > ?)`, p.id, game, first, p.id, game, last))
	return found[0], found[1], err
}

func (p Profile) decisions(ctx context.Context, game, condition string, args ...any) ([]Decision, error) {
	fields := func(d *Decision) []any {
		return []any{&d.Round, &d.Event, &d.Topic, &d.Spot, &d.Played, &d.Best, &d.Grade, &d.Mistake, &d.Cost}
	}
	return list(ctx, p.store.readers, fields, `SELECT number, event, topic, spot, played, best, grade, mistake, decisions.cost
		FROM rounds JOIN decisions ON round = rounds.id WHERE `+ofGame+` AND `+condition, append([]any{p.id, game}, args...)...)
}
