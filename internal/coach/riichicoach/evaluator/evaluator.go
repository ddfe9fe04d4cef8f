// Package evaluator values every option of a riichi decision in expected
// points, from one seat's view alone. It is the coach, and the strongest bot.
//
// Its figures are estimates. Its work is limited by nodes and never by the
// clock, so the same view always gets the same answer.
package evaluator

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Evaluator keeps memory between decisions. Its zero value is ready. It is not safe for concurrent use.
type Evaluator struct {
	view    *riichi.View
	threats threat.Table
	stakes  stakes
	horizon horizon
	dora    tile.Counts // how many times each kind counts
	values  tile.Counts // the han that a triplet of each honour gives this seat

	graph handgraph.Graph
	nodes []nodeLines
}

// Evaluation is a decision, weighed.
type Evaluation struct {
	Options []Option // one for each action, best first
	// Noise is the difference in Value below which the model cannot tell options
	// apart: strong players take the lower one more than a quarter of the time.
	Noise   float64
	Threats threat.Table
	// Placement says that the standings, in the last hands, bend what points are worth.
	Placement bool
}

// Option is an action and the parts of its value. Amounts are points, as the standings weigh them.
type Option struct {
	Action riichi.Action
	Then   tile.Tile // the discard that would follow a chi or a pon
	// Value is what the seat expects of this hand: Gain, less Loss, Later and what
	// it pays for others' wins and for being noten.
	Value float64
	Gain  float64 // from winning, or from being tenpai at a draw
	Loss  float64 // from dealing in with this discard
	Later float64 // from later discards, whether pushing or folding, and from a riichi deposit

	Win    float64 // the chance to win the hand
	Points float64 // the mean value of that win, in plain points with sticks and honba
	Risk   float64 // the chance that this discard deals in

	Shanten   int      // afterwards; -1 for a win
	Effective tile.Set // the kinds that then lower Shanten
	Width     int      // their unseen copies
	Route     Route    // the most promising way to a win, which Win and Points describe
	NoYaku    bool     // the hand is then open with no yaku in prospect, or tenpai with none to ron on
	Furiten   bool     // it is then tenpai on a tile in its own river
}

// Evaluate weighs the actions, which must be some of the view's, and not none.
func (e *Evaluator) Evaluate(view *riichi.View, actions []riichi.Action) Evaluation {
	d, weights := e.Weigh(view, actions), Weights()
	options := d.Options(weights)
	evaluation := Evaluation{Noise: d.noise(weights), Threats: e.threats, Placement: e.stakes.bent}
	for _, action := range actions {
		option := options[d.Index(action)]
		option.Action = action
		evaluation.Options = append(evaluation.Options, option)
	}
	// A win is always taken, so nothing may be shown as worth more.
	if at := slices.IndexFunc(evaluation.Options, func(o Option) bool { return o.Shanten < 0 }); at >= 0 {
		for i := range evaluation.Options {
			evaluation.Options[i].Value = min(evaluation.Options[i].Value, evaluation.Options[at].Value)
		}
	}
	slices.SortStableFunc(evaluation.Options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.Shanten, b.Shanten))
	})
	return evaluation
}

// read takes in what is the same for every option.
func (e *Evaluator) read(view *riichi.View) {
	e.view, e.threats = view, threat.Read(view)
	e.dora, e.values = tile.Counts{}, tile.Counts{tile.White: 1, tile.Green: 1, tile.Red: 1}
	for _, indicator := range view.Indicators {
		e.dora[indicator.Dora()]++
	}
	e.values[view.Round.Wind()]++
	e.values[view.Round.SeatWind(view.Seat)]++
	e.stakes.read(view)
	e.horizon.read(view, &e.threats, &e.stakes)
}
