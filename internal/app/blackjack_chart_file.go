package app

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/typed"
)

// CSV writes the chart as readChart reads it. No cell looks like a formula or a date to a spreadsheet.
func (a ChartAnswer) CSV() string {
	var text strings.Builder
	text.WriteString("kind,hand," + strings.Join(a.Ups, ",") + "\n")
	for _, row := range a.Rows {
		text.WriteString(string(row.Kind) + "," + row.Hand)
		for _, cell := range row.Cells {
			text.WriteString("," + string(cell.Play))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// readChart reads a chart for these rules from CSV or TSV, and refuses a bad one with its line and cause.
func readChart(rules blackjack.Rules, r io.Reader) (*solve.Chart, error) {
	chart, err := solve.NewChart(rules)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(r, textfile.MaxSmall+1))
	if err != nil {
		return nil, err
	}
	if len(text) > textfile.MaxSmall {
		return nil, message.Refuse("refusals/file.too_large", "most", textfile.MaxSmall)
	}
	table, err := chartTable(text)
	if err != nil {
		return nil, err
	}
	reader := chartReader{chart, table, map[solve.Row]int{}}
	for {
		line, err := table.Next()
		if errors.Is(err, io.EOF) {
			return chart, reader.checkWhole()
		}
		if err != nil {
			return nil, err
		}
		if err := reader.read(line); err != nil {
			return nil, textfile.OnLine(line.Line, err)
		}
	}
}

// CheckChart says what is wrong with a chart, under a query's rules.
func CheckChart(query Query, r io.Reader) error {
	_, rules, err := blackjackRules(query)
	if err == nil {
		_, err = readChart(rules, r)
	}
	return err
}

// chartTable reads the header, in which "10" may stand for T, and J is optional.
func chartTable(text []byte) (*textfile.Table, error) {
	table, err := textfile.NewTable(bytes.NewReader(text), strings.Fields("kind hand 2 3 4 5 6 7 8 9 t a 10 j"))
	if err != nil {
		return nil, err
	}
	needed := strings.Fields("kind hand 2 3 4 5 6 7 8 9 A")
	if !slices.Contains(table.Columns, "10") {
		needed = append(needed, "T")
	} else if slices.Contains(table.Columns, "t") {
		return nil, table.OnHeader(message.Refuse("refusals/file.twice", "name", "T"))
	}
	return table, table.Require(needed...)
}

type chartReader struct {
	chart *solve.Chart
	table *textfile.Table
	lines map[solve.Row]int // where each row was read
}

func (r chartReader) read(line textfile.Row) error {
	if line.Err != nil {
		return line.Err
	}
	kind, hand := line.Cells["kind"], line.Cells["hand"]
	row, ok := parseChartRow(kind, hand)
	if !ok {
		return message.Refuse("refusals/chart.bad_row", "kind", kind, "hand", hand)
	}
	if first, ok := r.lines[row]; ok {
		return message.Refuse("refusals/chart.repeated_row", "kind", kind, "hand", hand, "line", first)
	}
	r.lines[row] = line.Line
	for _, up := range r.chart.Ups() {
		column := strings.ToLower(up.String())
		text := line.Cells[column]
		if up.Value() == 10 && !slices.Contains(r.table.Columns, column) {
			text = cmp.Or(line.Cells["t"], line.Cells["10"])
		}
		if err := r.set(row, up, strings.TrimSpace(typed.Narrow(text))); err != nil {
			return err
		}
	}
	return nil
}

func (r chartReader) set(row solve.Row, up blackjack.Card, text string) error {
	cell := solve.Cell(text)
	for _, known := range solve.Cells() {
		if strings.EqualFold(text, string(known)) {
			cell = known
		}
	}
	switch {
	case text == "":
		return message.Refuse("refusals/chart.empty_cell", "up", up.String())
	case row.Total < 21:
		return r.chart.Set(row, up, cell)
	case cell != solve.Stand:
		return message.Refuse("refusals/chart.stands_on_21", "up", up.String())
	}
	return nil
}

// checkWhole lets hard 4 and soft 12 be left out, as most printed charts do. They then hit.
func (r chartReader) checkWhole() error {
	for _, row := range r.chart.Rows() {
		optional := row == solve.Row{Kind: solve.Hard, Total: 4} || row == solve.Row{Kind: solve.Soft, Total: 12}
		if _, ok := r.lines[row]; !ok && !optional {
			return message.Refuse("refusals/chart.missing_row", "kind", string(row.Kind), "hand", chartHand(row))
		}
	}
	return nil
}

func parseChartRow(kind, hand string) (solve.Row, bool) {
	row := solve.Row{Kind: solve.RowKind(typed.Fold(kind))}
	var err error
	switch row.Kind {
	case solve.Hard:
		row.Total, err = typed.Int("hand", hand, 4, 21)
	case solve.Soft:
		row.Total, err = typed.Int("hand", hand, 12, 21)
	case solve.Pair:
		var card blackjack.Card
		card, err = blackjack.ParseCard(hand)
		row.Total = card.Value()
	}
	return row, err == nil && row.Total > 0
}
