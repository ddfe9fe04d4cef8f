package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

// Snapshot passes on everything but the guests' as it stood at one moment, while others go on writing. A record lasts only for the call.
// Their order depends on nothing but their contents.
func (s *Store) Snapshot(ctx context.Context, take func(Record) error) error {
	return s.read(ctx, func(tx *sql.Tx) error {
		walk := snapshot{ctx, tx, take}
		return each(ctx, tx, func(p *Profile) []any { return []any{&p.id, &p.Name} }, walk.profile, `SELECT id, name FROM profiles WHERE `+notGuests+` ORDER BY name`)
	})
}

type snapshot struct {
	ctx  context.Context
	tx   *sql.Tx
	take func(Record) error
}

func (w snapshot) profile(p *Profile) error {
	if err := w.take(Record{Profile: &ProfileRecord{p.Name}}); err != nil {
		return err
	}
	for _, part := range []func(profile int64) error{w.settings, w.games, w.cards, w.answers} {
		if err := part(p.id); err != nil {
			return err
		}
	}
	return nil
}

func (w snapshot) settings(profile int64) error {
	return each(w.ctx, w.tx, (*SettingRecord).fields, func(s *SettingRecord) error { return w.take(Record{Setting: s}) },
		`SELECT name, changed, value FROM settings WHERE profile = ? ORDER BY name`, profile)
}

// gameExtent is a game's Ended and Rounds.
const gameExtent = `(SELECT coalesce(max(ended), 0) FROM rounds WHERE game = games.id), (SELECT count(*) FROM rounds WHERE game = games.id)`

func (w snapshot) games(profile int64) error {
	var id int64
	fields := func(g *GameRecord) []any {
		return []any{&id, &g.ID, &g.Kind, &g.Began, &g.Counted, &g.Version, (*[]byte)(&g.Header), &g.Ended, &g.Rounds}
	}
	return each(w.ctx, w.tx, fields, func(g *GameRecord) error {
		if err := w.take(Record{Game: g}); err != nil {
			return err
		}
		return w.rounds(id)
	}, `SELECT id, `+gameColumns+`, `+gameExtent+` FROM games WHERE profile = ? ORDER BY kind, began, uid`, profile)
}

func (w snapshot) rounds(game int64) error {
	var id int64
	var tallies []byte
	fields := func(r *RoundRecord) []any {
		return []any{&id, &r.Number, &r.Ended, &r.Net, &tallies, &r.Graded, &r.Expected, (*[]byte)(&r.Play)}
	}
	return each(w.ctx, w.tx, fields, func(r *RoundRecord) (err error) {
		r.Tallies = nil
		if err := json.Unmarshal(tallies, &r.Tallies); err != nil {
			return err
		}
		if r.Decisions, err = list(context.WithoutCancel(w.ctx), w.tx, func(d *DecisionRecord) []any {
			return []any{&d.Event, &d.Topic, &d.Spot, &d.Played, &d.Best, &d.Grade, &d.Mistake, &d.Cost}
		}, `SELECT event, topic, spot, played, best, grade, mistake, cost FROM decisions WHERE round = ? ORDER BY event`, id); err != nil {
			return err
		}
		return w.take(Record{Round: r})
	}, `SELECT id, number, ended, net, tallies, graded, expected, events FROM rounds WHERE game = ? ORDER BY number`, game)
}

const cardRecordColumns = `kind, key, topic, game, round, event, changed, due, reviewed, stability, difficulty, reviews, lapses, version, position`

func (w snapshot) cards(profile int64) error {
	fields := func(c *CardRecord) []any {
		return []any{
			&c.Kind, &c.Key, &c.Topic, &c.Game, &c.Round, &c.Event, &c.Changed,
			&c.Due, &c.Reviewed, &c.Stability, &c.Difficulty, &c.Reviews, &c.Lapses, &c.Version, (*[]byte)(&c.Position),
		}
	}
	return each(w.ctx, w.tx, fields, func(c *CardRecord) error { return w.take(Record{Card: c}) },
		`SELECT `+cardRecordColumns+` FROM cards WHERE profile = ? ORDER BY kind, key`, profile)
}

const answerRecordColumns = `uid, kind, at, drill, topic, spot, correct, millis`

func (w snapshot) answers(profile int64) error {
	fields := func(a *AnswerRecord) []any {
		return []any{&a.ID, &a.Kind, &a.At, &a.Drill, &a.Topic, &a.Spot, &a.Correct, &a.Millis}
	}
	return each(w.ctx, w.tx, fields, func(a *AnswerRecord) error { return w.take(Record{Answer: a}) },
		`SELECT `+answerRecordColumns+` FROM answers WHERE profile = ? ORDER BY kind, at, uid`, profile)
}
