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

func logistic(logOdds float64) float64 { return 1 / (1 + quickExp(-logOdds)) }

// logit is the log-odds of a chance, kept finite at 0 and 1.
func logit(chance float64) float64 {
	const margin = 1e-3
	return math.Log((chance + margin) / (1 - chance + margin))
}

// quickExp is math.Exp to five digits, for x between -700 and 700. Reading a
// table needs some 400 of them, which would otherwise be most of its time.
func quickExp(x float64) float64 {
	const bias, mantissaBits = 1023, 52
	exponent := int(x*math.Log2E + (bias + 0.5))
	r := x - float64(exponent-bias)*math.Ln2
	square := r * r
	series := (1 + r) + square*(1.0/2+r*(1.0/6)) + square*square*(1.0/24+r*(1.0/120))
	return series * math.Float64frombits(uint64(exponent)<<mantissaBits)
}
