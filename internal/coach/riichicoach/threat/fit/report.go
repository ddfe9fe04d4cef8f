package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// calibration compares predictions with what happened, in numbered rows.
type calibration struct {
	title  string
	names  []string
	limits []float64 // the upper ends of all rows but the last, if rows are bands
	points bool      // else chances
	rows   map[int]*tally
}

type tally struct{ cases, predicted, happened float64 }

func (c *calibration) add(row int, predicted, happened float64) {
	for _, row := range []int{row, len(c.names)} {
		if c.rows[row] == nil {
			c.rows[row] = &tally{}
		}
		t := c.rows[row]
		t.cases, t.predicted, t.happened = t.cases+1, t.predicted+predicted, t.happened+happened
	}
}

func (c *calibration) addToBand(predicted, happened float64) {
	row, _ := slices.BinarySearch(c.limits, predicted)
	c.add(row, predicted, happened)
}

func (c *calibration) number(x float64) string {
	if c.points {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.2f%%", 100*x)
}

func (c *calibration) print(w io.Writer) {
	fmt.Fprintf(w, "\n| %s | Cases | Predicted | Happened | Ratio |\n|---|--:|--:|--:|--:|\n", c.title)
	for _, row := range slices.Sorted(maps.Keys(c.rows)) {
		t, name := c.rows[row], append(c.names, "All")[row]
		fmt.Fprintf(w, "| %s | %.0f | %s | %s | %.2f |\n", name, t.cases, c.number(t.predicted/t.cases), c.number(t.happened/t.cases), t.predicted/t.happened)
	}
}

func byName(title string, points bool, names ...string) *calibration {
	return &calibration{title: title, names: names, points: points, rows: map[int]*tally{}}
}

func byBand(title string, points bool, limits ...float64) *calibration {
	c := byName(title, points)
	for _, limit := range limits {
		c.names = append(c.names, "Up to "+c.number(limit))
	}
	c.names, c.limits = append(c.names, "More"), limits
	return c
}

// survey is every comparison in a report.
type survey struct {
	chosen, chosenByStance, blind, tenpai, value, cost *calibration
	ends, pays, risk, loss, atEnd, offered             *calibration
	logLoss                                            tally
}

func report(w io.Writer, games []game) {
	bands, stances := []float64{0.002, 0.01, 0.025, 0.05, 0.1}, []string{"Quiet", "Open", "Riichi"}
	spans := []string{"Next draw", "2 or 3 ahead", "4 to 7 ahead", "8 or more ahead"}
	s := survey{
		chosen:         byBand("Deal-in, discards made", false, bands...),
		chosenByStance: byName("Deal-in to one seat, discards made", false, stances...),
		blind:          byBand("Deal-in, every kind held", false, bands...),
		tenpai:         byBand("Tenpai without riichi", false, 0.02, 0.1, 0.25, 0.5, 0.75),
		value:          byBand("Value of a ron, every wait", true, 2500, 4000, 6000, 8000),
		cost:           byName("Cost of the real deal-ins", true, stances...),
		ends:           byName("Ends", false, spans...),
		pays:           byName("Pays", true, spans...),
		risk:           byName("Risk times Unsafe", false, spans...),
		loss:           byName("Loss times Unsafe", true, spans...),
		atEnd:          byBand("Tenpai at the draw, without riichi now", false, 0.2, 0.4, 0.6),
		offered:        byName("A kind is offered in a go-around", false, "Quiet", "In riichi"),
	}
	for m, view := range moments(games) {
		scene := &scene{m, view, threat.Read(view)}
		s.discards(scene)
		s.opponents(scene)
		s.forecast(scene)
	}
	fmt.Fprintf(w, "%d games. Log loss of Waits against riichi, over live kinds: %.4f, against %.4f for a flat rate.\n",
		len(games), s.logLoss.predicted/s.logLoss.cases, entropy(s.logLoss.happened/s.logLoss.cases))
	for _, c := range []*calibration{s.chosen, s.chosenByStance, s.blind, s.tenpai, s.value, s.cost, s.ends, s.pays, s.risk, s.loss, s.atEnd, s.offered} {
		c.print(w)
	}
}

func entropy(p float64) float64 { return -p*math.Log(p) - (1-p)*math.Log(1-p) }

func (s *survey) discards(c *scene) {
	var ron tile.Set
	for seat := range c.opponents() {
		ron |= c.hands[seat].ron
		chance, points := c.table.RiskTo(seat, c.discard)
		stance := int(c.table.Opponents[seat].Stance)
		s.chosenByStance.add(stance, chance, oneIf(c.hands[seat].ron.Has(c.discard.Kind())))
		for _, w := range c.result.wins {
			if c.next == nil && w.Seat == seat && w.From == c.seat && w.Tile == c.discard {
				s.cost.add(stance, points, float64(-w.Win.Deltas[c.seat]))
			}
		}
	}
	for k, copies := range c.view.Counts() {
		if copies > 0 {
			chance, _ := c.table.Risk(tile.Tile(k))
			s.blind.addToBand(chance, oneIf(ron.Has(tile.Kind(k))))
		}
	}
	chance, _ := c.table.Risk(c.discard)
	s.chosen.addToBand(chance, oneIf(ron.Has(c.discard.Kind())))
	for k, drawn := range c.offers(c.view) {
		s.offered.add(int(oneIf(c.inRiichi)), drawn*c.table.Offered(k, c.inRiichi), oneIf(c.offered.Has(k)))
	}
}

func (s *survey) opponents(c *scene) {
	for seat := range c.opponents() {
		o, truth := &c.table.Opponents[seat], &c.hands[seat]
		for _, w := range truth.wins {
			if chance, points := c.table.RiskTo(seat, w.tile); chance > 0 {
				s.value.addToBand(points-float64(threat.HonbaPoints*c.view.Honba), float64(w.points))
			}
		}
		if o.Stance != threat.Riichi {
			s.tenpai.addToBand(o.Tenpai, oneIf(truth.tenpai))
			continue
		}
		for k, p := range o.Waits {
			if p > 0 {
				seen := oneIf(truth.ron.Has(tile.Kind(k)))
				s.logLoss.cases++
				s.logLoss.happened += seen
				s.logLoss.predicted -= math.Log(seen*p + (1-seen)*(1-p))
			}
		}
	}
}

func (s *survey) forecast(c *scene) {
	turns := make([]threat.Turn, c.drawsLeft)
	atEnd := c.table.Forecast(turns)
	for seat := range c.opponents() {
		if tenpai := c.exhausted(); tenpai != nil && c.table.Opponents[seat].Stance != threat.Riichi {
			s.atEnd.addToBand(atEnd[seat], oneIf(tenpai[seat]))
		}
	}
	for i, before := 0, c.moment; i < len(turns) && before != nil; i, before = i+1, before.next {
		turn, row := turns[i], min(3, int(math.Log2(float64(i+1))))
		won, played := before.winsAfter()
		if played {
			s.ends.add(row, turn.Ends, oneIf(len(won) > 0))
		}
		if len(won) > 0 {
			s.pays.add(row, turn.Pays, float64(-won[0].Win.Deltas[c.seat]))
		}
		if before.next != nil {
			risk, loss := before.next.blindDraw(c.view)
			s.risk.add(row, turn.Risk*turn.Unsafe, risk)
			s.loss.add(row, turn.Loss*turn.Unsafe, loss)
		}
	}
}

// blindDraw is the true chance and cost of discarding an unseen tile taken at random.
func (m *moment) blindDraw(view *riichi.View) (risk, loss float64) {
	for seat := range m.opponents() {
		for _, w := range m.hands[seat].wins {
			share := m.shareOf(tile.Set(0).With(w.tile.Kind()))
			risk += share
			loss += share * float64(w.points+threat.HonbaPoints*view.Honba)
		}
	}
	return risk, loss
}
