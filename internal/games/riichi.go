package games

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// Riichi is a riichi table: the referee, the bots, and what each seat has been told.
type Riichi struct {
	venue     Venue
	setup     RiichiSetup
	seating   seating
	random    *rand.Rand
	slips     rand.PCG // the bots' source, seeded afresh for each choice
	players   [riichi.Seats]riichiPlayer
	spectator *riichiSeat

	hand     *riichiHand
	dealt    int            // hands so far
	finished []finishedHand // the hand in play too, once its end has been told
	told     int            // how many of the hand's events
	claiming bool           // the latest of those put a tile on offer, and the rest wait for CloseClaims
	started  bool
	shared   bool // it started with several people
	practice bool
	over     bool
}

// riichiPlayer is one of the table's seats.
type riichiPlayer struct {
	occupant
	heard *riichiSeat // while a person has the seat
	level RiichiLevel
	bot   RiichiBot // made when first needed
	ready bool      // to leave the result
}

// Seats implements table.Game.
func (r *Riichi) Seats() int { return r.setup.People }

// Start implements table.Game. Bots take the empty seats.
func (r *Riichi) Start() ([]table.Report, error) {
	people := 0
	for _, p := range r.players {
		if p.seated {
			people++
		}
	}
	r.started, r.shared, r.spectator = true, people > 1, r.newSeat(table.Spectator)
	return r.playOn(), nil
}

// Over implements table.Game: everyone has left the last hand's result.
func (r *Riichi) Over() bool { return r.over }

// Actions implements table.Game.
func (r *Riichi) Actions(seat int) []any {
	if p := &r.players[seat]; !p.isPlaying() || r.over || p.ready {
		return nil
	}
	if r.isAtResult() {
		return []any{tablecoach.Action{Kind: Next}}
	}
	var actions []any
	for _, action := range r.asked(seat) {
		actions = append(actions, tablecoach.ActionOf(action))
	}
	return actions
}

// asked is empty while the referee is ahead of what the seats have been told.
func (r *Riichi) asked(seat int) []riichi.Action {
	if r.told < len(r.hand.Events) {
		return nil
	}
	return r.hand.referee.Actions(r.seating.referee(seat))
}

func (r *Riichi) isAtResult() bool { return r.hand.isOver() && !r.claiming }

// Apply implements table.Game. The bots answer before it returns.
func (r *Riichi) Apply(seat int, chosen any) ([]table.Report, error) {
	if written := chosen.(tablecoach.Action); written.Kind == Next {
		r.players[seat].ready = true
	} else if action, err := written.Parse(); err != nil {
		return nil, err
	} else if err := r.hand.act(riichiMove{seat: r.seating.referee(seat), action: action}); err != nil {
		return nil, err
	}
	return r.playOn(), nil
}

// playOn tells the seats what has happened and lets the bots move, until a person is asked or claims open.
func (r *Riichi) playOn() (reports []table.Report) {
	for !r.claiming && !r.over {
		switch {
		case r.told < len(r.hand.Events):
			reports = append(reports, r.tellNext()...)
		case r.hand.isOver() && r.isEveryoneReady():
			reports = append(reports, r.leaveResult()...)
		case !r.moveABot():
			return reports
		}
	}
	return reports
}

func (r *Riichi) tellNext() []table.Report {
	event := r.hand.Events[r.told]
	if r.told++; r.told == len(r.hand.Events) && r.hand.isOver() {
		r.finishHand()
	}
	r.claiming = r.shared && (event.Kind == riichi.Discarded || event.Kind == riichi.KanAdded)
	return r.report(event)
}

func (r *Riichi) isEveryoneReady() bool {
	isReady := func(p riichiPlayer) bool { return p.isPlaying() && p.ready }
	isReading := func(p riichiPlayer) bool { return p.isPlaying() && !p.ready }
	return slices.ContainsFunc(r.players[:], isReady) && !slices.ContainsFunc(r.players[:], isReading)
}

func (r *Riichi) leaveResult() []table.Report {
	standing := r.hand.referee.Standing()
	if r.over = r.isLastHand(); r.over {
		return r.report(riichi.Event{Kind: riichi.GameEnded, Final: cmp.Or(r.hand.final, new(standing.Final()))})
	}
	r.hand, _ = r.newHand(RiichiPosition{Standing: standing}) // Only a wall that was set up can be refused.
	r.told, r.spectator.history = 0, r.spectator.scores()
	for i := range r.players {
		if p := &r.players[i]; p.seated {
			p.ready, p.heard.history = false, p.heard.scores()
		}
	}
	return nil
}

func (r *Riichi) isLastHand() bool { return r.hand.final != nil || r.setup.Lesson != nil }
