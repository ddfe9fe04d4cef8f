package ink

import (
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
)

// Line is a series of at least two values, evenly spaced, and the one-column mark that draws it.
type Line struct {
	Values []float64
	Mark   string
	Style  lipgloss.Style
}

// Bars draws values of zero or more as upright bars, in at most so many columns but one at least for each.
func (p Pen) Bars(values []float64, width, height int, label func(float64) string) []string {
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	most, each := slices.Max(values), min(max(width/len(values), 1), 4)
	rows := make([]string, height)
	for y := range rows {
		var row strings.Builder
		for _, value := range values {
			filled := 0
			if value > 0 {
				filled = int(math.Ceil(value/most*float64(8*height))) - 8*(height-1-y)
			}
			bar := string(eighths[min(max(filled, 0), 8)])
			row.WriteString(strings.Repeat(bar, max(each-1, 1)) + strings.Repeat(" ", min(each-1, 1)))
		}
		rows[y] = p.Paint(Red, strings.TrimRight(row.String(), " "))
	}
	return p.framed(rows, map[int]string{0: label(most), height - 1: label(0)})
}

// Lines draws series on one scale that includes zero. Where they meet, the later one shows.
func (p Pen) Lines(lines []Line, width, height int, label func(float64) string) []string {
	var low, high float64
	for _, line := range lines {
		low, high = min(low, slices.Min(line.Values)), max(high, slices.Max(line.Values))
	}
	rowOf := func(value float64) int {
		if high == low {
			return height / 2
		}
		return int(math.Round((high - value) / (high - low) * float64(height-1)))
	}
	cells := make([][]string, height)
	for y := range cells {
		cells[y] = slices.Repeat([]string{" "}, width)
	}
	for _, line := range lines {
		last := len(line.Values) - 1
		for x := range width {
			at := float64(x*last) / float64(width-1)
			i := min(int(at), last-1)
			value := line.Values[i] + (at-float64(i))*(line.Values[i+1]-line.Values[i])
			cells[rowOf(min(max(value, low), high))][x] = p.Paint(line.Style, line.Mark)
		}
	}
	rows := make([]string, height)
	for y := range rows {
		rows[y] = strings.Join(cells[y], "")
	}
	labels := map[int]string{rowOf(0): label(0)}
	labels[rowOf(low)], labels[rowOf(high)] = label(low), label(high)
	return p.framed(rows, labels)
}

// framed puts an axis, with labels on some rows, to the left of a plot.
func (p Pen) framed(rows []string, labels map[int]string) []string {
	width := 0
	for _, label := range labels {
		width = max(width, lipgloss.Width(label))
	}
	for y, row := range rows {
		axis := " │"
		if labels[y] != "" {
			axis = " ┤"
		}
		rows[y] = strings.TrimRight(strings.Repeat(" ", width-lipgloss.Width(labels[y]))+labels[y]+p.Paint(Faint, axis)+row, " ")
	}
	return rows
}
