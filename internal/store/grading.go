package store

import (
	"context"
	"database/sql"
)

// Decision is a graded choice. A move with no alternative is none.
type Decision struct {
	Round        int    // its number; set when read
	Event        int    // how many of the round's events came before
	Topic        string // the kind of decision, which is what a leak is
	Spot         string // a finer kind, such as a cell of the chart
	Played, Best string
	Grade        string
	Mistake      bool
	Cost         Amount
}

// Ungraded is a round that waits for the coach.
type Ungraded struct {
	Profile Profile
	Game    Game
	Number  int
	Events  string

	id int64
}

// Grading is what the coach made of a round.
type Grading struct {
	Expected  Amount // the round's net with best play and average luck
	Decisions []Decision
	// Cards, of which Key, Topic, Event, Version and Position are read, fall due at once if the game is counted.
	Cards []Card
}

// Ungraded lists up to so many rounds of any profile, the oldest first.
func (s *Store) Ungraded(ctx context.Context, most int) ([]Ungraded, error) {
	return s.ungraded(ctx, "TRUE", most)
}

// UngradedAfter lists up to so many of the profile's rounds, the oldest first, that were stored after one. Its zero value precedes all.
func (p Profile) UngradedAfter(ctx context.Context, after Ungraded, most int) ([]Ungraded, error) {
	return p.store.ungraded(ctx, "profile = ? AND rounds.id > ?", p.id, after.id, most)
}

// ungraded takes the condition's arguments, and then the most rounds.
func (s *Store) ungraded(ctx context.Context, condition string, args ...any) ([]Ungraded, error) {
	fields := func(u *Ungraded) []any {
		u.Profile.store = s
		return append(u.Game.fields(), &u.Profile.id, &u.Profile.Name, &u.id, &u.Number, &u.Events)
	}
	return list(ctx, s.readers, fields, `SELECT `+gameColumns+`, profiles.id, name, rounds.id, number, events
		FROM rounds INDEXED BY rounds_to_grade CROSS JOIN games ON games.id = game CROSS JOIN profiles ON profiles.id = profile
		WHERE NOT graded AND `+condition+` ORDER BY rounds.id LIMIT ?`, args...)
}

// Ungraded lists up to so many rounds of one of the profile's games, in order.
func (p Profile) Ungraded(ctx context.Context, game Game, most int) ([]Ungraded, error) {
	fields := func(u *Ungraded) []any {
		u.Profile, u.Game = p, game
		return []any{&u.id, &u.Number, &u.Events}
	}
	return list(ctx, p.store.readers, fields, `SELECT id, number, events FROM rounds WHERE `+ofGame+` AND NOT graded ORDER BY number LIMIT ?`, p.id, game.ID, most)
}

// Waiting counts the ungraded rounds of every profile.
func (s *Store) Waiting(ctx context.Context) (int, error) {
	return only(list(ctx, s.readers, func(n *int) []any { return []any{n} }, `SELECT count(*) FROM rounds INDEXED BY rounds_to_grade WHERE NOT graded`))
}

// Waiting counts the profile's ungraded rounds.
func (p Profile) Waiting(ctx context.Context) (int, error) {
	return only(list(ctx, p.store.readers, func(n *int) []any { return []any{n} },
		`SELECT count(*) FROM rounds INDEXED BY rounds_to_grade CROSS JOIN games ON games.id = game WHERE NOT graded AND profile = ?`, p.id))
}

// Grade stores a round's grading, unless the round has since been graded, replaced or deleted.
func (u Ungraded) Grade(grading Grading) error {
	return u.Profile.store.write(func(tx *sql.Tx) error { return u.grade(tx, grading) })
}

// Grade is Ungraded.Grade for as many of the rounds as there are gradings, in one transaction.
func (s *Store) Grade(rounds []Ungraded, gradings []Grading) error {
	return s.write(func(tx *sql.Tx) (err error) {
		for i := 0; i < len(gradings) && err == nil; i++ {
			err = rounds[i].grade(tx, gradings[i])
		}
		return err
	})
}

func (u Ungraded) grade(tx *sql.Tx, grading Grading) error {
	ended, err := gradeRound(tx, u.id, grading)
	if ended == nil || !u.Game.Counted {
		return err
	}
	for i := 0; i < len(grading.Cards) && err == nil; i++ {
		card := grading.Cards[i]
		card.Kind, card.Game, card.Round = u.Game.Kind, u.Game.ID, u.Number
		err = makeDue(tx, u.Profile.id, card, *ended)
	}
	return err
}

// gradeRound returns when the round ended, or nil if it was not waiting.
func gradeRound(tx *sql.Tx, round int64, grading Grading) (*Time, error) {
	var sums Sums
	for _, d := range grading.Decisions {
		if sums.Cost += d.Cost; d.Mistake {
			sums.Mistakes++
		}
	}
	ended, err := list(context.Background(), tx, func(t *Time) []any { return []any{t} },
		`UPDATE rounds SET graded = 1, expected = ?, decisions = ?, mistakes = ?, cost = ? WHERE id = ? AND NOT graded RETURNING ended`,
		grading.Expected, len(grading.Decisions), sums.Mistakes, sums.Cost, round)
	if len(ended) == 0 {
		return nil, err
	}
	for i := 0; i < len(grading.Decisions) && err == nil; i++ {
		d := grading.Decisions[i]
		_, err = tx.Exec(`INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			round, d.Event, d.Topic, d.Spot, d.Played, d.Best, d.Grade, d.Mistake, d.Cost)
	}
	return &ended[0], err
}

// Decisions lists a game's graded decisions in order.
func (p Profile) Decisions(ctx context.Context, game string) ([]Decision, error) {
	fields := func(d *Decision) []any {
		return []any{&d.Round, &d.Event, &d.Topic, &d.Spot, &d.Played, &d.Best, &d.Grade, &d.Mistake, &d.Cost}
	}
	return list(ctx, p.store.readers, fields, `SELECT number, event, topic, spot, played, best, grade, mistake, decisions.cost
		FROM rounds JOIN decisions ON round = rounds.id WHERE `+ofGame+` ORDER BY number, event`, p.id, game)
}
