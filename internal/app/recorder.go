package app

import (
	"cmp"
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

// recorder stores the rounds that one person finishes at one table. It is safe for concurrent use.
type recorder struct {
	profile store.Profile
	table   string // its id
	saved   func() // may be nil

	mu           sync.Mutex
	basis, count string     // what the person last asked the coach to go by
	game         store.Game // the latest
	nextBegan    store.Time
	unsaved      []unsaved
	stored       string // the id of the latest game that is in the store
	err          error
	retry        *time.Timer // while saves fail
}

type unsaved struct {
	game   store.Game
	rounds []store.Round
}

// record stores what the seat has finished since the last call. While saves fail, it only queues.
func (r *recorder) record(seat *table.Seat) {
	r.mu.Lock()
	defer r.mu.Unlock()
	seat.Read(func(game table.Game, names []string) {
		switch game := game.(type) {
		case *games.Blackjack:
			r.takeBlackjack(game, seat.Index(), names)
		case *games.Riichi:
			r.takeRiichi(game, seat.Index(), names)
		}
	})
	if r.retry == nil {
		r.save()
	}
}

func (r *recorder) takeBlackjack(game *games.Blackjack, seat int, names []string) {
	header, finished := game.Drain(seat, names)
	for _, f := range finished {
		f.Round.Basis, f.Round.Count = r.basis, r.count
		r.queue(
			store.Game{ID: r.gameID(seat, (f.Number-1)/longestRun), Kind: history.Blackjack, Counted: game.Counted(), Header: history.Write(header)},
			store.Round{Number: (f.Number-1)%longestRun + 1, Net: store.AmountOf(f.Round.Net(seat)), Tallies: f.Round.Tallies(header), Events: history.Write(f.Round)},
		)
	}
}

func (r *recorder) takeRiichi(game *games.Riichi, seat int, names []string) {
	header, finished := game.Drain(seat, names)
	stored := store.Game{ID: r.gameID(seat, 0), Kind: history.Riichi, Counted: game.Counted(), Header: history.Write(header)}
	var rounds []store.Round
	for _, f := range finished {
		if f.Round.Solo {
			f.Round.Basis = r.basis
		}
		net := store.AmountOf(float64(f.Round.Net(header.Seat)))
		rounds = append(rounds, store.Round{Number: f.Number, Net: net, Tallies: f.Round.Tallies(header.Seat), Events: history.Write(f.Round)})
	}
	// A take-back changes the header alone.
	if len(rounds) > 0 || r.game.ID != "" && r.game.Header != stored.Header {
		r.queue(stored, rounds...)
	}
}

// gameID is the same whenever a table's rounds are saved, so that saving them again replaces them. It does not give the table's id away.
func (r *recorder) gameID(seat, run int) string {
	sum := sha256.Sum256(fmt.Append(nil, r.table, " ", seat, run))
	return base32.StdEncoding.EncodeToString(sum[:15])
}

func (r *recorder) queue(game store.Game, rounds ...store.Round) {
	if game.Version, game.Began = history.Version, r.game.Began; game.ID != r.game.ID {
		game.Began = r.nextBegan
	}
	r.game, r.nextBegan = game, max(store.Now(), game.Began+1)
	for i := range rounds {
		rounds[i].Ended = store.Now()
	}
	r.unsaved = append(r.unsaved, unsaved{game, rounds})
}

// save empties the queue in order, or sets the timer to try again.
func (r *recorder) save() {
	for r.err = nil; len(r.unsaved) > 0; r.unsaved = r.unsaved[1:] {
		next := r.unsaved[0]
		if r.profile.Store() == nil {
			continue
		}
		if r.err = r.profile.Save(next.game, next.rounds...); r.err != nil {
			r.retry = time.AfterFunc(retryAfter, func() { r.flush(true) })
			return
		}
		if r.stored = next.game.ID; r.saved != nil {
			r.saved()
		}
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
	if s := r.profile.Store(); s != nil {
		trouble = cmp.Or(s.Trouble(), r.err)
	}
	return r.stored, trouble
}
