package store

import (
	"context"
	"database/sql"
	"math"
)

// Spot sums up the decisions of one kind.
type Spot struct {
	Topic, Spot         string
	Decisions, Mistakes int
	Cost                Amount
}

// Tallies adds up the tallies of every counted round of a kind of game, graded or not.
func (p Profile) Tallies(ctx context.Context, kind string) (map[string]int64, error) {
	type tally struct {
		name  string
		value int64
	}
	found, err := list(ctx, p.store.readers, func(t *tally) []any { return []any{&t.name, &t.value} },
		`SELECT name, value FROM tallies WHERE profile = ? AND kind = ?`, p.id, kind)
	tallies := make(map[string]int64, len(found))
	for _, t := range found {
		tallies[t.name] = t.value
	}
	return tallies, err
}

// Spots sums up the decisions of every counted game of a kind, in the order of their names.
func (p Profile) Spots(ctx context.Context, kind string) ([]Spot, error) {
	return list(ctx, p.store.readers, func(s *Spot) []any { return []any{&s.Topic, &s.Spot, &s.Decisions, &s.Mistakes, &s.Cost} },
		`SELECT topic, spot, decisions, mistakes, cost FROM spots WHERE profile = ? AND kind = ? AND decisions > 0 ORDER BY topic, spot`, p.id, kind)
}

// Stretch sums up the graded rounds that ended from the start of one minute to the end of another.
type Stretch struct {
	From, To Time // the starts of its first and last minutes
	Sums
}

// Stretches divides the minutes in which a kind of game was played into at most so many equal runs, the oldest first.
// Minutes without play take no part, so an evening and several years divide alike.
func (p Profile) Stretches(ctx context.Context, kind string, most int) (stretches []Stretch, _ error) {
	err := p.store.read(ctx, func(tx *sql.Tx) (err error) {
		stretches, err = p.stretches(ctx, tx, kind, most)
		return err
	})
	return stretches, err
}

func (p Profile) stretches(ctx context.Context, tx *sql.Tx, kind string, most int) ([]Stretch, error) {
	const played = `FROM minutes WHERE profile = ? AND kind = ? AND rounds > 0`
	const minute = 60_000
	var minutes int
	if err := tx.QueryRowContext(ctx, `SELECT count(*) `+played, p.id, kind).Scan(&minutes); err != nil {
		return nil, err
	}
	stretches := make([]Stretch, min(minutes, most))
	after := Time(math.MinInt64)
	for i := range stretches {
		s := &stretches[i]
		length := (i+1)*minutes/len(stretches) - i*minutes/len(stretches)
		err := tx.QueryRowContext(ctx, `SELECT min(minute), max(minute), sum(rounds), sum(decisions), sum(mistakes), sum(cost), sum(net), sum(expected)
			FROM (SELECT * `+played+` AND minute > ? ORDER BY minute LIMIT ?)`, p.id, kind, after, length).
			Scan(append([]any{&s.From, &s.To}, s.fields()...)...)
		if err != nil {
			return nil, err
		}
		after, s.From, s.To = s.To, s.From*minute, s.To*minute
	}
	return stretches, nil
}
