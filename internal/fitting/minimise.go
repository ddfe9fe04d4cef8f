// Package fitting finds the coefficients that best explain recorded games.
package fitting

import (
	"math"
	"slices"
)

const (
	remembered = 20    // moves that the estimate of curvature is made from
	halvings   = 40    // of a step, before no lower point is taken to exist
	sufficient = 1e-4  // share of the promised fall that a step must deliver
	settled    = 1e-10 // a relative fall smaller than this ends the search
)

// Minimise moves weights towards a minimum of a smooth objective, by at most so
// many steps of L-BFGS. The objective returns its value and adds its gradient to
// a slice that arrives zeroed. The same input always gives the same weights.
func Minimise(weights []float64, objective func(weights, gradient []float64) float64, steps int) {
	n := len(weights)
	gradient, trial, trialGradient := make([]float64, n), make([]float64, n), make([]float64, n)
	value := objective(weights, gradient)
	var history []move
	for range steps {
		direction := descent(gradient, history)
		slope := dot(direction, gradient)
		if !(slope < 0) {
			return
		}
		lower, found := 0.0, false
		for i, length := 0, 1.0; i < halvings && !found; i, length = i+1, length/2 {
			copy(trial, weights)
			addScaled(trial, length, direction)
			clear(trialGradient)
			lower = objective(trial, trialGradient)
			found = lower <= value+sufficient*length*slope
		}
		if !found {
			return
		}
		latest := move{step: difference(trial, weights), change: difference(trialGradient, gradient)}
		if latest.curvature = dot(latest.step, latest.change); latest.curvature > 0 {
			history = append(history[max(0, len(history)+1-remembered):], latest)
		} else {
			history = nil
		}
		copy(weights, trial)
		copy(gradient, trialGradient)
		if value-lower <= settled*math.Abs(value) {
			return
		}
		value = lower
	}
}

// move is a step that was taken, and what it did to the gradient.
type move struct {
	step, change []float64
	curvature    float64
}

// descent is the Newton step under the curvature that the history implies, or
// a unit step downhill if there is no history.
func descent(gradient []float64, history []move) []float64 {
	direction, shares := slices.Clone(gradient), make([]float64, len(history))
	for i, m := range slices.Backward(history) {
		shares[i] = dot(m.step, direction) / m.curvature
		addScaled(direction, -shares[i], m.change)
	}
	scale := 1 / math.Sqrt(dot(gradient, gradient))
	if len(history) > 0 {
		last := history[len(history)-1]
		scale = last.curvature / dot(last.change, last.change)
	}
	for i := range direction {
		direction[i] *= -scale
	}
	for i, m := range history {
		addScaled(direction, -shares[i]-dot(m.change, direction)/m.curvature, m.step)
	}
	return direction
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addScaled(to []float64, scale float64, from []float64) {
	for i := range to {
		to[i] += scale * from[i]
	}
}

func difference(a, b []float64) []float64 {
	result := slices.Clone(a)
	addScaled(result, -1, b)
	return result
}
