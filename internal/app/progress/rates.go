package progress

import (
	"math"
	"strconv"
)

// z is how many standard errors each way hold 95%.
const z = 1.96

// Rate is a share of hands or of games, or a mean.
type Rate struct {
	Name   string    `json:"name"`
	Value  float64   `json:"value"`
	Of     int       `json:"of"`              // the hands, games or wins that it is taken over
	Range  []float64 `json:"range,omitempty"` // a 95% interval, where one is known
	Strong float64   `json:"strong,omitzero"` // the same in 947 hanchan from Tenhou's Houou room
	// Versus is "above" or "below" Strong, or "unclear" while Range holds it.
	Versus string `json:"versus,omitempty"`
}

// Rates say how riichi has gone. A rate with nothing to be taken over is left out.
type Rates struct {
	Hands   []Rate `json:"hands"` // win, deal_in, riichi and call
	MeanWin *Rate  `json:"mean_win,omitempty"`
	Places  []Rate `json:"places"` // place1 to place4
	Place   *Rate  `json:"mean_place,omitempty"`
	Solo    *Rate  `json:"solo_win,omitempty"`
}

func rates(tallies map[string]int64) *Rates {
	r := &Rates{Hands: []Rate{}, Places: []Rate{}}
	if hands := tallies["hands"]; hands > 0 {
		r.Hands = []Rate{
			share("win", tallies["wins"], hands, 0.210), share("deal_in", tallies["deal_ins"], hands, 0.123),
			share("riichi", tallies["riichis"], hands, 0.171), share("call", tallies["calls"], hands, 0.336),
		}
	}
	if wins := tallies["wins"]; wins > 0 {
		r.MeanWin = &Rate{Name: "mean_win", Value: float64(tallies["win_points"]) / float64(wins), Of: int(wins), Strong: 5779}
	}
	if games := tallies["games"]; games > 0 {
		var sum int64
		for place := int64(1); place <= 4; place++ {
			name := "place" + strconv.FormatInt(place, 10)
			r.Places = append(r.Places, share(name, tallies[name], games, 0))
			sum += place * tallies[name]
		}
		r.Place = meanPlace(sum, games)
	}
	if hands := tallies["solo_hands"]; hands > 0 {
		r.Solo = new(share("solo_win", tallies["solo_wins"], hands, 0))
	}
	return r
}

// share has Wilson's interval, which stays wide when a few hands all went one way.
func share(name string, count, of int64, strong float64) Rate {
	n := float64(of)
	p := min(max(float64(count)/n, 0), 1) // An imported file may tally anything.
	middle := (p + z*z/(2*n)) / (1 + z*z/n)
	half := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	low, high := max(0, min(p, middle-half)), min(1, max(p, middle+half))
	rate := Rate{Name: name, Value: p, Of: int(of), Range: []float64{low, high}, Strong: strong}
	switch {
	case strong == 0:
	case low > strong:
		rate.Versus = "above"
	case high < strong:
		rate.Versus = "below"
	default:
		rate.Versus = "unclear"
	}
	return rate
}

// meanPlace takes its spread from four equally likely places, since a few games' own may be none.
func meanPlace(sum, games int64) *Rate {
	const variance = 1.25
	mean, half := float64(sum)/float64(games), z*math.Sqrt(variance/float64(games))
	return &Rate{Name: "mean_place", Value: mean, Of: int(games), Range: []float64{max(1, mean-half), min(4, mean+half)}}
}
