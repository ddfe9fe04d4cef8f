package main

import "math"

// regression fits weights so that each sum predicts an outcome.
type regression struct {
	sums
	outcomes []outcome
}

// outcome is what was seen, and the known factor in its prediction.
type outcome struct{ seen, factor float64 }

// loss is how badly a sum predicts an outcome, and its slope in the sum.
type loss func(sum float64, o outcome) (loss, slope float64)

// chance is the log loss of predicting factor times the logistic of the sum.
func chance(sum float64, o outcome) (loss, slope float64) {
	s := 1 / (1 + math.Exp(-sum))
	p := o.factor * s
	if o.seen > 0 {
		loss -= o.seen * math.Log(p)
	}
	if o.seen < 1 {
		loss -= (1 - o.seen) * math.Log(1-p)
	}
	return loss, (p - o.seen) * (1 - s) / (1 - p)
}

// rate is the Poisson loss of predicting factor times the exponential of the sum.
func rate(sum float64, o outcome) (loss, slope float64) {
	mean := o.factor * math.Exp(sum)
	return mean - o.seen*sum, mean - o.seen
}

// amount is the squared error of predicting factor times the sum.
func amount(sum float64, o outcome) (loss, slope float64) {
	miss := o.factor*sum - o.seen
	return miss * miss / 2, miss * o.factor
}

// observe stores the open sum with its outcome.
func (r *regression) observe(seen, factor float64) {
	r.keep()
	r.outcomes = append(r.outcomes, outcome{seen, factor})
}

func (r *regression) fit(of loss) {
	r.solve(func(weights, gradient []float64) (total float64) {
		for i, o := range r.outcomes {
			loss, slope := of(r.sum(i, weights), o)
			total += loss
			r.spread(i, slope, gradient)
		}
		return total
	})
}

func oneIf(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
