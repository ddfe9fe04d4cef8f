package progress

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/store"
)

// Hottest is the heat of the cells that cost most.
const Hottest = 4

// HeatMap lays blackjack's decisions out as the strategy chart, whatever rules they were made under.
type HeatMap struct {
	Ups       []string  `json:"ups"`
	Rows      []HeatRow `json:"rows"`
	Insurance HeatCell  `json:"insurance"`
}

// HeatRow has a cell for each up card.
type HeatRow struct {
	Kind  string     `json:"kind"` // hard, soft or pair
	Hand  string     `json:"hand"` // a total, or the card of a pair
	Cells []HeatCell `json:"cells"`
}

// HeatCell sums up the decisions made in one cell of the chart.
type HeatCell struct {
	Decisions int     `json:"decisions"`
	Mistakes  int     `json:"mistakes"`
	Cost      float64 `json:"cost"`
	Heat      int     `json:"heat"`            // 0 if it cost nothing, else 1 to Hottest
	Topic     string  `json:"topic,omitempty"` // the leak that cost most there
}

// Met says whether any decision was made in the row.
func (r HeatRow) Met() bool {
	return slices.ContainsFunc(r.Cells, func(c HeatCell) bool { return c.Decisions > 0 })
}

// heatMap has the rows of a printed chart, and any other row or column in which a decision was made.
func heatMap(spots []store.Spot) *HeatMap {
	sums := sumBy(spots, func(s store.Spot) string { return s.Spot })
	cards := strings.Fields("2 3 4 5 6 7 8 9 T A")
	m := &HeatMap{Ups: cards}
	var worst store.Amount
	for spot, sum := range sums {
		worst = max(worst, sum.Cost)
		if strings.HasSuffix(spot, "/J") {
			m.Ups = slices.Insert(slices.Clone(cards), len(cards)-1, "J")
		}
	}
	cell := func(spot string) HeatCell {
		sum := sums[spot]
		return HeatCell{sum.Decisions, sum.Mistakes, sum.Cost.Units(), heat(sum.Cost, worst), sum.Topic}
	}
	add := func(kind, hand string, always bool) {
		row := HeatRow{Kind: kind, Hand: hand}
		for _, up := range m.Ups {
			row.Cells = append(row.Cells, cell(kind+"/"+hand+"/"+up))
		}
		if always || row.Met() {
			m.Rows = append(m.Rows, row)
		}
	}
	for total := 4; total <= 21; total++ {
		add("hard", strconv.Itoa(total), total >= 8 && total <= 17)
	}
	for total := 12; total <= 21; total++ {
		add("soft", strconv.Itoa(total), total >= 13 && total <= 20)
	}
	for _, card := range cards {
		add("pair", card, true)
	}
	m.Insurance = cell("insurance")
	return m
}

// heat goes by the square root of the cost, so that one very bad cell does not flatten the rest.
func heat(cost, worst store.Amount) int {
	if cost <= 0 {
		return 0
	}
	return int(math.Ceil(Hottest * math.Sqrt(float64(cost)/float64(worst))))
}
