package app

import (
	"cmp"
	"context"
	"sync"

	"github.com/parlor/parlor/internal/coach/riichicoach/solocoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

// The bases of riichi advice.
const (
	byValue = "value"
	byTiles = solocoach.ByTiles
	byOdds  = solocoach.ByOdds
)

var tableCoaches = sync.Pool{New: func() any { return new(tablecoach.Coach) }}

// CoachRiichi advises a seat from its own views. A solo game's turns are graded by
// useful "tiles" (the default) or by "odds". It holds up nobody else at the table.
func CoachRiichi(ctx context.Context, seat *Seat, basisName string) (RiichiCoaching, error) {
	state, move := seat.StateAndLastMove()
	coaching := RiichiCoaching{Decision: state.Decision}
	view, ok := state.View.(games.RiichiView)
	if !ok {
		return coaching, message.Refuse("refusals/mahjong.other_game")
	}
	basis, err := readSoloBasis(basisName)
	if err == nil {
		seat.recorder().goBy(basis, "")
	}
	if err == nil && len(state.Actions) > 0 && view.Result == nil {
		coaching.Now, err = adviseSeat(ctx, view, basis)
	}
	if err != nil || move == nil || move.Action.(tablecoach.Action).Kind == games.Next {
		return coaching, err
	}
	played, playedErr := move.Action.(tablecoach.Action).Parse()
	advice, err := adviseSeat(ctx, move.View.(games.RiichiView), basis)
	if err := cmp.Or(playedErr, err); err != nil {
		return coaching, err
	}
	coaching.Last = &RiichiVerdict{Decision: move.Decision, Played: advice.Find(played).Action, Advice: *advice}
	return coaching, nil
}

// SoloBases lists what a solo game's turns can be graded by, the default first.
func SoloBases() []string { return []string{byTiles, byOdds} }

func readSoloBasis(name string) (string, error) {
	bases := SoloBases()
	index, err := typed.Choice("basis", cmp.Or(name, byTiles), bases...)
	return bases[index], err
}

// adviseSeat numbers the opponents as the table does.
func adviseSeat(ctx context.Context, view games.RiichiView, soloBasis string) (*RiichiTableAdvice, error) {
	advice, err := adviseRiichi(ctx, view.Known, soloBasis)
	renumber := func(seat *int) { *seat = (*seat - view.Known.Seat + view.Seat + riichi.Seats) % riichi.Seats }
	for i := range advice.Threats {
		renumber(&advice.Threats[i].Seat)
	}
	for _, option := range advice.Options {
		for i := range option.Parts.Dangers {
			renumber(&option.Parts.Dangers[i].Seat)
		}
	}
	return &advice, err
}

// AdviseRiichi is the advice that a table shows for a view that owes a decision, with seats as the view numbers them.
func AdviseRiichi(ctx context.Context, known *riichi.View, soloBasis string) (RiichiTableAdvice, error) {
	basis, err := readSoloBasis(soloBasis)
	if err != nil {
		return RiichiTableAdvice{}, err
	}
	return adviseRiichi(ctx, known, basis)
}

// InPoints reports whether the advice's values and costs are points, and not useful tiles.
func (a RiichiTableAdvice) InPoints() bool { return a.Basis != byTiles }

// adviseRiichi is for a view that owes a decision.
func adviseRiichi(ctx context.Context, known *riichi.View, soloBasis string) (RiichiTableAdvice, error) {
	coach := tableCoaches.Get().(*tablecoach.Coach)
	defer tableCoaches.Put(coach)
	advice := RiichiTableAdvice{coach.Advise(known, known.Actions()), byValue}
	var err error
	if solocoach.Applies(known) {
		advice.Advice, advice.Basis, err = solocoach.Regrade(ctx, known, advice.Advice, soloBasis)
	}
	return advice, err
}
