package sim

import "math"

// tally is the sums from which a Result follows. Nets are in thousandths of a unit.
type tally struct {
	levels [levels]levelSums
	// Sums over shoes, of the net won in each and the rounds that it lasted.
	shoes                              int64
	netSquares, products, roundSquares float64
}

// levelSums is the rounds that began at one count, each for a bet of one.
type levelSums struct{ rounds, net, squares int64 }

func (t *tally) addShoe(net, rounds float64) {
	t.shoes++
	t.netSquares += net * net
	t.products += net * rounds
	t.roundSquares += rounds * rounds
}

func (t *tally) add(more *tally) {
	for level, sums := range more.levels {
		t.levels[level].rounds += sums.rounds
		t.levels[level].net += sums.net
		t.levels[level].squares += sums.squares
	}
	t.shoes += more.shoes
	t.netSquares += more.netSquares
	t.products += more.products
	t.roundSquares += more.roundSquares
}

func (t *tally) result(c *counter) Result {
	const scale = float64(unit)
	r := Result{Shoes: t.shoes}
	var net, squares, staked float64
	for level, sums := range t.levels {
		if sums.rounds == 0 {
			continue
		}
		n, won, wonSquares, bet := float64(sums.rounds), float64(sums.net)/scale, float64(sums.squares)/scale/scale, 1.0
		if c != nil {
			bet = c.bets[level]
			sd := deviation(n, won, wonSquares)
			r.Counts = append(r.Counts, Count{Count: level - flatLevel, Rounds: sums.rounds, Bet: bet, Edge: won / n, SD: sd, SE: sd / math.Sqrt(n)})
		}
		if r.Rounds += sums.rounds; bet > 0 {
			r.Played += sums.rounds
		}
		net, squares, staked = net+bet*won, squares+bet*bet*wonSquares, staked+bet*n
	}
	if r.Played == 0 {
		return r
	}
	n, shoes := float64(r.Rounds), float64(t.shoes)
	r.EV, r.SD = net/n, deviation(n, net, squares)
	r.AverageBet, r.Edge = staked/float64(r.Played), net/staked
	r.SE = r.SD / math.Sqrt(n)
	if t.shoes >= fewestShoes {
		// EV is a ratio of two sums over independent shoes, so its error is that of net - EV*rounds in each.
		residuals := t.netSquares/scale/scale - 2*r.EV*t.products/scale + r.EV*r.EV*t.roundSquares
		r.SE = math.Sqrt(max(0, residuals)*shoes/(shoes-1)) / n
	}
	return r
}

// fewestShoes is how many shoes it takes for their spread to say more than the spread of the rounds.
const fewestShoes = 30

func deviation(n, sum, squares float64) float64 {
	return math.Sqrt(max(0, squares-sum*sum/n) / max(1, n-1))
}
