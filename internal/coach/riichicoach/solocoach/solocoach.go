// Package solocoach grades a solo game's discards by useful tiles or by the odds, in the table coach's terms.
package solocoach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/tile"
)

// The bases of a grade.
const (
	ByTiles = "tiles"
	ByOdds  = "odds"
)

// soloNodes bounds a search of the odds, so that a grade comes while the move is still in mind.
const soloNodes = 60_000

// Applies reports whether a solo decision is only about which tile to discard.
// Wins, kans and claims change more than a count of tiles can show.
func Applies(known *riichi.View) bool {
	actions := known.Actions()
	isOther := func(a riichi.Action) bool { return a.Kind != riichi.Discard && a.Kind != riichi.Riichi }
	return known.Rules.Length.IsSolo() && len(actions) > 1 && !slices.ContainsFunc(actions, isOther)
}

// soloDraws is how many more tiles the seat will draw, if nobody calls.
func soloDraws(known *riichi.View) int {
	if known.Rules.Length == riichi.SoloAlone {
		return known.TilesLeft
	}
	return known.TilesLeft / riichi.Seats
}

func positionOf(known *riichi.View) riichicoach.Position {
	p := riichicoach.Position{Hand: known.Hand(), Indicators: known.Indicators, Seat: known.Round.SeatWind(known.Seat), Round: known.Round.Wind()}
	for _, meld := range known.Me().Melds {
		p.Melds = append(p.Melds, meld.Meld)
	}
	for _, player := range known.Players {
		for _, discard := range player.River {
			if !discard.Called {
				p.Seen = append(p.Seen, discard.Tile)
			}
		}
	}
	return p
}

// soloTurn is the analysis of a turn's discards.
type soloTurn struct {
	basis    string
	discards []riichicoach.Discard // the legal ones, best first
	reason   message.Message       // for the best
}

// Regrade regrades the table coach's options by the analysis of `riichi discard`. With no win left to
// hope for, it counts tiles. Riichi is graded as its discard is, and listed first where the coach prefers it.
func Regrade(ctx context.Context, known *riichi.View, advice tablecoach.Advice, basis string) (_ tablecoach.Advice, used string, _ error) {
	turn, err := analyseSoloTurn(ctx, known, basis)
	if err != nil {
		return advice, "", err
	}
	advice.Steps, advice.Placement = turn.steps(), false
	advice.Noise = int(advice.Steps.Tie)
	slices.SortStableFunc(advice.Options, func(a, b tablecoach.Option) int {
		return cmp.Compare(turn.rank(a.Action.Tile), turn.rank(b.Action.Tile))
	})
	for i := range advice.Options {
		o := &advice.Options[i]
		d := turn.discards[turn.rank(o.Action.Tile)]
		o.Value = turn.value(d)
		o.Cost = max(0, turn.value(turn.discards[0])-o.Value)
		o.Grade = advice.Steps.Grade(float64(o.Cost))
		o.Codes, o.Reason = turn.explain(d)
		o.Parts.Win, o.Parts.Points, o.Parts.Later = 0, 0, 0
		if turn.basis == ByOdds && *d.Win > 0 {
			o.Parts.Win, o.Parts.Points = *d.Win, int(math.Round(*d.Points / *d.Win))
		}
	}
	return advice, turn.basis, nil
}

