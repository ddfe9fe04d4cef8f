package evaluator

import (
	_ "embed"
	"encoding/json"
	"sync"
)

// coefficient is an index into the weights.
type coefficient uint16

// stage is how near a hand is, since most habits of good players change with it:
// 0 is near (tenpai or 1-shanten), 1 middle (2-shanten) and 2 far.
type stage uint16

func stageOf(shanten int) stage { return stage(min(max(shanten, 1), 3) - 1) }

// at is a staged coefficient's index for one stage.
func (c coefficient) at(s stage) coefficient { return c + coefficient(s) }

// Coefficient is one fitted number, and where a fit starts it from.
type Coefficient struct {
	Name  string
	Start float64
}

var coefficients []Coefficient

// Coefficients lists the fitted numbers in the order of Weights.
func Coefficients() []Coefficient { return coefficients }

func fitted(name string, start float64) coefficient {
	coefficients = append(coefficients, Coefficient{name, start})
	return coefficient(len(coefficients) - 1)
}

// staged declares one coefficient for each stage.
func staged(name string, start float64) coefficient {
	first := fitted(name+".near", start)
	fitted(name+".middle", start)
	fitted(name+".far", start)
	return first
}

//go:embed weights.json
var weightsFile []byte

// Weights returns the fitted values, which must not be changed.
var Weights = sync.OnceValue(func() []float64 {
	var byName map[string]float64
	if err := json.Unmarshal(weightsFile, &byName); err != nil {
		panic("evaluator: weights.json: " + err.Error())
	}
	weights := make([]float64, len(coefficients))
	for i, c := range coefficients {
		weight, ok := byName[c.Name]
		if weights[i] = weight; !ok {
			weights[i] = c.Start
		}
	}
	return weights
})

// feature is an amount that one coefficient multiplies.
type feature struct {
	coefficient coefficient
	amount      float32
}

type features []feature

func (f *features) add(c coefficient, amount float64) {
	if amount != 0 {
		*f = append(*f, feature{c, float32(amount)})
	}
}

func (f *features) flag(c coefficient, holds bool) {
	if holds {
		f.add(c, 1)
	}
}

func (f features) dot(weights []float64) (sum float64) {
	for _, one := range f {
		sum += weights[one.coefficient] * float64(one.amount)
	}
	return sum
}

func (f features) accumulate(gradient []float64, by float64) {
	for _, one := range f {
		gradient[one.coefficient] += by * float64(one.amount)
	}
}
