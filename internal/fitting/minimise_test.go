package fitting

import (
	"math"
	"testing"
)

func TestMinimiseFollowsACurvedValley(t *testing.T) {
	weights := []float64{-1.2, 1}
	Minimise(weights, func(w, gradient []float64) float64 {
		along, across := 1-w[0], w[1]-w[0]*w[0]
		gradient[0] += -2*along - 400*w[0]*across
		gradient[1] += 200 * across
		return along*along + 100*across*across
	}, 200)
	if math.Abs(weights[0]-1) > 1e-4 || math.Abs(weights[1]-1) > 1e-4 {
		t.Errorf("stopped at %v, want 1 1", weights)
	}
}

func TestMinimiseStepsBackFromWhereTheObjectiveIsUndefined(t *testing.T) {
	weights := []float64{0.5}
	Minimise(weights, func(w, gradient []float64) float64 {
		gradient[0] += 10 - 1/w[0]
		return 10*w[0] - math.Log(w[0])
	}, 50)
	if math.Abs(weights[0]-0.1) > 1e-4 {
		t.Errorf("stopped at %v, want 0.1", weights)
	}
}

func TestMinimiseStaysAtAMinimum(t *testing.T) {
	weights := []float64{0}
	Minimise(weights, func(w, gradient []float64) float64 {
		gradient[0] += 2 * w[0]
		return w[0] * w[0]
	}, 10)
	if weights[0] != 0 {
		t.Errorf("moved to %v", weights)
	}
}