func analyseSoloTurn(ctx context.Context, known *riichi.View, basis string) (soloTurn, error) {
	if soloDraws(known) == 0 {
		basis = ByTiles
	}
	analyse := func(p riichicoach.Position) (riichicoach.Advice, error) {
		analysis, err := riichicoach.Advise(p)
		if err == nil && basis == ByOdds {
			err = analysis.AddOdds(ctx, p, odds.Options{Draws: soloDraws(known), Nodes: soloNodes})
		}
		return analysis, err
	}
	analysis, err := analyse(positionOf(known))
	if err != nil {
		return soloTurn{}, err
	}
	turn := soloTurn{basis: basis, reason: analysis.Reason}
	for _, d := range analysis.Discards {
		if slices.ContainsFunc(known.Actions(), func(a riichi.Action) bool { return a.Tile.String() == *d.Tile }) {
			turn.discards = append(turn.discards, d)
		}
	}
	best := turn.discards[0]
	if basis == ByOdds && (turn.value(best) == 0 || stepsBackOnAGuess(analysis)) {
		return analyseSoloTurn(ctx, known, ByTiles)
	}
	if best.Tile != analysis.Discards[0].Tile || analysis.Shanten < 0 {
		turn.reason = message.New("riichi.reason.discard", "tile", discardName(best), "n", best.Count)
	}
	// The analysis lets a plain five stand for a red one, so the hand that is left without the red one is asked about apart.
	for _, action := range known.Actions() {
		if name := action.Tile.String(); turn.rank(name) < 0 {
			p := positionOf(known)
			p.Hand, p.Seen = slices.DeleteFunc(p.Hand, func(t tile.Tile) bool { return t == action.Tile }), append(p.Seen, action.Tile)
			left, err := analyse(p)
			if err != nil {
				return soloTurn{}, err
			}
			left.Discards[0].Tile = &name
			turn.discards = append(turn.discards, left.Discards[0])
		}
	}
	slices.SortStableFunc(turn.discards[1:], func(a, b riichicoach.Discard) int { return cmp.Compare(turn.value(b), turn.value(a)) })
	return turn, nil
}

// stepsBackOnAGuess reports whether the odds favour a step back in shanten only by their roughest
// estimates, which are no ground for marking down a plain discard.
func stepsBackOnAGuess(analysis riichicoach.Advice) bool {
	seemsBetter := func(d riichicoach.Discard) bool { return *d.Points > *analysis.Discards[0].Points }
	return analysis.Search.Bound == odds.WidestOnly.String() && slices.ContainsFunc(analysis.Discards, seemsBetter)
}

func discardName(d riichicoach.Discard) message.Message {
	t, _ := tile.ParseOne(*d.Tile) // The coach wrote it.
	return tablecoach.Describe(riichi.Action{Kind: riichi.Discard, Tile: t})
}

func (t soloTurn) rank(name string) int {
	return slices.IndexFunc(t.discards, func(d riichicoach.Discard) bool { return *d.Tile == name })
}

// value is expected points, or useful tiles. A step back in shanten has none that count.
func (t soloTurn) value(d riichicoach.Discard) int {
	switch {
	case t.basis == ByOdds:
		return int(math.Round(*d.Points))
	case d.Shanten > t.discards[0].Shanten:
		return 0
	}
	return d.Count
}

// steps are shares of the best value, since four tiles matter more to a narrow hand than to a wide one.
func (t soloTurn) steps() coach.Steps {
	best := float64(t.value(t.discards[0]))
	share := func(x float64) float64 { return max(1, math.Ceil(best*x)) }
	if t.basis == ByOdds {
		return coach.Steps{Tie: math.Floor(best * 0.01), Inaccuracy: share(0.05), Mistake: share(0.15), Blunder: share(0.4)}
	}
	return coach.Steps{Inaccuracy: share(0.1), Mistake: share(0.25), Blunder: share(0.6)}
}

// explain says why the best discard is best, or how another falls short of it.
func (t soloTurn) explain(d riichicoach.Discard) ([]tablecoach.Code, message.Message) {
	best := t.discards[0]
	say := func(code tablecoach.Code, id string, figures ...any) ([]tablecoach.Code, message.Message) {
		return []tablecoach.Code{code}, message.New(id, append(figures, "tile", discardName(best), "other", discardName(d))...)
	}
	switch tied := t.value(d) >= t.value(best); {
	case tied && t.basis == ByOdds:
		return []tablecoach.Code{tablecoach.Valuable}, t.reason
	case tied:
		return []tablecoach.Code{tablecoach.Wider}, t.reason
	case t.basis == ByOdds:
		return say(tablecoach.Valuable, "mahjong.solo.odds", "points", t.value(best), "win", *best.Win, "other_points", t.value(d), "other_win", *d.Win)
	case d.Shanten > best.Shanten:
		return say(tablecoach.Closer, "mahjong.solo.step_back", "n", best.Count, "shanten", d.Shanten)
	}
	return say(tablecoach.Wider, "mahjong.solo.narrower", "n", best.Count, "count", d.Count)
}
