package app

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// Reviewer grades the decisions of records.
type Reviewer struct {
	Seat     int                   // riichi.Nobody for all of them
	Options  bool                  // keep each decision's whole advice
	Progress func(done, total int) // may be nil; never called twice at once
}

// Review is a game's decisions in order, and what they add up to.
type Review struct {
	Seats     []SeatReview       `json:"seats"`
	Decisions []ReviewedDecision `json:"decisions"`
}

// SeatReview sums up the decisions in which a seat had a choice.
type SeatReview struct {
	Seat      int                 `json:"seat"`
	Decisions int                 `json:"decisions"`
	Grades    map[coach.Grade]int `json:"grades"`
	Cost      int                 `json:"cost"`
	// ExpectedDealIns is the sum of the risks that the seat took, forced ones too.
	ExpectedDealIns float64 `json:"expected_deal_ins"`
	DealIns         int     `json:"deal_ins"`
}

// ReviewedDecision is one move beside the coach's.
type ReviewedDecision struct {
	Seat  int    `json:"seat"`
	Round string `json:"round"`
	Honba int    `json:"honba"`
	Turn  int    `json:"turn"`  // the seat's discards so far in the hand, plus one
	Event int    `json:"event"` // how many of the replay's events came before
	// Kind is discard (with or without riichi), call (a claim made or passed), kan, win or abort, by what was played.
	Kind   string `json:"kind"`
	Forced bool   `json:"forced"`
	// Played and Best are the tile for a discard, the meld for a call or a kan, and else the action's kind.
	Played       string            `json:"played"`
	PlayedRiichi bool              `json:"played_riichi"`
	Best         string            `json:"best"`
	BestRiichi   bool              `json:"best_riichi"`
	Cost         int               `json:"cost"`
	Grade        coach.Grade       `json:"grade"`
	Risk         float64           `json:"risk"` // the chance that the discard deals in
	DealtIn      bool              `json:"dealt_in"`
	Codes        []tablecoach.Code `json:"codes"`
	Reason       message.Message   `json:"reason"`
	Text         string            `json:"text"` // the front end writes Reason, in its language

	Advice *tablecoach.Advice `json:"advice,omitempty"`

	View                     *riichi.View  `json:"-"`
	PlayedAction, BestAction riichi.Action `json:"-"`
}

// Review grades a replay on every core, with the same result for any number of
// them. It leaves out a claim that another seat outranked, since no record says what was chosen.
func (r Reviewer) Review(ctx context.Context, replay *record.Replay) (Review, error) {
	var asked []record.Decision
	for d := range replay.Decisions() {
		if !d.Outranked && (r.Seat == riichi.Nobody || r.Seat == d.Seat) {
			d.View, d.Actions = d.View.Clone(), slices.Clone(d.Actions)
			asked = append(asked, d)
		}
	}
	decisions := make([]ReviewedDecision, len(asked))
	var mutex sync.Mutex
	taken := 0
	take := func() int {
		mutex.Lock()
		defer mutex.Unlock()
		if r.Progress != nil && taken < len(asked) {
			r.Progress(taken, len(asked))
		}
		taken++
		return taken - 1
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var adviser tablecoach.Coach
			for i := take(); i < len(asked) && ctx.Err() == nil; i = take() {
				decisions[i] = r.grade(asked[i], adviser.Advise(asked[i].View, asked[i].Actions), replay.Events)
			}
		})
	}
	if workers.Wait(); ctx.Err() != nil {
		return Review{}, ctx.Err()
	}
	return Review{r.sumUp(decisions), decisions}, nil
}

func (r Reviewer) grade(d record.Decision, advice tablecoach.Advice, events []riichi.Event) ReviewedDecision {
	played := advice.Find(d.Played)
	best, _ := advice.Options[0].Action.Parse() // The coach wrote it.
	reviewed := ReviewedDecision{
		Seat: d.Seat, Round: d.View.Round.String(), Honba: d.View.Honba, Turn: len(d.View.Me().River) + 1, Event: d.Next,
		Kind: decisionKind(d.Played), Forced: len(advice.Options) == 1,
		Played: moveName(played.Action), PlayedRiichi: d.Played.Kind == riichi.Riichi,
		Best: moveName(advice.Options[0].Action), BestRiichi: best.Kind == riichi.Riichi,
		Cost: played.Cost, Grade: played.Grade, Codes: played.Codes, Reason: played.Reason,
		View: d.View, PlayedAction: d.Played, BestAction: best,
	}
	if reviewed.Kind == "discard" {
		reviewed.Risk, reviewed.DealtIn = played.Parts.Risk, endsInRon(events[d.Next:])
	}
	if r.Options {
		reviewed.Advice = &advice
	}
	return reviewed
}

func decisionKind(played riichi.Action) string {
	switch played.Kind {
	case riichi.Discard, riichi.Riichi:
		return "discard"
	case riichi.AddedKan, riichi.ConcealedKan:
		return "kan"
	case riichi.Ron, riichi.Tsumo:
		return "win"
	case riichi.NineTerminals:
		return "abort"
	}
	return "call"
}

func moveName(a tablecoach.Action) string {
	switch {
	case a.Meld != "":
		return a.Meld
	case a.Kind == riichi.Discard.String() || a.Kind == riichi.Riichi.String():
		return a.Tile
	}
	return a.Kind
}

// endsInRon reports whether the discard that events begin with was won on.
func endsInRon(events []riichi.Event) bool {
	for _, e := range events {
		if e.Kind != riichi.RiichiDeclared && e.Kind != riichi.Discarded && e.Kind != riichi.DoraShown {
			return e.Kind == riichi.Won
		}
	}
	return false
}

func (r Reviewer) sumUp(decisions []ReviewedDecision) (seats []SeatReview) {
	for seat := range riichi.Seats {
		if r.Seat != riichi.Nobody && r.Seat != seat {
			continue
		}
		sum := SeatReview{Seat: seat, Grades: map[coach.Grade]int{coach.Best: 0, coach.Fine: 0, coach.Inaccuracy: 0, coach.Mistake: 0, coach.Blunder: 0}}
		for _, d := range decisions {
			if d.Seat != seat {
				continue
			}
			if sum.ExpectedDealIns += d.Risk; d.DealtIn {
				sum.DealIns++
			}
			if !d.Forced {
				sum.Decisions++
				sum.Grades[d.Grade]++
				sum.Cost += d.Cost
			}
		}
		seats = append(seats, sum)
	}
	return seats
}

// Costliest returns up to so many of the decisions not graded best, the costliest first.
func (r Review) Costliest(most int) []ReviewedDecision {
	costly := slices.DeleteFunc(slices.Clone(r.Decisions), func(d ReviewedDecision) bool { return d.Grade == coach.Best })
	slices.SortStableFunc(costly, func(a, b ReviewedDecision) int { return b.Cost - a.Cost })
	return costly[:min(most, len(costly))]
}
