package tui

import (
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/ink"
)

// sideWidth is the least room beside a table that the coach moves into.
const sideWidth = 36

// panel is what the coach shows.
type panel struct {
	title   string
	options []weighed // best first
	text    []string  // paragraphs
	extra   []string  // paragraphs for when there is room
}

// weighed is one option as a bar.
type weighed struct {
	label, figure string
	share         float64 // of the bar's full length
	grade         coach.Grade
	played        bool
}

func paragraphs(p ink.Pen, style lipgloss.Style, texts []string, width int) (lines []string) {
	for _, text := range texts {
		for _, line := range ink.Wrap(text, width) {
			lines = append(lines, p.Paint(style, line))
		}
	}
	return lines
}

// bars draws the first options, and always the one played.
func (c panel) bars(p ink.Pen, most, length int) []string {
	shown := slices.Clone(c.options[:max(0, min(most, len(c.options)))])
	if played := slices.IndexFunc(c.options, func(o weighed) bool { return o.played }); played >= len(shown) && len(shown) > 0 {
		shown[len(shown)-1] = c.options[played]
	}
	var rows [][]string
	for _, o := range shown {
		mark := "  "
		if o.played {
			mark = p.Paint(accent, "▸ ")
		}
		filled := max(1, min(length, int(math.Round(o.share*float64(length)))))
		bar := p.Paint(ink.GradeStyle(o.grade), strings.Repeat("━", filled)) + p.Paint(ink.Faint, strings.Repeat("╌", length-filled))
		rows = append(rows, []string{mark + o.label, bar, o.figure})
	}
	return ink.Columns("llr", rows)
}

// below lays the panel out under a table: the bars beside the text, or the text alone if it needs their room.
func (c panel) below(p ink.Pen, mode string, width, height int) []string {
	lines := paragraphs(p, ink.Plain, c.text, width-2)
	for _, length := range []int{10, 5} {
		bars := c.bars(p, height-1, length)
		left := 0
		if len(bars) > 0 {
			left = widest(bars) + 3
		}
		text := paragraphs(p, ink.Plain, c.text, width-2-left)
		if len(text) >= height {
			continue
		}
		for _, extra := range c.extra {
			if more := paragraphs(p, ink.Faint, []string{extra}, width-2-left); len(text)+len(more) < height {
				text = append(text, more...)
			}
		}
		lines = beside(column{bars, left}, column{text, 0})
		break
	}
	return slices.Concat([]string{rule(p, c.title, mode, width)}, indent(tall(lines, height-1), 1))
}

// aside lays the panel out beside a table.
func (c panel) aside(p ink.Pen, mode string, width, height int) []string {
	lines := slices.Concat([]string{rule(p, mode, "", width)}, ink.Wrap(c.title, width), []string{""})
	text := slices.Concat(paragraphs(p, ink.Plain, c.text, width), []string{""}, paragraphs(p, ink.Faint, c.extra, width))
	length := max(3, min(16, width-widest(c.bars(p, len(c.options), 1))))
	if bars := c.bars(p, height-len(lines)-len(text)-1, length); len(bars) > 0 {
		lines = slices.Concat(lines, bars, []string{""})
	}
	return tall(append(lines, text...), height)
}

// arrange puts a table, its coach and its keys on the screen. The table is drawn leastWidth wide and is
// told how many rows it may add to those that it has in the smallest terminal.
func arrange(p ink.Pen, table func(spare int) []string, c panel, mode coach.Mode, keys string, width, height int) []string {
	label := p.Paint(ink.Faint, p.Labelled(p.Say("felt.coach"), p.Say("felt.mode."+string(mode))))
	if side := width - leastWidth - 2; side >= sideWidth {
		felt := table(height - leastHeight + 4)
		rows := min(height-1, max(len(felt)+1, leastHeight-1))
		return append(beside(column{felt, leastWidth + 2}, column{c.aside(p, label, side, rows), side}), keys)
	}
	felt := indent(table((height-leastHeight)*2/3), (width-leastWidth)/2)
	return slices.Concat(felt, c.below(p, label, width, height-len(felt)-1), []string{keys})
}
