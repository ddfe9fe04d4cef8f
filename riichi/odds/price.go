package odds

import (
	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	// mostHan is where more han stop paying more.
	mostHan = 13
	// fuRows has a row for each fu, by fives, up to the most that a hand can have.
	fuRows = 170/5 + 1
)

// pricer values the wins of one search.
type pricer struct {
	*view
	win    score.Hand
	reds   bool // whether red fives count
	uras   int  // ura indicators
	total  int  // tiles unseen at the start
	shows  [tile.Kinds]tile.Kind
	points [fuRows][mostHan + 1]float64 // filled as needed
}

func (p *pricer) reset(v *view, model Model) {
	*p = pricer{view: v, reds: model == Full && !v.Rules.NoRedFives, total: v.unseen.Len()}
	p.win = score.Hand{Melds: v.Melds, Tsumo: true, Seat: v.Seat, Round: v.Round, Dora: v.Dora}
	if v.closed {
		p.win.Flags = score.FlagRiichi
		if model == Full {
			p.uras = max(1, len(v.Dora))
		}
	}
	for kind := range p.shows {
		p.shows[kind] = tile.Tile(kind).Dora()
	}
}

// price is the mean points for drawing the kind that completes a hand, or 0 with no yaku.
func (p *pricer) price(n *handgraph.Node, kind tile.Kind) float64 {
	p.win.Concealed, p.win.Win = n.Hand, kind.Tile()
	p.win.Concealed[kind]++
	result, _ := score.Unchecked(&p.win, p.Rules)
	if result.Han == 0 || !p.reds && p.uras == 0 && result.AkaDora == 0 {
		return float64(result.Points)
	}

	// extra[h] is the chance of h more han.
	var extra [mostHan + 1]float64
	extra[0] = 1
	han, most, drawn := result.Han, 0, n.Drawn
	drawn[kind]++
	if p.uras > 0 {
		chances := p.uraChances(&drawn, int(n.Depth)+1)
		most = copy(extra[:], chances[:]) - 1
		for range p.uras - 1 {
			most = convolve(&extra, most, chances[:])
		}
	}
	if !p.reds {
		han -= result.AkaDora
	} else {
		for suit := range redSuits {
			k := five(suit)
			han += int(min(p.heldReds[suit], p.win.Concealed[k]-drawn[k]))
			if drawn[k] > 0 && !p.redSeen[suit] {
				red := float64(drawn[k]) / float64(p.unseen[k])
				most = convolve(&extra, most, []float64{1 - red, red})
			}
		}
	}
	points, mean := p.pointsFor(result.Fu), 0.0
	for h, chance := range extra[:most+1] {
		mean += chance * points[min(han+h, mostHan)]
	}
	return mean
}

// uraChances is the chance that one indicator, being any tile still unseen, gives the winning hand 0 to 4 dora.
func (p *pricer) uraChances(drawn *tile.Counts, kept int) (chances [tile.Copies + 1]float64) {
	if kept == p.total {
		return [...]float64{1, 0, 0, 0, 0}
	}
	// A byte for each number of dora holds its indicators, of which there are at most 136.
	var tiles uint64
	for indicator, dora := range &p.shows {
		tiles += uint64(p.unseen[indicator]-drawn[indicator]) << (8 * (p.win.Concealed[dora] + p.melded[dora]) % 64)
	}
	each := 1 / float64(p.total-kept)
	for dora := range chances {
		chances[dora] = float64(uint8(tiles>>(8*dora))) * each
	}
	return chances
}

// convolve adds to extra, which is 0 above most, an independent number of han with those chances. It returns the new most.
func convolve(extra *[mostHan + 1]float64, most int, chances []float64) int {
	for h := most; h >= 0; h-- {
		before := extra[h]
		extra[h] = 0
		for more, chance := range chances {
			extra[min(h+more, mostHan)] += before * chance
		}
	}
	return min(most+len(chances)-1, mostHan)
}

// pointsFor is the points for each number of han at some fu.
func (p *pricer) pointsFor(fu int) *[mostHan + 1]float64 {
	row := &p.points[fu/5]
	if row[mostHan] == 0 {
		for han := 1; han <= mostHan; han++ {
			row[han] = float64(score.Points(han, fu, p.Seat == tile.East, true, p.Rules))
		}
	}
	return row
}
