package evaluator

import (
	"math"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
)

const (
	mostHan = 13
	// typicalWin is the amount, in points, at which worth is scaled to equal points.
	typicalWin = 5200
	// placesPerPoint keeps points worth a little when no place can change.
	placesPerPoint = 2e-5
	// dealersEdge is what one more deal is worth, in points.
	dealersEdge = 500
)

// stakes turns points into what they are worth to the seat's final place. Early
// in a game the two are nearly the same.
type stakes struct {
	standing  riichi.Standing
	seat      int
	rules     score.Rules
	solo      bool
	handsLeft float64 // after this one
	place     float64 // expected, as things stand
	slope     float64 // places for each point
	bent      bool

	loss   [riichi.Seats]float64 // the worth of a point paid to each seat
	paying float64               // their mean
	prizes [mostHan + 1][len(fuSteps)][2]prize
}

// prize is a win: what it is worth, and its plain points.
type prize struct{ worth, points float32 }

var fuSteps = [...]int{20, 25, 30, 40, 50}

func (s *stakes) read(view *riichi.View) {
	*s = stakes{standing: view.Standing, seat: view.Seat, rules: view.Rules.Scoring, solo: view.Rules.Length.IsSolo()}
	s.handsLeft = float64(max(0, view.Rules.Length.LastRound()-view.Round))
	// The rest of this hand is as uncertain as most of another.
	s.place = s.expectedPlace([riichi.Seats]float64{}, s.handsLeft+0.6)
	var gained, lost [riichi.Seats]float64
	for other := range riichi.Seats {
		if other != s.seat {
			gained[other] = s.place - s.expectedPlace(s.transfer(other, typicalWin), s.handsLeft)
			lost[other] = s.expectedPlace(s.transfer(other, -typicalWin), s.handsLeft) - s.place
			s.slope += (gained[other] + lost[other]) / (6 * typicalWin)
		}
	}
	for other := range riichi.Seats {
		if other != s.seat {
			s.loss[other] = max(0.2, -s.worth(s.transfer(other, -typicalWin), false)/typicalWin)
			s.paying += s.loss[other] / 3
		}
	}
	s.bent = !s.solo && s.handsLeft <= 2 && math.Abs(s.paying-1) > 0.25
}

// transfer is another seat paying this one.
func (s *stakes) transfer(other int, points float64) (deltas [riichi.Seats]float64) {
	deltas[s.seat], deltas[other] = points, -points
	return deltas
}

// expectedPlace counts the seats likely to finish ahead. The gap between two seats drifts by about 6,700 points a hand.
func (s *stakes) expectedPlace(deltas [riichi.Seats]float64, handsLeft float64) (ahead float64) {
	spread := 300 + 3700*math.Sqrt(handsLeft)
	for other, points := range s.standing.Scores {
		if other != s.seat {
			lead := float64(s.standing.Scores[s.seat]-points) + deltas[s.seat] - deltas[other]
			ahead += 1 / (1 + math.Exp(lead/spread))
		}
	}
	return ahead
}

// worth values an ending of this hand; keepsDeal says that it would keep a dealer's deal.
func (s *stakes) worth(deltas [riichi.Seats]float64, keepsDeal bool) float64 {
	if s.solo {
		return deltas[s.seat]
	}
	handsLeft := s.handsLeft
	if keepsDeal && s.standing.Round.Dealer() == s.seat && (handsLeft > 0 || s.expectedPlace(deltas, 0) > 0.5) {
		handsLeft++
		deltas[s.seat] += dealersEdge
	}
	return (s.place - s.expectedPlace(deltas, handsLeft) + placesPerPoint*deltas[s.seat]) / (s.slope + placesPerPoint)
}

// prize values a win of so many han, off any seat alike.
func (s *stakes) prize(han, fu int, tsumo bool) prize {
	step, by := 0, 0
	for step < len(fuSteps)-1 && fuSteps[step] < fu {
		step++
	}
	if tsumo {
		by = 1
	}
	known := &s.prizes[min(han, mostHan)][step][by]
	if known.points == 0 {
		base, _ := score.Base(min(han, mostHan), fuSteps[step], s.rules)
		*known = s.pay(base, tsumo)
	}
	return *known
}

func (s *stakes) pay(base int, tsumo bool) prize {
	dealer := s.standing.Round.Dealer()
	pay := score.Pay(base, s.seat == dealer, tsumo, s.standing.Honba, s.standing.Sticks)
	var worth float64
	var shares [riichi.Seats]float64
	for other := range riichi.Seats {
		if shares[other] = -float64(pay.NonDealer); other == dealer {
			shares[other] = -float64(pay.Dealer)
		}
		if !tsumo && other != s.seat {
			deltas := s.transfer(other, float64(pay.Discarder))
			deltas[s.seat] = float64(pay.Total)
			worth += s.worth(deltas, true) / 3
		}
	}
	if shares[s.seat] = float64(pay.Total); tsumo {
		worth = s.worth(shares, true)
	}
	// A win that would settle a poor place is still taken, so it is never worth nothing.
	return prize{float32(max(worth, 0.1*float64(pay.Total))), float32(pay.Total)}
}

// riichiPrize is the mean prize of a hand of so many han before its riichi, ura dora and ippatsu.
func (s *stakes) riichiPrize(han, fu int, tsumo bool) (mean prize) {
	for extra, chance := range [...]float32{0.55, 0.33, 0.12} {
		mean.add(s.prize(han+1+extra, fu, tsumo), chance)
	}
	return mean
}

func (p *prize) add(other prize, weight float32) {
	p.worth += weight * other.worth
	p.points += weight * other.points
}

// exhaustion values being tenpai and being noten when the wall runs out, given each other seat's chance of tenpai.
func (s *stakes) exhaustion(ready [riichi.Seats]float64) (tenpai, noten float64) {
	if s.solo {
		return 0, 0
	}
	for others := range 1 << riichi.Seats {
		chance := 1.0
		for seat, p := range ready {
			if others>>seat&1 == 0 {
				p = 1 - p
			}
			chance *= p
		}
		if chance > 0 && others>>s.seat&1 == 0 {
			tenpai += chance * s.worth(notenPayments(others|1<<s.seat), true)
			noten += chance * s.worth(notenPayments(others), false)
		}
	}
	return tenpai, noten
}

// notenPayments shares out 3,000 points; ready has a bit for each tenpai seat.
func notenPayments(ready int) (deltas [riichi.Seats]float64) {
	n := float64(ready&1 + ready>>1&1 + ready>>2&1 + ready>>3&1)
	for seat := range deltas {
		switch {
		case n == 0 || n == riichi.Seats:
		case ready>>seat&1 == 1:
			deltas[seat] = 3000 / n
		default:
			deltas[seat] = -3000 / (riichi.Seats - n)
		}
	}
	return deltas
}
