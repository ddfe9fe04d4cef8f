package count

import (
	"math"

	"github.com/parlor/parlor/blackjack"
)

// reach is the strength, either way, out to which indices are sought.
const reach = 10

// scale converts one system's counts into strengths. A strength is the Hi-Lo
// true count that is as many standard deviations from a full shoe.
type scale struct {
	rules  blackjack.Rules
	system System
	full   shoe
	point  float64 // how far one point of strength lowers the mean tag of the unseen cards
}

func newScale(rules blackjack.Rules, system System) scale {
	const hiLoVariance = 40.0 / deckSize
	full := fullShoe(rules)
	return scale{rules, system, full, math.Sqrt(full.covariance(system.Tags, system.Tags)/hiLoVariance) / deckSize}
}

// meanTag is the mean tag of the unseen cards at a strength.
func (s scale) meanTag(strength float64) float64 {
	return s.full.mean(s.system.Tags) - strength*s.point
}

// strength is what a count stands for. A running count means more the later it
// comes, so it is averaged over the depths of the shoe by how often it comes at each.
func (s scale) strength(count float64) float64 {
	if s.system.Balanced(s.rules) {
		return count / deckSize / s.point
	}
	size, tags := s.full.size(), s.system.Tags
	start, drift, variance := s.system.Running(s.rules, nil), s.full.mean(tags), s.full.covariance(tags, tags)
	const firstDecision = 3 // cards seen by then
	deepest := max(size*s.rules.Penetration, 2*firstDecision)
	var sum, weights float64
	for seen := float64(firstDecision); seen <= deepest; seen++ {
		excess, spread := count-start-drift*seen, variance*seen*(size-seen)/(size-1)
		weight := math.Exp(-excess*excess/(2*spread))/math.Sqrt(spread) + math.SmallestNonzeroFloat64
		sum, weights = sum+weight*excess/(size-seen), weights+weight
	}
	return sum / weights / s.point
}

// span is the counts that lie within reach, or that a shoe can give if those are fewer.
func (s scale) span() (least, most int) {
	start := int(s.system.Running(s.rules, nil))
	var up, down float64
	for i, tag := range s.system.Tags {
		up, down = up+s.full[i]*max(tag, 0), down+s.full[i]*min(tag, 0)
	}
	if s.system.Balanced(s.rules) {
		most = int(reach*s.point*deckSize + 1e-9)
		return -most, most
	}
	for least = start; least > start+int(down) && s.strength(float64(least-1)) >= -reach; {
		least--
	}
	for most = start; most < start+int(up) && s.strength(float64(most+1)) <= reach; {
		most++
	}
	return least, most
}
