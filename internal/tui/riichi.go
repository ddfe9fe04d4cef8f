package tui

import (
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/table"
)

// Speeds names the paces of the bots, slowest first.
var Speeds = []string{"slow", "normal", "fast", "instant"}

// turnPauses is the time that a bot's turn takes at each speed.
var turnPauses = []time.Duration{1100 * time.Millisecond, 600 * time.Millisecond, 250 * time.Millisecond, 0}

// RiichiOptions are how a game begins.
type RiichiOptions struct {
	Coach coach.Mode
	Basis string // of a solo game: tiles or odds
	Speed int    // an index of Speeds
	// Again opens another table once the game is over. If it is nil, none is offered.
	Again func() (*app.Seat, error)
}

// Riichi plays at a started table until the person leaves.
func Riichi(pen ink.Pen, seat *app.Seat, options RiichiOptions) error {
	r := newRiichi(pen, options)
	r.sit(seat)
	return run(pen, r)
}

type riichiGame struct {
	ink.Riichi // its view is the table as far as it has been shown
	RiichiOptions
	seat    *app.Seat
	waiting []table.Frame       // happened, and not yet shown
	latest  games.RiichiEvent   // the last shown
	actions []tablecoach.Action // none until every frame has been shown

	cursor    int                 // an index of Held
	declaring bool                // picking the discard of a riichi
	choices   []tablecoach.Action // picking one of several melds
	choice    int
	doubt     *tablecoach.Action // warned of, and waiting for a yes
	leaving   bool
	undone    bool // the last move was taken back, so nothing is played unasked
	notice    string

	coaching   app.RiichiCoaching
	stale      bool // coaching is of an earlier position
	hinted     bool
	comparison *app.RiichiComparison

	peeking bool // at the table, from a result
	scroll  int
}

func newRiichi(pen ink.Pen, options RiichiOptions) *riichiGame {
	r := &riichiGame{RiichiOptions: options}
	r.Riichi = ink.Riichi{Pen: pen, Tiles: r.faces}
	return r
}

func (r *riichiGame) sit(seat *app.Seat) {
	frames := seat.Frames(0)
	r.seat = seat
	r.follow(frames)
}

func (r *riichiGame) trouble() error { return r.seat.Trouble() }

// follow forgets the last decision and begins to show what came of it.
func (r *riichiGame) follow(frames []table.Frame) {
	*r = riichiGame{Riichi: r.Riichi, RiichiOptions: r.RiichiOptions, seat: r.seat, cursor: r.cursor, stale: true}
	r.waiting = slices.DeleteFunc(frames, func(f table.Frame) bool { return f.View == nil })
	r.advance()
}

// advance shows frames up to the next that is worth a pause, and after the last one asks the decision.
func (r *riichiGame) advance() {
	for len(r.waiting) > 0 {
		r.View, r.latest = r.waiting[0].View.(games.RiichiView), r.waiting[0].Event.(games.RiichiEvent)
		r.waiting = r.waiting[1:]
		worth := slices.Contains([]string{"deal", "discard", "call", "added-kan", "concealed-kan"}, r.latest.Event)
		if worth && len(r.waiting) > 0 && turnPauses[r.Speed] > 0 && r.View.Length != "solo" {
			r.cursor = min(r.cursor, len(r.Held())-1)
			return
		}
	}
	state := r.seat.State()
	r.View, r.actions = state.View.(games.RiichiView), app.RiichiActions(state)
	if r.cursor = min(r.cursor, len(r.Held())-1); r.discarding() {
		r.cursor = len(r.Held()) - 1
	}
}

func (r *riichiGame) offered(kinds ...string) []tablecoach.Action {
	return slices.DeleteFunc(slices.Clone(r.actions), func(a tablecoach.Action) bool { return !slices.Contains(kinds, a.Kind) })
}

func (r *riichiGame) discarding() bool { return len(r.offered("discard")) > 0 }

// ended reports whether a hand's result or the standings are due.
func (r *riichiGame) ended() bool { return len(r.waiting) == 0 && r.View.Phase != "playing" }

// forced reports whether a hand in riichi can only let its draw go.
func (r *riichiGame) forced() bool {
	return len(r.actions) == 1 && r.discarding() && r.View.Players[r.View.Seat].Riichi && !r.undone
}

func (r *riichiGame) pause() (time.Duration, bool) {
	if r.stale {
		return 20 * time.Millisecond, true // The move is drawn before the coach thinks.
	}
	return turnPauses[r.Speed], !r.leaving && (len(r.waiting) > 0 || r.forced())
}

func (r *riichiGame) step() error {
	switch {
	case r.stale:
		return r.consult()
	case r.forced():
		return r.act(r.actions[0])
	}
	r.advance()
	return nil
}

func (r *riichiGame) consult() (err error) {
	if r.stale = false; r.Coach == coach.Off && !r.hinted {
		r.coaching = app.RiichiCoaching{}
		return nil
	}
	last := r.coaching.Last
	if r.coaching, err = app.CoachRiichi(context.Background(), r.seat, r.Basis); r.coaching.Last != nil && len(r.coaching.Last.Advice.Options) == 1 {
		r.coaching.Last = last
	}
	return err
}

func (r *riichiGame) act(action tablecoach.Action) error {
	frames, err := app.Play(r.seat, action)
	if err != nil {
		return err
	}
	forced, last := r.forced(), r.coaching.Last
	if r.follow(frames); forced {
		r.coaching.Last = last // There is nothing to grade, so the verdict on the riichi stays.
	}
	return nil
}

func (r *riichiGame) takeBack() {
	if err := r.seat.TakeBack(); err != nil {
		r.notice = r.Language.Error(err)
		return
	}
	r.follow(nil)
	r.undone, r.notice = true, r.Say("table-coach.taken_back")
}
