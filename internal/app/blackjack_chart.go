package app

import (
	"context"
	"strconv"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// ChartAnswer is basic strategy. Hard, Soft and Pair hold its cells by hand and then by up card.
type ChartAnswer struct {
	Hard map[string]map[string]solve.Cell `json:"hard"`
	Soft map[string]map[string]solve.Cell `json:"soft"`
	Pair map[string]map[string]solve.Cell `json:"pair"`

	Ups        []string          `json:"ups"`        // the columns, in order
	Rows       []ChartRow        `json:"rows"`       // the rows to show, in order, with their values
	Exceptions []ChartException  `json:"exceptions"` // the most valuable first
	EV         float64           `json:"ev"`         // the return of following the chart
	Settings   map[string]string `json:"settings"`   // the rules, by switch
}

// ChartRow is a line of a chart, with a cell for each up card.
type ChartRow struct {
	Kind  solve.RowKind `json:"kind"`
	Hand  string        `json:"hand"` // a total, or the card of a pair
	Cells []ChartCell   `json:"cells"`
}

// ChartCell is a play, and the value of each action over the row's two-card hands.
type ChartCell struct {
	Play solve.Cell                   `json:"play"`
	EV   map[blackjack.Action]float64 `json:"ev"` // under rules with a peek, once it has found no natural
}

// ChartException is a hand whose exact cards call for another play than its cell's.
type ChartException struct {
	Kind   solve.RowKind    `json:"kind"`
	Hand   string           `json:"hand"`
	Up     string           `json:"up"`
	Cards  blackjack.Hand   `json:"cards"`
	Chart  blackjack.Action `json:"chart"`
	Best   blackjack.Action `json:"best"`
	Gain   float64          `json:"gain"`   // in bets, each time
	Chance float64          `json:"chance"` // of meeting it in a round
}

func chartAnalysis() Analysis {
	return Analysis{Game: "blackjack", Name: "chart", Fields: BlackjackRuleFields(), answer: basicStrategy}
}

func basicStrategy(_ context.Context, query Query) (any, error) {
	_, rules, err := blackjackRules(query)
	if err != nil {
		return nil, err
	}
	chart, err := solve.BasicStrategy(rules)
	if err != nil {
		return nil, err
	}
	explained := chart.Explain()
	answer := ChartAnswer{
		Hard: chartPart(chart, solve.Hard, 4, 21), Soft: chartPart(chart, solve.Soft, 12, 21), Pair: chartPart(chart, solve.Pair, 1, 10),
		Exceptions: []ChartException{}, Settings: rules.Settings(),
	}
	for _, up := range chart.Ups() {
		answer.Ups = append(answer.Ups, up.String())
	}
	for i, row := range chart.Rows() {
		line := ChartRow{Kind: row.Kind, Hand: chartHand(row)}
		for j, up := range chart.Ups() {
			line.Cells = append(line.Cells, ChartCell{chart.Cell(row, up), byAction(explained.Values[i][j])})
		}
		answer.Rows = append(answer.Rows, line)
	}
	for _, e := range explained.Exceptions {
		row := solve.RowOf(rules, e.Cards)
		answer.Exceptions = append(answer.Exceptions,
			ChartException{row.Kind, chartHand(row), e.Up.String(), e.Cards, e.Chart, e.Best, e.Gain, e.Chance})
	}
	answer.EV, err = chart.Edge(nil)
	return answer, err
}

func chartPart(chart *solve.Chart, kind solve.RowKind, least, most int) map[string]map[string]solve.Cell {
	part := map[string]map[string]solve.Cell{}
	for total := least; total <= most; total++ {
		row, cells := solve.Row{Kind: kind, Total: total}, map[string]solve.Cell{}
		for _, up := range chart.Ups() {
			cells[up.String()] = chart.Cell(row, up)
		}
		part[chartHand(row)] = cells
	}
	return part
}

// chartHand names a row within its part: "16", or "A" for a pair of aces.
func chartHand(row solve.Row) string {
	if row.Kind == solve.Pair {
		return valueName(row.Total)
	}
	return strconv.Itoa(row.Total)
}

// valueName is "A", "2" to "9", or "T".
func valueName(value int) string {
	return blackjack.NewCard(blackjack.Rank(value), blackjack.NoSuit).String()
}

func byAction(values []solve.Value) map[blackjack.Action]float64 {
	ev := make(map[blackjack.Action]float64, len(values))
	for _, value := range values {
		ev[value.Action] = value.EV
	}
	return ev
}
