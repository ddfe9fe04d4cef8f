package store

import (
	"context"
	"database/sql"
)

// AddAnswer stores an answer, and reschedules the card with that key if there is one. It returns the card's schedule, or zero.
// An answer with the time and ID of a stored one changes nothing, and is not fresh. Nor is a Stranger's stored.
func (p Profile) AddAnswer(a Answer, key string, reschedule func(Card) Schedule) (schedule Schedule, fresh bool, err error) {
	if p.IsStranger() {
		return Schedule{}, false, nil
	}
	err = p.store.write(func(tx *sql.Tx) error {
		added, err := list(context.Background(), tx, func(id *string) []any { return []any{id} },
			`INSERT INTO answers (profile, kind, at, uid, drill, topic, spot, correct, millis) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT DO NOTHING RETURNING uid`, p.id, a.Kind, a.At, a.ID, a.Drill, a.Topic, a.Spot, a.Correct, a.Millis)
		if fresh = len(added) > 0; err != nil || key == "" {
			return err
		}
		cards, err := list(context.Background(), tx, queuedFields,
			`SELECT `+queuedColumns+` FROM cards WHERE profile = ? AND kind = ? AND key = ?`, p.id, a.Kind, key)
		if len(cards) == 0 {
			return err
		}
		if schedule = cards[0].Schedule; !fresh {
			return nil
		}
		schedule = reschedule(cards[0])
		_, err = tx.Exec(`UPDATE cards SET changed = max(changed, ?1), reviewed = ?1, due = ?2, stability = ?3, difficulty = ?4, reviews = ?5, lapses = ?6
			WHERE profile = ?7 AND kind = ?8 AND key = ?9`,
			schedule.Reviewed, schedule.Due, schedule.Stability, schedule.Difficulty, schedule.Reviews, schedule.Lapses, p.id, a.Kind, key)
		return err
	})
	if err != nil {
		return Schedule{}, false, err
	}
	return schedule, fresh, nil
}

// LatestAnswers lists up to so many answers in a kind of game, the latest first, without their IDs.
func (p Profile) LatestAnswers(ctx context.Context, kind string, most int) ([]Answer, error) {
	fields := func(a *Answer) []any {
		a.Kind = kind
		return []any{&a.At, &a.Drill, &a.Topic, &a.Spot, &a.Correct, &a.Millis}
	}
	return list(ctx, p.store.readers, fields,
		`SELECT at, drill, topic, spot, correct, millis FROM answers WHERE profile = ? AND kind = ? ORDER BY at DESC LIMIT ?`, p.id, kind, most)
}
