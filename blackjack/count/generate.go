package count

import (
	"cmp"
	"math"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// Generate computes the indices of a system under these rules, from exact values
// on the shoes that its counts stand for, halfway to the cut card. It seeks them
// out to what a Hi-Lo true count of ±10 means. Indices maximise the return, with
// no regard to risk.
func Generate(rules blackjack.Rules, system System) (*Indices, error) {
	if err := system.Check(rules); err != nil {
		return nil, err
	}
	scale := newScale(rules, system)
	curves, err := survey(scale)
	if err != nil {
		return nil, err
	}
	x := &Indices{rules: rules, answers: map[question]answer{}}
	least, most := scale.span()
	var strengths []float64
	for count := least; count <= most; count++ {
		middle := float64(count)
		if system.Balanced(rules) {
			middle += 0.5 // a true count is rounded down
		}
		strengths = append(strengths, scale.strength(middle))
	}
	stakes := scale.stakes()
	for q, c := range curves {
		takes := make([]bool, len(strengths))
		for i, strength := range strengths {
			takes[i] = c.at(strength) > 0
		}
		turn, turns := nearestTurn(takes, strengths)
		if !turns {
			x.answers[q] = answer{always: takes[0]}
			continue
		}
		index := Index{q.row, cardOf(q.up - 1), q.action, least + turn, !takes[turn], 100 * c.gain(stakes)}
		x.answers[q], x.list = answer{index: &index}, append(x.list, index)
	}
	slices.SortFunc(x.list, func(a, b Index) int {
		return cmp.Or(cmp.Compare(b.Gain, a.Gain), cmp.Compare(a.Row.Total, b.Row.Total), cmp.Compare(a.Up, b.Up),
			cmp.Compare(a.Action, b.Action), cmp.Compare(a.Row.Kind, b.Row.Kind))
	})
	return x, nil
}

// nearestTurn finds where the answer changes, and if it does so twice, the place nearer to a full shoe.
func nearestTurn(takes []bool, strengths []float64) (turn int, turns bool) {
	for i := 1; i < len(takes); i++ {
		if takes[i] != takes[i-1] && (!turns || math.Abs(strengths[i]) < math.Abs(strengths[turn])) {
			turn, turns = i, true
		}
	}
	return turn, turns
}

// stations are the strengths at which the shoe is solved.
var stations = [...]float64{-reach, -6, -3, 0, 3, 6, reach}

// curve is what an action gains over the best of those asked about after it, at
// each station, in bets a round: so it allows for how often the question comes up.
type curve [len(stations)]float64

func (c *curve) at(strength float64) float64 {
	i := 1
	for i < len(stations)-1 && stations[i] < strength {
		i++
	}
	return c[i-1] + (c[i]-c[i-1])*(strength-stations[i-1])/(stations[i]-stations[i-1])
}

// gain is what following the curve adds to always playing as off a full shoe, given
// how much is staked at each strength.
func (c *curve) gain(stakes []stake) (gain float64) {
	sign := -math.Copysign(1, c.at(0))
	for _, stake := range stakes {
		gain += stake.bet * max(sign*c.at(stake.strength), 0)
	}
	return gain
}

// stake is the part of the average bet that is made at one strength.
type stake struct{ strength, bet float64 }

// stakes spreads 1-12 over the strengths, which are taken to be normal at each depth of the shoe.
func (s scale) stakes() (stakes []stake) {
	const depths, step, mostBet = 8, 0.25, 12
	size, variance := s.full.size(), s.full.covariance(s.system.Tags, s.system.Tags)/(s.point*s.point)
	for strength := -2.0 * reach; strength <= 2*reach; strength += step {
		chance := 0.0
		for depth := range depths {
			seen := dealt + (size-dealt)*s.rules.Penetration*(float64(depth)+0.5)/depths
			spread := variance * seen / ((size - seen) * (size - 1))
			chance += step * math.Exp(-strength*strength/(2*spread)) / math.Sqrt(2*math.Pi*spread) / depths
		}
		stakes = append(stakes, stake{strength, chance * (1 + (mostBet-1)*rise(strength))})
	}
	return stakes
}
