package solve_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// randomChart has any entry that Set accepts in each cell.
func randomChart(t *testing.T, rules blackjack.Rules, random *rand.Rand) *solve.Chart {
	t.Helper()
	chart, err := solve.NewChart(rules)
	if err != nil {
		t.Fatal(err)
	}
	cells := solve.Cells()
	for _, row := range chart.Rows() {
		for _, up := range chart.Ups() {
			for chart.Set(row, up, cells[random.IntN(len(cells))]) != nil {
				continue
			}
		}
	}
	return chart
}

func TestEachCellNamesItsBestValue(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"single-deck", "five-card", "vegas decks=infinite peek=false"} {
		chart := chartOf(t, rulesOf(t, name))
		values := chart.Explain().Values
		for i, row := range chart.Rows() {
			for j, up := range chart.Ups() {
				advice, cell := solve.Advice{Values: values[i][j]}, chart.Cell(row, up)
				for _, v := range advice.Values {
					if v.EV > valueOf(t, advice, cell.Choices()[0])+1e-12 {
						t.Errorf("%s: %v against %v says %s, but the values are %v", name, row, up, cell, advice.Values)
					}
				}
			}
		}
	}
}

func TestExceptionsAgreeWithAdvise(t *testing.T) {
	t.Parallel()
	rules := rulesOf(t, "vegas decks=1")
	var listed []string
	for _, e := range chartOf(t, rules).Explain().Exceptions[:40] {
		advice := advise(t, rules, solve.Position{Cards: e.Cards, Up: e.Up})
		if advice.Best != e.Best || !near(e.Gain, valueOf(t, advice, e.Best)-valueOf(t, advice, e.Chart)) {
			t.Errorf("%+v, but the values are %v", e, advice.Values)
		}
		listed = append(listed, fmt.Sprint(e.Cards, " ", e.Up, " ", e.Best))
	}
	for _, known := range []string{"T,2 4 hit", "T,5 T surrender", "7,5,4 T stand"} {
		if !slices.Contains(listed, known) {
			t.Errorf("%q is not among %q", known, listed)
		}
	}
}

func TestWithAnInfiniteDeckTheChartLosesNothing(t *testing.T) {
	t.Parallel()
	rules := rulesOf(t, "vegas decks=infinite soft17=hit surrender=early resplit_aces=true hit_split_aces=true")
	chart := chartOf(t, rules)
	byChart, _ := chart.Edge(nil)
	if best, err := solve.Edge(rules, nil); err != nil || !near(byChart, best) {
		t.Errorf("the chart returns %v and the best play %v, %v", byChart, best, err)
	}
	if exceptions := chart.Explain().Exceptions; len(exceptions) > 0 {
		t.Errorf("exceptions: %v", exceptions)
	}
}

func TestEffectsOfRemovalMatchTheReference(t *testing.T) {
	t.Parallel()
	known := map[blackjack.Rules][10]float64{}
	for _, r := range records(t, "eor.tsv") {
		rules := r.rules(t)
		if _, ok := known[rules]; !ok {
			effects, err := solve.EffectsOfRemoval(rules, nil)
			if err != nil {
				t.Fatal(err)
			}
			known[rules] = effects
		}
		r.expect(t, "delta", known[rules][cards(t, r["removed"])[0].Value()-1])
	}
}

func TestEdgeIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	rules := rulesOf(t, "downtown")
	one, _ := solve.Edge(rules, nil)
	runtime.GOMAXPROCS(3)
	if three, err := solve.Edge(rules, nil); err != nil || one != three {
		t.Errorf("one core gives %v and three give %v, %v", one, three, err)
	}
}
