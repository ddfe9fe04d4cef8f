package games

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// RiichiSetup is everything that fixes a game. With the people's moves, it gives the same game again.
type RiichiSetup struct {
	Rules  riichi.Rules
	People int                           // the most that may join
	Levels [riichi.Seats - 1]RiichiLevel // of seats 1 to 3, where no person takes them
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

// Riichi is a riichi table: the referee, the bots, and what each person has been told.
type Riichi struct {
	setup   RiichiSetup
	seating seating
	random  *rand.Rand
	bots    [riichi.Seats]RiichiBot // by the referee's seats; nil for a person
	slips   rand.PCG                // the bots' source, seeded afresh for each choice
	people  []*riichiSeat

	hand     *riichiHand
	finished []riichi.Event // of earlier hands
	ready    [riichi.Seats]bool
	practice bool
	over     bool

	dealt     int // hands so far
	latest    Finished[history.RiichiHand]
	undrained [riichi.Seats][]Finished[history.RiichiHand]
}

// seating is the referee's number for the table's seat 0. The referee counts from the first dealer.
type seating int

func (s seating) referee(seat int) int { return (seat + int(s)) % riichi.Seats }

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
func NewRiichi(setup RiichiSetup) (*Riichi, error) {
	r := &Riichi{setup: setup, random: rand.New(rand.NewChaCha8(setup.Key)), practice: setup.Position != nil}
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
func (r *Riichi) Start(people int) []table.Report {
	for seat := range riichi.Seats {
		if seat < people {
			r.people = append(r.people, r.newSeat(seat))
		} else if !r.setup.Rules.Length.IsSolo() {
			r.bots[r.seating.referee(seat)] = r.setup.Levels[seat-1].New(&r.slips)
		}
	}
	return r.playOn(0)
}

// Over implements table.Game: everyone has left the last hand's result.
func (r *Riichi) Over() bool { return r.over }

// Actions implements table.Game.
func (r *Riichi) Actions(seat int) []any {
	if seat >= len(r.people) || r.over || r.ready[seat] {
		return nil
	}
	if r.hand.isOver() {
		return []any{tablecoach.Action{Kind: Next}}
	}
	var actions []any
	for _, action := range r.hand.referee.Actions(r.seating.referee(seat)) {
		actions = append(actions, tablecoach.ActionOf(action))
	}
	return actions
}

// Apply implements table.Game. The bots answer before it returns.
func (r *Riichi) Apply(seat int, chosen any) ([]table.Report, error) {
	written := chosen.(tablecoach.Action)
	if written.Kind == Next {
		return r.leaveResult(seat)
	}
	action, err := written.Parse()
	if err != nil {
		return nil, err
	}
	told := len(r.hand.Events)
	if err := r.hand.act(r.seating.referee(seat), action); err != nil {
		return nil, err
	}
	return r.playOn(told), nil
}

func (r *Riichi) leaveResult(seat int) ([]table.Report, error) {
	if r.ready[seat] = true; slices.Contains(r.ready[:len(r.people)], false) {
		return nil, nil
	}
	r.ready = [riichi.Seats]bool{}
	standing := r.hand.referee.Standing()
	if r.over = r.isLastHand(); r.over {
		return r.report(riichi.Event{Kind: riichi.GameEnded, Final: cmp.Or(r.hand.final, new(standing.Final()))}), nil
	}
	next, err := r.newHand(RiichiPosition{Standing: standing})
	if err != nil {
		return nil, err
	}
	r.finished, r.hand = append(r.finished, r.hand.Events...), next
	for _, person := range r.people {
		person.history = person.scores()
	}
	return r.playOn(0), nil
}

func (r *Riichi) isLastHand() bool { return r.hand.final != nil || r.setup.Lesson != nil }

// playOn lets the bots move until only people are asked, and reports the hand's events from that index on.
func (r *Riichi) playOn(told int) []table.Report {
	for moved := true; moved; {
		moved = false
		for seat, bot := range r.bots {
			if actions := r.hand.referee.Actions(seat); bot != nil && len(actions) > 0 {
				// A bot's luck depends only on where the hand stands, so it plays the same after a take-back.
				r.slips.Seed(r.hand.luck, uint64(len(r.hand.Events)*riichi.Seats+seat))
				moved = r.hand.act(seat, bot(r.hand.referee.View(seat), actions)) == nil
			}
		}
	}
	if r.hand.isOver() {
		r.finishHand()
	}
	return r.report(r.hand.Events[told:]...)
}

// report tells every person of each event.
func (r *Riichi) report(events ...riichi.Event) []table.Report {
	var reports []table.Report
	for _, event := range events {
		for seat, person := range r.people {
			seen := event.SeenBy(person.known.Seat)
			person.hear(seen)
			reports = append(reports, table.Report{Seat: seat, Event: r.seating.describe(seen), View: r.View(seat)})
		}
	}
	return reports
}

// View implements table.Game.
func (r *Riichi) View(seat int) any {
	started := seat < len(r.people)
	person := r.newSeat(seat)
	if started {
		person = r.people[seat]
	}
	view := person.view()
	view.Seed, view.Practice, view.TakeBack = r.setup.Seed, r.practice, r.lastChoice() >= 0
	for other := 1; other < riichi.Seats; other++ {
		if other >= len(r.people) && !r.setup.Rules.Length.IsSolo() {
			view.Players[other].Level = r.setup.Levels[other-1].Name
		}
	}
	if view.Result != nil {
		view.Result.Last = r.isLastHand()
	}
	view.Lesson = r.lessonStep(view.Known)
	return view
}
