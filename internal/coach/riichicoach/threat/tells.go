package threat

import "math"

// Tells adds up the evidence for one estimate.
type Tells struct {
	Sum    float64
	Record bool // keep the Terms too, for fitting
	Terms  []Term
}

// Term is one tell: a field of the Model, and the amount that it multiplies.
type Term struct {
	Weight *float64
	Amount float64
}

func (t *Tells) add(weight *float64, amount float64) {
	t.Sum += *weight * amount
	if t.Record {
		t.Terms = append(t.Terms, Term{weight, amount})
	}
}

func (t *Tells) when(weight *float64, seen bool) {
	if seen {
		t.add(weight, 1)
	}
}

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// logit is the log-odds of a chance, kept finite at 0 and 1.
func logit(chance float64) float64 {
	const margin = 1e-3
	return math.Log((chance + margin) / (1 - chance + margin))
}
