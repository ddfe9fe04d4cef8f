package cli

import (
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/internal/app/progress"
	"github.com/parlor/parlor/internal/ink"
)

// plotWidth leaves room for the indent and the axis.
func (s statsSheet) plotWidth() int { return max(s.columns-16, 20) }

func (s statsSheet) costOverTime() {
	costs := make([]float64, len(s.Stretches))
	for i, stretch := range s.Stretches {
		costs[i] = stretch.CostEach()
	}
	s.heading(s.Say("progress.cost_title"))
	if s.Cost > 0 {
		s.indented(s.Bars(costs, s.plotWidth(), 5, s.figureEach))
	}
	first, last := s.Stretches[0], s.Stretches[len(costs)-1]
	s.prose(s.stretchReading(first))
	if len(costs) > 1 {
		s.prose(s.stretchReading(last))
	}
}

func (s statsSheet) stretchReading(stretch progress.Stretch) string {
	return s.Say("progress.cost_reading", "when", time.UnixMilli(int64(stretch.From)).Format("2006-01-02 15:04"),
		"cost", s.figureEach(stretch.CostEach()),
		"decisions", s.Say("progress.n_decisions", "n", stretch.Decisions), "mistakes", s.Say("progress.n_mistakes", "n", stretch.Mistakes))
}

func (s statsSheet) results() {
	best, worth, net := []float64{0}, []float64{0}, []float64{0}
	for i, stretch := range s.Stretches {
		best = append(best, best[i]+stretch.Expected)
		worth = append(worth, worth[i]+stretch.Expected-stretch.Cost)
		net = append(net, net[i]+stretch.Net)
	}
	lines := []ink.Line{{Values: best, Mark: ".", Style: ink.Green}, {Values: worth, Mark: "-", Style: ink.Plain}, {Values: net, Mark: "*", Style: ink.Yellow}}
	s.heading(s.Say("progress.results"))
	s.indented(s.Lines(lines, s.plotWidth(), 9, func(x float64) string { return s.figure(x, "+") }))
	mark := func(i int) string { return s.Paint(lines[i].Style, lines[i].Mark) }
	estimate := func(x float64) string {
		if s.Exact {
			return s.figure(x, "+")
		}
		return "≈ " + s.figure(x, "+")
	}
	s.line()
	s.table("llr", [][]string{
		{mark(0), s.Say("progress.expected"), estimate(s.Expected)},
		{"", s.Say("progress.cost"), estimate(-s.Cost)},
		{mark(1), s.Say("progress.worth"), estimate(s.Expected - s.Cost)},
		{"", s.Say("progress.luck"), estimate(s.Luck)},
		{mark(2), s.Say("progress.net"), s.figure(s.Net, "+")},
	})
}

// heatMap sets the three parts of the chart side by side, if they fit.
func (s statsSheet) heatMap() {
	parts := []string{s.heatGrid("hard"), "  ", s.heatGrid("soft"), "  ", s.heatGrid("pair")}
	chart := lipgloss.JoinHorizontal(lipgloss.Top, parts...)
	if lipgloss.Width(chart) > s.columns-2 {
		chart = parts[0] + "\n\n" + parts[2] + "\n\n" + parts[4]
	}
	s.heading(s.Say("progress.heat"))
	for line := range strings.SplitSeq(chart, "\n") {
		s.line(strings.TrimRight("  "+line, " "))
	}
	if s.Heat.Insurance.Decisions > 0 {
		s.prose(s.Say("blackjack.switch.insurance") + " " + s.heatMark(s.Heat.Insurance))
	}
	s.prose("1-" + strconv.Itoa(progress.Hottest) + " " + s.Say("progress.heat_hot") + "   o " + s.Say("progress.heat_clean") + "   . " + s.Say("progress.heat_unmet"))
}

func (s statsSheet) heatGrid(kind string) string {
	rows := [][]string{{"", strings.Join(s.Heat.Ups, " ")}}
	for _, row := range s.Heat.Rows {
		if row.Kind != kind {
			continue
		}
		marks := make([]string, len(row.Cells))
		for i, cell := range row.Cells {
			marks[i] = s.heatMark(cell)
		}
		rows = append(rows, []string{row.Hand, strings.Join(marks, " ")})
	}
	return s.Say("chart.kind."+kind) + "\n" + strings.Join(ink.Columns("rl", rows), "\n")
}

func (s statsSheet) heatMark(cell progress.HeatCell) string {
	switch {
	case cell.Decisions == 0:
		return s.Paint(ink.Faint, ".")
	case cell.Heat == 0:
		return s.Paint(ink.Green, "o")
	case cell.Heat <= progress.Hottest/2:
		return s.Paint(ink.Yellow, strconv.Itoa(cell.Heat))
	}
	return s.Paint(ink.Red.Bold(true), strconv.Itoa(cell.Heat))
}
