// Package fsrs models how a memory fades and what a review does to it, by the formulas and default
// weights of FSRS-6, the Free Spaced Repetition Scheduler of Jarrett Ye and the open-spaced-repetition project.
// Times are in days.
package fsrs

import "math"

// Rating is how well something was recalled.
type Rating int

// The ratings, numbered as the formulas need them.
const (
	Again Rating = iota + 1
	Hard
	Good
	Easy
)

// Memory is the state of one card. Its zero value is a card never reviewed.
type Memory struct {
	Stability  float64 // the days after which recall has fallen to 90%
	Difficulty float64 // from 1 to 10
}

// w holds the weights under their published numbers.
var w = [21]float64{
	0.212, 1.2931, 2.3065, 8.2956, // first stability, by rating
	6.4133, 0.8334, 3.0194, 0.001, // difficulty
	1.8722, 0.1666, 0.796, // stability after recall
	1.4835, 0.0614, 0.2629, 1.6483, // stability after forgetting
	0.6014, 1.8729, // Hard and Easy
	0.5425, 0.0912, 0.0658, // a second review in one day
	0.1542, // the forgetting curve
}

// The limits of stability and of an interval.
const (
	shortest = 0.001
	longest  = 36500
)

// stretch is how far along the forgetting curve a chance of recall lies.
func stretch(recall float64) float64 { return math.Pow(recall, -1/w[20]) - 1 }

// Recall is the chance of remembering, so many days after the last review.
func (m Memory) Recall(days float64) float64 {
	return math.Pow(1+stretch(0.9)*days/m.Stability, -w[20])
}

// Interval is the whole days, at least one, until the chance of remembering falls to retention.
func (m Memory) Interval(retention float64) int {
	return int(clamp(math.Round(m.Stability*stretch(retention)/stretch(0.9)), 1, longest))
}

// Review is the memory after a review, so many days after the last.
func (m Memory) Review(days float64, rating Rating) Memory {
	if !(m.Stability > 0) {
		return Memory{w[rating-1], clamp(firstDifficulty(rating), 1, 10)}
	}
	m = Memory{clamp(m.Stability, shortest, longest), clamp(m.Difficulty, 1, 10)} // It may have been imported.
	var stability float64
	switch {
	case days < 1:
		stability = m.repeated(rating)
	case rating == Again:
		stability = m.forgotten(m.Recall(days))
	default:
		stability = m.recalled(m.Recall(days), rating)
	}
	moved := m.Difficulty - w[6]*float64(rating-Good)*(10-m.Difficulty)/9
	return Memory{clamp(stability, shortest, longest), clamp(moved+w[7]*(firstDifficulty(Easy)-moved), 1, 10)}
}

func firstDifficulty(rating Rating) float64 { return w[4] + 1 - math.Exp(w[5]*float64(rating-1)) }

func (m Memory) repeated(rating Rating) float64 {
	growth := math.Exp(w[17]*(float64(rating-Good)+w[18])) / math.Pow(m.Stability, w[19])
	if rating >= Good {
		growth = max(growth, 1)
	}
	return m.Stability * growth
}

func (m Memory) forgotten(recall float64) float64 {
	left := w[11] / math.Pow(m.Difficulty, w[12]) * (math.Pow(m.Stability+1, w[13]) - 1) * math.Exp(w[14]*(1-recall))
	return min(left, m.Stability/math.Exp(w[17]*w[18]))
}

func (m Memory) recalled(recall float64, rating Rating) float64 {
	ease := [...]float64{Hard: w[15], Good: 1, Easy: w[16]}[rating]
	return m.Stability * (1 + ease*math.Exp(w[8])*(11-m.Difficulty)/math.Pow(m.Stability, w[9])*math.Expm1(w[10]*(1-recall)))
}

func clamp(x, least, most float64) float64 { return min(max(x, least), most) }
