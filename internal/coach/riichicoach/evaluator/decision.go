package evaluator

import (
	"math"
	"slices"

	"github.com/parlor/parlor/riichi"
)

var (
	// routeWeights are the logarithms of what each route's estimate is multiplied by, by the stage of the hand.
	routeWeights = func() (all [routes]coefficient) {
		for route, name := range routeNames {
			all[route] = staged("route."+name, map[bool]float64{true: 0, false: -0.6}[Route(route) <= Closed])
		}
		return all
	}()
	// The logarithms of the noise's parts: points, a share of the hand's gain, and a share of the loss at stake.
	noiseFloor     = fitted("noise.floor", 2)
	noiseOfGain    = staged("noise.gain", -3)
	noiseOfMelding = fitted("noise.gain.melding", -2)
	noiseOfLoss    = fitted("noise.loss", -1.5)
)

// Decision is a decision's options before the fitted weights are applied, which is what a fit learns from.
type Decision struct {
	terms []term
	// reference is the option that the search alone likes best. Habits move the others' gains relative to its.
	reference int
	stage     stage
	melding   bool    // a call or a kan is among the options
	relief    float64 // what folding at no risk would still cost
}

// term is one option:
//
//	value = routes × exp(habits − the reference's habits) × (1 − risk) + sure − loss − 100 × costs
type term struct {
	Option
	stage   stage
	gains   [routes]float32 // by route
	best    prospect        // of the leading route, as it was estimated
	habits  features        // logarithms of factors of the gain
	costs   features        // in hundreds of points
	certain float64         // points that are not in doubt, as for a win
}

// Index is the number of the option that an action is, or -1. It does not matter whether a discard is the drawn tile.
func (d *Decision) Index(action riichi.Action) int {
	action.Drawn = false
	return slices.IndexFunc(d.terms, func(t term) bool { return t.Action == action })
}

// shares returns each route's part of the hand's gain, and that gain. Routes add
// as squares: a second one helps, but they compete for the same draws.
func (t *term) shares(weights []float64) (shares [routes]float64, gain float64) {
	for route, raw := range t.gains {
		if raw > 0 {
			weighed := float64(raw) * math.Exp(weights[routeWeights[route].at(t.stage)])
			shares[route] = weighed * weighed
			gain += shares[route]
		}
	}
	for route := range shares {
		shares[route] /= max(gain, math.SmallestNonzeroFloat64)
	}
	return shares, math.Sqrt(gain)
}

// valued is a term under some weights.
type valued struct {
	gain, costs float64
	shares      [routes]float64
}

func (t *term) value(v valued) float64 { return v.gain + t.certain - t.Loss - v.costs }

func (d *Decision) values(weights []float64, dst []valued) []valued {
	centre := d.terms[d.reference].habits.dot(weights)
	for i := range d.terms {
		t := &d.terms[i]
		shares, gain := t.shares(weights)
		dst = append(dst, valued{gain * math.Exp(t.habits.dot(weights)-centre) * (1 - t.Risk), 100 * t.costs.dot(weights), shares})
	}
	return dst
}

// Options returns the options under some weights, numbered as by Index.
func (d *Decision) Options(weights []float64) []Option {
	options := make([]Option, len(d.terms))
	for i, v := range d.values(weights, nil) {
		options[i] = d.terms[i].option(v)
		options[i].Value -= d.relief
	}
	return options
}

// option fills in the parts that depend on the weights.
func (t *term) option(v valued) Option {
	o := t.Option
	o.Value, o.Gain, o.Later = t.value(v), v.gain+t.certain, v.costs
	if t.certain == 0 {
		o.Win = float64(t.best.win) * (1 - t.Risk)
	}
	return o
}

// noiseParts returns the coefficients of the noise, and the points that each gives.
func (d *Decision) noiseParts(weights []float64) ([3]coefficient, [3]float64) {
	ofGain, loss := noiseOfGain.at(d.stage), 0.0
	if d.melding {
		ofGain = noiseOfMelding
	}
	for i := range d.terms {
		loss += d.terms[i].Loss / float64(len(d.terms))
	}
	gain := float64(d.terms[d.reference].best.gain)
	return [3]coefficient{noiseFloor, ofGain, noiseOfLoss},
		[3]float64{math.Exp(weights[noiseFloor]), math.Exp(weights[ofGain]) * gain, math.Exp(weights[noiseOfLoss]) * loss}
}

func (d *Decision) noise(weights []float64) float64 {
	_, parts := d.noiseParts(weights)
	return parts[0] + parts[1] + parts[2]
}

// Best returns the option with the highest value under some weights.
func (d *Decision) Best(weights []float64) int {
	best, most := 0, math.Inf(-1)
	for i, v := range d.values(weights, nil) {
		if value := d.terms[i].value(v); value > most {
			best, most = i, value
		}
	}
	return best
}
