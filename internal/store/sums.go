package store

import "context"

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
