package app

import (
	"slices"

	"github.com/parlor/parlor/internal/store"
)

// journal is a table.Journal that stores a move and the rounds that it finished in one
// transaction. So no crash can leave a person's history ahead of their table, or behind it.
type journal struct {
	store.Journal
}

// Append takes enclosures that recorders made.
func (j journal) Append(table string, first int, entries []string, enclosed []any) (fresh bool, err error) {
	var played []store.Played
	for _, item := range enclosed {
		u := item.(unsaved)
		profile, findErr := u.recorder.findProfile()
		if findErr != nil {
			err = findErr
		}
		played = append(played, store.Played{Profile: profile, Game: u.game, Rounds: u.rounds})
	}
	isDeleted := func(p store.Played) bool { return p.Profile.Store() == nil }
	if err == nil {
		fresh, err = j.Journal.Append(table, first, entries, slices.DeleteFunc(slices.Clone(played), isDeleted)...)
	}
	for i, item := range enclosed {
		item.(unsaved).recorder.noteSave(played[i].Game, fresh && !isDeleted(played[i]), err)
	}
	return fresh, err
}
