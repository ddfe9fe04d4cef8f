package games

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// RiichiSetup is everything that fixes a game. With the people's moves, it gives the same game again.
type RiichiSetup struct {
	Rules  riichi.Rules
	People int                           // the most that may join
	Levels [riichi.Seats - 1]RiichiLevel // of seats 1 to 3, where no person plays them; seat 0's is seat 1's
	Key    [32]byte                      // decides the first dealer, every wall and the bots' slips
	Seed   string                        // what Key was made from, if the person may know it

	// Position, unless nil, is how the game begins. Seat 0 is then East in East 1.
	Position *RiichiPosition
	Lesson   []RiichiLessonStep // a script for the first hand, which ends the game
	Retry    *RiichiRetry       // unless nil, where the game begins instead
}

// RiichiLevel is a way for a bot to play. Its choices depend only on its views and the source.
type RiichiLevel struct {
	Name string
	New  func(source rand.Source) RiichiBot
}

// RiichiBot returns one of the actions, which are the view's and never empty.
type RiichiBot func(view *riichi.View, actions []riichi.Action) riichi.Action

// RiichiPosition is a first hand that was set up.
type RiichiPosition struct {
	riichi.Standing
	riichi.Stack
}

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

// seating is the referee's number for the table's seat 0. The referee counts from the first dealer.
type seating int

func (s seating) referee(seat int) int {
	if seat == table.Spectator {
		return riichi.Nobody
	}
	return (seat + int(s)) % riichi.Seats
}

func (s seating) table(seat int) int {
	if seat == riichi.Nobody {
		return seat
	}
	return (seat + riichi.Seats - int(s)) % riichi.Seats
}

// bySeat reorders the referee's values for the table.
func bySeat[T any](s seating, values [riichi.Seats]T) []T {
	return slices.Concat(values[s:], values[:s])
}

// NewRiichi shuffles the first wall. It refuses a position that cannot arise.
func NewRiichi(venue Venue, setup RiichiSetup) (*Riichi, error) {
	r := &Riichi{venue: venue, setup: setup, random: rand.New(rand.NewChaCha8(setup.Key)), practice: setup.Position != nil}
	for seat := range r.players {
		r.players[seat].level = setup.Levels[max(seat-1, 0)]
	}
	var err error
	if setup.Retry != nil {
		r.seating, r.practice = seating(setup.Retry.Seat), true
		r.hand, err = r.retryHand(*setup.Retry)
		return r, err
	}
	if setup.Position == nil && !setup.Rules.Length.IsSolo() {
		r.seating = seating(r.random.IntN(riichi.Seats))
	}
	r.hand, err = r.newHand(*cmp.Or(setup.Position, &RiichiPosition{Standing: riichi.Opening()}))
	return r, err
}

func (r *Riichi) newHand(position RiichiPosition) (*riichiHand, error) {
	wall, err := position.Wall(r.setup.Rules, r.random)
	if err != nil {
		return nil, err
	}
	r.dealt++
	hand := &riichiHand{RiichiHand: RiichiHand{Rules: r.setup.Rules, Standing: position.Standing, Wall: wall}, luck: r.random.Uint64()}
	return hand, hand.replay(nil)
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

// report tells every person, and the spectators, their part of an event.
func (r *Riichi) report(event riichi.Event) (reports []table.Report) {
	for seat := table.Spectator; seat < riichi.Seats; seat++ {
		if heard := r.heardBy(seat); heard != nil {
			seen := event.SeenBy(heard.known.Seat)
			heard.hear(seen)
			reports = append(reports, r.venue.Link.Report(r, seat, r.seating.describe(seen)))
		}
	}
	return reports
}

func (r *Riichi) heardBy(seat int) *riichiSeat {
	if seat == table.Spectator {
		return r.spectator
	}
	return r.players[seat].heard
}

// View implements table.Game.
func (r *Riichi) View(seat int) any {
	heard := r.heardBy(seat)
	if heard == nil {
		heard = r.newSeat(seat)
	}
	view := heard.view()
	view.Practice = r.practice
	for other := range r.players {
		view.Players[other].Level = r.levelOf(other)
	}
	if view.Result != nil {
		view.Result.Last = r.isLastHand()
	}
	if seat != table.Spectator {
		view.Seed, view.TakeBack, view.Lesson = r.setup.Seed, r.lastChoice() >= 0, r.lessonStep(view.Known)
	}
	return view
}
