// Package ink writes words, cards, tiles and results as terminal text, for the commands and the full screens alike.
package ink

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

// The styles use the terminal's own sixteen colours, so they suit any theme.
var (
	Plain  = lipgloss.NewStyle()
	Bold   = Plain.Bold(true)
	Faint  = Plain.Faint(true)
	Red    = Plain.Foreground(lipgloss.Red)
	Green  = Plain.Foreground(lipgloss.Green)
	Yellow = Plain.Foreground(lipgloss.Yellow)
	Blue   = Plain.Foreground(lipgloss.Blue)
	Cyan   = Plain.Foreground(lipgloss.Cyan)
)

// Pen writes in one language, with or without colour.
type Pen struct {
	Language locale.Language
	Colour   bool
}

// Say writes the message with that ID and alternating argument names and values.
func (p Pen) Say(id string, namesAndValues ...any) string {
	return p.Language.Say(id, namesAndValues...)
}

// Render writes a message.
func (p Pen) Render(m message.Message) string { return p.Language.Render(m) }

// Labelled writes "label: what", with the language's own colon.
func (p Pen) Labelled(label, what string) string {
	return p.Say("prompt.holds", "who", label, "what", what)
}

// Number formats x as a placeholder would: "+.4", "%1", or "" for as it is.
func (p Pen) Number(x float64, format string) string {
	return message.Expand("{x:"+format+"}", func(slot message.Placeholder) string { return p.Language.Number(x, slot) })
}

// Paint styles one line of text, if the pen has colour.
func (p Pen) Paint(style lipgloss.Style, text string) string {
	if !p.Colour {
		return text
	}
	return style.Render(text)
}

// Grade names a grade in its colour.
func (p Pen) Grade(grade coach.Grade) string {
	return p.Paint(GradeStyle(grade), p.Say("coach.grade."+string(grade)))
}

// GradeStyle is green, yellow or red as a grade gets worse.
func GradeStyle(grade coach.Grade) lipgloss.Style {
	switch grade {
	case coach.Best, coach.Fine:
		return Green
	case coach.Inaccuracy:
		return Yellow
	}
	return Red
}

// Fortune is green for a gain, red for a loss and yellow for neither.
func Fortune(net float64) lipgloss.Style {
	switch {
	case net > 0:
		return Green
	case net < 0:
		return Red
	}
	return Yellow
}

// Change writes a gain or a loss with its sign and colour, and nothing for none.
func (p Pen) Change(net float64) string {
	if net == 0 {
		return ""
	}
	return p.Paint(Fortune(net), p.Number(net, "+"))
}

// Columns aligns rows, measured as the terminal shows them. align has a letter for each column, l or r.
func Columns(align string, rows [][]string) []string { return columns(align, "  ", rows) }

// TightColumns is Columns with one space between them.
func TightColumns(align string, rows [][]string) []string { return columns(align, " ", rows) }

func columns(align, gap string, rows [][]string) []string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-lipgloss.Width(cell))
			if cells[i] = cell + padding; align[i] == 'r' {
				cells[i] = padding + cell
			}
		}
		lines[n] = strings.TrimRight(strings.Join(cells, gap), " ")
	}
	return lines
}

// Headings is the first row of a table, from the IDs of its words.
func (p Pen) Headings(ids ...string) (row []string) {
	for _, id := range ids {
		row = append(row, p.Paint(Faint, p.Say(id)))
	}
	return row
}
