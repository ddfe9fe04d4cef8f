package evaluator

import "math"

// A strong player mostly weighs what the model does, and sometimes knows better
// or worse. Each mood has its share of choices, and multiplies the noise.
var moods = [...]struct{ share, blur float64 }{{0.7, 0.6}, {0.28, 2}, {0.02, 20}}

// mostOptions is above the 28 discards with and without riichi, and a hand's kans.
const mostOptions = 40

// Surprise is minus the logarithm of the chance that a strong player takes that
// option, if an option gets exponentially rarer with what it costs, in units of
// noise. It adds its own gradient to gradient.
func (d *Decision) Surprise(weights, gradient []float64, played int) float64 {
	var buffer [mostOptions]valued
	var behind, pull [mostOptions]float64 // in units of noise; and the likelihood's slope against that
	values, noise := d.values(weights, buffer[:0]), d.noise(weights)
	most := math.Inf(-1)
	for i, v := range values {
		most = max(most, d.terms[i].value(v))
	}
	for i, v := range values {
		behind[i] = (d.terms[i].value(v) - most) / noise
	}
	likelihood := math.SmallestNonzeroFloat32
	for _, mood := range moods {
		var odds [mostOptions]float64
		total := 0.0
		for i := range values {
			odds[i] = math.Exp(behind[i] / mood.blur)
			total += odds[i]
		}
		chance := mood.share * odds[played] / total
		likelihood += chance
		pull[played] += chance / mood.blur
		for i := range values {
			pull[i] -= chance / mood.blur * odds[i] / total
		}
	}

	byNoise, byCentre := 0.0, 0.0
	for i, v := range values {
		t, by := &d.terms[i], -pull[i]/likelihood/noise
		byNoise -= by * behind[i]
		byCentre -= by * v.gain
		t.habits.accumulate(gradient, by*v.gain)
		t.costs.accumulate(gradient, -100*by)
		for route, share := range v.shares {
			gradient[routeWeights[route].at(t.stage)] += by * v.gain * share
		}
	}
	d.terms[d.reference].habits.accumulate(gradient, byCentre)
	parts, points := d.noiseParts(weights)
	for i, c := range parts {
		gradient[c] += byNoise * points[i]
	}
	return -math.Log(likelihood)
}
