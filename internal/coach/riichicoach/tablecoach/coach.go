package tablecoach

import (
	"math"
	"slices"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// steps are set from the costs of strong players' moves; docs/riichi-review.md gives the shares.
var steps = coach.Steps{Inaccuracy: 150, Mistake: 500, Blunder: 1500}

// Coach keeps memory between decisions, which never changes its advice. Its
// zero value is ready. It is not safe for concurrent use.
type Coach struct {
	evaluator evaluator.Evaluator
}

// decision is a view and its options, each tile once.
type decision struct {
	view *riichi.View
	evaluator.Evaluation
}

// Advise explains the actions, which must be some of the view's, and not none.
func (c *Coach) Advise(view *riichi.View, actions []riichi.Action) Advice {
	alsoDrawn := func(a riichi.Action) bool {
		return !a.Drawn && slices.Contains(actions, riichi.Action{Kind: a.Kind, Tile: a.Tile, Drawn: true})
	}
	d := decision{view, c.evaluator.Evaluate(view, slices.DeleteFunc(slices.Clone(actions), alsoDrawn))}
	return d.advice()
}

func (d *decision) advice() Advice {
	advice := Advice{Noise: whole(d.Noise), Steps: steps, Placement: d.Placement, Threats: []Threat{}}
	advice.Steps.Tie = float64(advice.Noise)
	for _, seat := range d.opponents() {
		o := &d.Threats.Opponents[seat]
		advice.Threats = append(advice.Threats, Threat{seat, d.inRiichi(seat), chance(o.Tenpai), whole(o.Points)})
	}
	best := &d.Options[0]
	for i := range d.Options {
		o := &d.Options[i]
		option := Option{Action: ActionOf(o.Action), Value: whole(o.Value), Cost: d.cost(o), Parts: d.parts(o)}
		if option.Grade = advice.Steps.Grade(float64(option.Cost)); isCall(o.Action) {
			option.Then = o.Then.String()
		}
		if o == best {
			o = d.rival()
		}
		reasons := comparison{d, best, o}.reasons()
		for _, r := range reasons {
			if !slices.Contains(option.Codes, r.code) {
				option.Codes = append(option.Codes, r.code)
			}
		}
		option.Reason = reasons[0].text
		advice.Options = append(advice.Options, option)
	}
	return advice
}

func (d *decision) cost(o *evaluator.Option) int { return whole(d.Options[0].Value) - whole(o.Value) }

func (d *decision) isClose(o *evaluator.Option) bool { return d.cost(o) <= whole(d.Noise) }

// rival is what a player would most likely do instead of the best option, or that one if there is no other.
func (d *decision) rival() *evaluator.Option {
	best := &d.Options[0]
	for _, tempts := range []func(*evaluator.Option) bool{
		func(o *evaluator.Option) bool { return o.Action.Kind != best.Action.Kind && !isDiscard(best.Action) },
		func(o *evaluator.Option) bool { return o.Action.Kind != best.Action.Kind && o.Shanten <= best.Shanten },
		func(o *evaluator.Option) bool { return o.Shanten < best.Shanten && !d.isClose(o) },
		func(o *evaluator.Option) bool { return best.Risk-o.Risk >= boldRisk && !d.isClose(o) },
		func(o *evaluator.Option) bool { return !d.isClose(o) },
		func(*evaluator.Option) bool { return true },
	} {
		for i := 1; i < len(d.Options); i++ {
			if tempts(&d.Options[i]) {
				return &d.Options[i]
			}
		}
	}
	return best
}

func (d *decision) parts(o *evaluator.Option) Parts {
	parts := Parts{
		Win: chance(o.Win), Points: whole(o.Points), Risk: chance(o.Risk), Loss: whole(o.Loss), Later: whole(o.Later),
		Shanten: o.Shanten, Width: o.Width, NoYaku: o.NoYaku, Furiten: o.Furiten, Dangers: []Danger{}, Useful: []Useful{},
	}
	unseen := d.view.Unseen()
	for kind := range o.Effective.All() {
		parts.Useful = append(parts.Useful, Useful{kind.String(), int(unseen[kind])})
	}
	if isDiscard(o.Action) || isCall(o.Action) {
		for _, seat := range d.opponents() {
			risk, _ := d.Threats.RiskTo(seat, discarded(o))
			parts.Dangers = append(parts.Dangers, Danger{seat, chance(risk), d.Threats.Safety(seat, discarded(o).Kind()).Reason.String()})
		}
	}
	if !isWin(o.Action) && o.Action.Kind != riichi.NineTerminals {
		parts.Route = d.route(o)
		parts.Heading = heading(parts.Route)
	}
	return parts
}

func heading(route string) message.Message { return message.New("advice.route." + route) }

// opponents lists the other seats in turn order.
func (d *decision) opponents() []int {
	if d.view.Rules.Length.IsSolo() {
		return nil
	}
	me := d.view.Seat
	return []int{(me + 1) % riichi.Seats, (me + 2) % riichi.Seats, (me + 3) % riichi.Seats}
}

func (d *decision) inRiichi(seat int) bool { return d.view.Players[seat].Riichi != riichi.NoRiichi }

func whole(points float64) int { return int(math.Round(points)) }

// chance drops the digits that mean nothing.
func chance(x float64) float64 { return math.Round(x*1e5) / 1e5 }
