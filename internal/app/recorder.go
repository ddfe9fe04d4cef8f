package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/table"
)

const (
	// longestRun is the most blackjack rounds in one stored game.
	longestRun = 100
	// retryAfter is how long a failed save waits, unless the table closes first.
	retryAfter = 3 * time.Second
)

// recorder stores the rounds that one person finishes in one game at a table. It is a games.Keeper, and safe for concurrent use.
type recorder struct {
	tables  *Tables
	link    *table.Link
	profile string // its key, or "" to keep nothing
	sitting string // random

	mu           sync.Mutex
	basis, count string     // what the person last asked the coach to go by
	game         store.Game // the latest
	nextBegan    store.Time
	unsaved      []unsaved // only at a table without a journal
	stored       string    // the id of the latest game that is in the store
	err          error
	retry        *time.Timer // while saves fail
}

type unsaved struct {
	recorder *recorder
	game     store.Game
	rounds   []store.Round
}

func (t *Tables) newRecorder(who table.Person, link *table.Link) *recorder {
	r := &recorder{tables: t, link: link, sitting: table.Input(link, rand.Text), nextBegan: store.Now()}
	if t.store != nil {
		r.profile = who.Key
	}
	return r
}

// Tallies are none if they cannot be read: play goes on, with a new bankroll.
func (r *recorder) Tallies() (tallies map[string]int64) {
	if profile, _ := r.findProfile(); profile.Store() != nil {
		tallies, _ = profile.Tallies(context.Background(), history.Blackjack)
	}
	return tallies
}

func (r *recorder) findProfile() (store.Profile, error) {
	if r.profile == "" {
		return store.Profile{}, nil
	}
	return r.tables.store.ProfileByKey(context.Background(), r.profile)
}

func (r *recorder) KeepBlackjack(header history.BlackjackHeader, counted bool, f games.Finished[history.BlackjackRound]) {
	r.keep(r.gameID((f.Number-1)/longestRun), func() (store.Game, []store.Round) {
		f.Round.Basis, f.Round.Count = r.basis, r.count
		return store.Game{Kind: history.Blackjack, Counted: counted, Header: history.Write(header)}, []store.Round{{
			Number: (f.Number-1)%longestRun + 1, Net: store.AmountOf(f.Round.Net(header.Seat)), Tallies: f.Round.Tallies(header), Events: history.Write(f.Round),
		}}
	})
}

func (r *recorder) KeepRiichi(header history.RiichiHeader, counted bool, hands ...games.Finished[history.RiichiHand]) {
	r.keep(r.gameID(0), func() (_ store.Game, rounds []store.Round) {
		for _, f := range hands {
			if f.Round.Solo {
				f.Round.Basis = r.basis
			}
			net := store.AmountOf(float64(f.Round.Net(header.Seat)))
			rounds = append(rounds, store.Round{Number: f.Number, Net: net, Tallies: f.Round.Tallies(header.Seat), Events: history.Write(f.Round)})
		}
		return store.Game{Kind: history.Riichi, Counted: counted, Header: history.Write(header)}, rounds
	})
}

// keep has rounds of a game stored with the table's move. Without a journal it saves them itself, or queues them while saves fail.
func (r *recorder) keep(id string, write func() (store.Game, []store.Round)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.profile == "":
	case r.link.Replaying():
		r.stored = id
	default:
		game, rounds := write()
		game.ID = id
		next := r.date(game, rounds...)
		if r.link.Enclose(next) {
			return
		}
		if r.unsaved = append(r.unsaved, next); r.retry == nil {
			r.save()
		}
	}
}

// gameID is the same after a table is resumed, so that saving a round again replaces it.
func (r *recorder) gameID(run int) string {
	sum := sha256.Sum256(fmt.Append(nil, r.sitting, " ", run))
	return base32.StdEncoding.EncodeToString(sum[:15])
}

func (r *recorder) date(game store.Game, rounds ...store.Round) unsaved {
	if game.Version, game.Began = history.Version, r.game.Began; game.ID != r.game.ID {
		game.Began = r.nextBegan
	}
	r.game, r.nextBegan = game, max(store.Now(), game.Began+1)
	for i := range rounds {
		rounds[i].Ended = store.Now()
	}
	return unsaved{r, game, rounds}
}

// noteSave takes the journal's word on what became of enclosed rounds.
func (r *recorder) noteSave(game store.Game, stored bool, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err = err; stored {
		r.stored = game.ID
		r.tables.saved()
	}
}

// save empties the queue in order, or sets the timer to try again. A deleted profile keeps nothing.
func (r *recorder) save() {
	var profile store.Profile
	for profile, r.err = r.findProfile(); r.err == nil && profile.Store() != nil && len(r.unsaved) > 0; {
		next := r.unsaved[0]
		if r.err = profile.Save(next.game, next.rounds...); r.err == nil {
			r.unsaved, r.stored = r.unsaved[1:], next.game.ID
			r.tables.saved()
		}
	}
	if r.err != nil {
		r.retry = time.AfterFunc(retryAfter, func() { r.flush(true) })
		r.tables.failing.Store(r, nil)
	} else {
		r.unsaved = nil
		r.tables.failing.Delete(r)
	}
}

// flush tries a failed save now. Unless it is to keep trying, that is the last time.
func (r *recorder) flush(keepTrying bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.retry == nil {
		return
	}
	r.retry.Stop()
	r.retry = nil
	if r.save(); !keepTrying && r.retry != nil {
		r.retry.Stop()
		r.retry = nil
	}
}

func (r *recorder) goBy(basis, count string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.basis, r.count = basis, count
}

// status is the latest stored game's id, and why progress is not being saved.
func (r *recorder) status() (game string, trouble error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.profile != "" {
		trouble = cmp.Or(r.tables.store.Trouble(), r.err)
	}
	return r.stored, trouble
}
