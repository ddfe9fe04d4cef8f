package store

import "database/sql"

// GradedRound is a round that the coach has already seen.
type GradedRound struct {
	Round
	Grading Grading
}

// Replace stores a whole game with its grades, all or nothing, in place of any game with its ID.
func (p Profile) Replace(game Game, rounds []GradedRound) error {
	return p.store.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM games WHERE profile = ? AND uid = ?`, p.id, game.ID); err != nil {
			return err
		}
		id, err := saveGame(tx, p.id, game)
		for i := 0; i < len(rounds) && err == nil; i++ {
			saved := Ungraded{Profile: p, Game: game, Number: rounds[i].Number}
			if saved.id, err = saveRound(tx, id, rounds[i].Round); err == nil {
				err = saved.grade(tx, rounds[i].Grading)
			}
		}
		return err
	})
}
