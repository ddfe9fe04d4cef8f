package cli

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
)

// shownExceptions is how many are listed without --exceptions.
const shownExceptions = 8

// chartOptions are the flags that change only how a chart is printed.
type chartOptions struct{ csv, values, exceptions bool }

func (c *console) chartCommand() *cobra.Command {
	var options chartOptions
	chart := job(c, "blackjack", "chart", options.print)
	files := new(ruleFiles)
	chart.prepare = func(query app.Query) error {
		if options.csv && c.json {
			return message.Refuse("refusals/chart.one_format")
		}
		return files.expand(query)
	}
	cmd := c.analysisCommand(chart, "chart.about.chart",
		"parlor blackjack chart --decks 2 --soft17 hit\nparlor blackjack chart --rules european --csv > chart.csv")
	cmd.Flags().BoolVar(&options.csv, "csv", false, c.Say("chart.flag.csv"))
	cmd.Flags().BoolVar(&options.values, "values", false, c.Say("chart.flag.values"))
	cmd.Flags().BoolVar(&options.exceptions, "exceptions", false, c.Say("chart.flag.exceptions"))
	return cmd
}

func (o *chartOptions) print(s *screen, a app.ChartAnswer) {
	if o.csv {
		fmt.Fprint(s.out, a.CSV())
		return
	}
	s.chartGrid(a)
	s.line()
	s.chartLegend(a)
	s.line()
	printEdge(s, app.EdgeAnswer{EV: a.EV, ByChart: true})
	if o.values {
		s.line()
		s.chartValues(a)
	}
	s.line()
	shown := len(a.Exceptions)
	if !o.exceptions {
		shown = min(shown, shownExceptions)
	}
	s.chartExceptions(a.Exceptions, shown)
}

// cellStyle colours a cell by its first choice. The letters say the same.
func cellStyle(cell solve.Cell) lipgloss.Style {
	return map[blackjack.Action]lipgloss.Style{
		blackjack.Hit: ink.Plain, blackjack.Stand: ink.Yellow, blackjack.Double: ink.Green.Bold(true),
		blackjack.Split: ink.Cyan.Bold(true), blackjack.Surrender: ink.Red.Bold(true),
	}[cell.Choices()[0]]
}

func (s *screen) chartGrid(a app.ChartAnswer) {
	var rows [][]string
	for i, row := range a.Rows {
		if i == 0 || row.Kind != a.Rows[i-1].Kind {
			heading := []string{s.Paint(ink.Bold, s.Say("chart.kind."+string(row.Kind)))}
			for _, up := range a.Ups {
				heading = append(heading, s.Paint(ink.Bold, fmt.Sprintf("%-2s", up)))
			}
			if i > 0 {
				rows = append(rows, make([]string, len(heading)))
			}
			rows = append(rows, heading)
		}
		line := []string{rowName(row)}
		for _, cell := range row.Cells {
			line = append(line, s.Paint(cellStyle(cell.Play), string(cell.Play)))
		}
		rows = append(rows, line)
	}
	s.table("r"+strings.Repeat("l", len(a.Ups)), rows)
}

func rowName(row app.ChartRow) string {
	if row.Kind == solve.Pair {
		return row.Hand + "," + row.Hand
	}
	return row.Hand
}

// chartLegend explains only the entries that the chart uses.
func (s *screen) chartLegend(a app.ChartAnswer) {
	var rows [][]string
	for _, cell := range solve.Cells() {
		uses := func(row app.ChartRow) bool {
			return slices.ContainsFunc(row.Cells, func(c app.ChartCell) bool { return c.Play == cell })
		}
		if !slices.ContainsFunc(a.Rows, uses) {
			continue
		}
		choices := cell.Choices()
		meaning := s.Move(choices[0])
		if len(choices) > 1 {
			meaning = s.Say("chart.otherwise", "first", meaning, "second", s.Move(choices[1]))
		}
		rows = append(rows, []string{s.Paint(cellStyle(cell), string(cell)), meaning})
	}
	s.table("ll", rows)
}

func (s *screen) chartValues(a app.ChartAnswer) {
	rows := [][]string{{s.Say("chart.column.hand"), s.Say("chart.column.up"), s.Say("chart.column.chart")}}
	actions := slices.DeleteFunc(blackjack.Actions(), func(action blackjack.Action) bool {
		return !slices.ContainsFunc(a.Rows, func(row app.ChartRow) bool { _, ok := row.Cells[0].EV[action]; return ok })
	})
	for _, action := range actions {
		rows[0] = append(rows[0], s.Move(action))
	}
	for _, row := range a.Rows {
		for i, cell := range row.Cells {
			line := []string{s.Say("chart.kind."+string(row.Kind)) + " " + rowName(row), a.Ups[i], s.Paint(cellStyle(cell.Play), string(cell.Play))}
			for _, action := range actions {
				text := ""
				if ev, ok := cell.EV[action]; ok {
					text = s.Number(ev, "+.4")
				}
				line = append(line, text)
			}
			rows = append(rows, line)
		}
	}
	s.table("lll"+strings.Repeat("r", len(actions)), rows)
}

func (s *screen) chartExceptions(all []app.ChartException, shown int) {
	if len(all) == 0 {
		s.line(s.Say("chart.no_exceptions"))
		return
	}
	s.line(s.Say("chart.exceptions"))
	rows := [][]string{{
		s.Say("chart.column.hand"), s.Say("chart.column.up"), s.Say("chart.column.chart"), s.Say("chart.column.best"), s.Say("chart.column.gain"),
	}}
	for _, e := range all[:shown] {
		rows = append(rows, []string{e.Cards.String(), e.Up, s.Move(e.Chart), s.Move(e.Best), s.Number(e.Gain, "+.4")})
	}
	s.table("llllr", rows)
	if shown < len(all) {
		s.line(s.Paint(ink.Faint, s.Say("chart.more_exceptions", "n", len(all)-shown)))
	}
}
