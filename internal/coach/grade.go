// Package coach holds what the coaches of both games share: the grades.
package coach

// Grade says how much a decision cost.
type Grade string

// The grades, from no cost upwards.
const (
	Best       Grade = "best"
	Fine       Grade = "fine"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// Steps are a game's costs at which each grade begins. Up to Tie, a cost is no cost.
type Steps struct {
	Tie        float64 `json:"-"`
	Inaccuracy float64 `json:"inaccuracy"`
	Mistake    float64 `json:"mistake"`
	Blunder    float64 `json:"blunder"`
}

// Grade grades a cost.
func (s Steps) Grade(cost float64) Grade {
	switch {
	case cost <= s.Tie:
		return Best
	case cost < s.Inaccuracy:
		return Fine
	case cost < s.Mistake:
		return Inaccuracy
	case cost < s.Blunder:
		return Mistake
	}
	return Blunder
}
