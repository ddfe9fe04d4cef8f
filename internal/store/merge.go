package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// Merge adds the records that read passes to add, all or none. Of two copies of a setting, a game or a card it keeps the
// later, and its own if they are as late. add reports whether a record changed anything. The caller has checked
// that the records are in order, and that each game has the rounds that it announces.
func (s *Store) Merge(read func(add func(Record) (bool, error)) error) error {
	return s.write(func(tx *sql.Tx) error {
		return read((&merger{tx: tx}).add)
	})
}

type merger struct {
	tx      *sql.Tx
	profile int64
	game    int64 // 0 while the rounds of a game that lost are passed over
}

func (m *merger) add(r Record) (bool, error) {
	switch {
	case r.Profile != nil:
		return m.addProfile(r.Profile.Name)
	case r.Setting != nil:
		return m.addSetting(r.Setting)
	case r.Game != nil:
		return m.addGame(r.Game)
	case r.Round != nil && m.game != 0:
		return true, m.addRound(r.Round)
	case r.Card != nil:
		return m.addCard(r.Card)
	case r.Answer != nil:
		a := r.Answer
		return changed(m.tx.Exec(`INSERT INTO answers (profile, `+answerRecordColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			m.profile, a.ID, a.Kind, a.At, a.Drill, a.Topic, a.Spot, a.Correct, a.Millis))
	}
	return false, nil
}

func (m *merger) addProfile(name string) (bool, error) {
	name, err := ProfileName(name)
	if err != nil {
		return false, err
	}
	if m.profile, err = findProfile(context.Background(), m.tx, name); m.profile != 0 || err != nil {
		return false, err
	}
	m.profile, err = ensureProfile(m.tx, name)
	return true, err
}

func (m *merger) addSetting(s *SettingRecord) (bool, error) {
	if err := checkSetting(s.Name, s.Value); err != nil {
		return false, err
	}
	fresh, err := changed(m.tx.Exec(`INSERT INTO settings VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET changed = excluded.changed, value = excluded.value WHERE excluded.changed > changed`,
		m.profile, s.Name, s.Changed, string(s.Value)))
	if err != nil {
		return false, err
	}
	return fresh, limitSettings(m.tx, m.profile)
}

// addGame replaces an earlier copy whole, so that no round ever stands under another copy's header.
func (m *merger) addGame(g *GameRecord) (bool, error) {
	m.game = 0
	var id int64
	var ours GameRecord
	err := m.tx.QueryRow(`SELECT id, `+gameExtent+` FROM games WHERE profile = ? AND uid = ?`, m.profile, g.ID).Scan(&id, &ours.Ended, &ours.Rounds)
	switch {
	case errors.Is(err, sql.ErrNoRows):
	case err != nil || g.Ended < ours.Ended || g.Ended == ours.Ended && g.Rounds <= ours.Rounds:
		return false, err
	default:
		if _, err := m.tx.Exec(`DELETE FROM games WHERE id = ?`, id); err != nil {
			return false, err
		}
	}
	m.game, err = inserted(m.tx.Exec(`INSERT INTO games (profile, `+gameColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		m.profile, g.ID, g.Kind, g.Began, g.Counted, g.Version, string(g.Header)))
	return true, err
}

func (m *merger) addRound(r *RoundRecord) error {
	tallies := []byte("{}")
	if r.Tallies != nil {
		tallies, _ = json.Marshal(r.Tallies) // Names and numbers always marshal.
	}
	id, err := inserted(m.tx.Exec(`INSERT INTO rounds (game, number, ended, net, tallies, events) VALUES (?, ?, ?, ?, ?, ?)`,
		m.game, r.Number, r.Ended, r.Net, string(tallies), string(r.Play)))
	if err != nil || !r.Graded {
		return err
	}
	var sums Sums
	for _, d := range r.Decisions {
		if sums.Cost += d.Cost; d.Mistake {
			sums.Mistakes++
		}
		if _, err := m.tx.Exec(`INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			id, d.Event, d.Topic, d.Spot, d.Played, d.Best, d.Grade, d.Mistake, d.Cost); err != nil {
			return err
		}
	}
	_, err = m.tx.Exec(`UPDATE rounds SET graded = 1, expected = ?, decisions = ?, mistakes = ?, cost = ? WHERE id = ?`,
		r.Expected, len(r.Decisions), sums.Mistakes, sums.Cost, id)
	return err
}

func (m *merger) addCard(c *CardRecord) (bool, error) {
	if _, err := m.tx.Exec(`DELETE FROM cards WHERE profile = ? AND kind = ? AND key = ? AND changed < ?`, m.profile, c.Kind, c.Key, c.Changed); err != nil {
		return false, err
	}
	return changed(m.tx.Exec(`INSERT INTO cards (profile, `+cardRecordColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		m.profile, c.Kind, c.Key, c.Topic, c.Game, c.Round, c.Event, c.Changed,
		c.Due, c.Reviewed, c.Stability, c.Difficulty, c.Reviews, c.Lapses, c.Version, string(c.Position)))
}

func changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

func inserted(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}
