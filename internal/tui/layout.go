package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor/parlor/internal/ink"
)

var accent = ink.Yellow.Bold(true)

func widthOf(text string) int { return ansi.StringWidth(text) }

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, widthOf(line))
	}
	return width
}

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

func clip(text string, width int) string { return ansi.Truncate(text, width, "…") }

func pad(text string, width int) string { return text + spaces(width-widthOf(text)) }

func centre(text string, width int) string { return spaces((width-widthOf(text))/2) + text }

// apart sets two texts at the ends of a line.
func apart(left, right string, width int) string {
	return pad(clip(left, width-widthOf(right)-1), width-widthOf(right)) + right
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func indent(lines []string, by int) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = spaces(by) + line
	}
	return moved
}

// centred moves lines to the middle as one block.
func centred(lines []string, width int) []string { return indent(lines, (width-widest(lines))/2) }

// tall makes lines exactly so many, and marks a cut.
func tall(lines []string, height int) []string {
	if len(lines) <= height {
		return slices.Concat(lines, make([]string, height-len(lines)))
	}
	lines = slices.Clone(lines[:height])
	lines[height-1] = ansi.Truncate(lines[height-1], widest(lines)-1, "") + "…"
	return lines
}

// column is lines in a width; 0 lets the last column take what it needs.
type column struct {
	lines []string
	width int
}

func beside(columns ...column) (lines []string) {
	start := 0
	for _, c := range columns {
		for i, line := range c.lines {
			if i == len(lines) {
				lines = append(lines, "")
			}
			if c.width > 0 {
				line = clip(line, c.width)
			}
			lines[i] = pad(lines[i], start) + line
		}
		start += c.width
	}
	return lines
}

// rule is a line across, with a title near each end.
func rule(p ink.Pen, left, right string, width int) string {
	if left != "" {
		left = " " + clip(left, width-4) + " "
	}
	if right = " " + right + " "; right == "  " || widthOf(left+right) > width-3 {
		right = ""
	}
	dash := func(n int) string { return p.Paint(ink.Faint, strings.Repeat("─", n)) }
	return dash(1) + left + dash(width-2-widthOf(left+right)) + right + dash(1)
}

// page is a title, a body and a last line of keys.
func page(p ink.Pen, title string, body []string, keys string, width, height int) []string {
	body = slices.Concat(make([]string, max(0, height-1-len(body))/3), body)
	return slices.Concat([]string{rule(p, p.Paint(ink.Bold, title), "", width)}, tall(centred(body, width), height-2), []string{keys})
}
