package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

// screen prints for people: in their language, aligned, and coloured on a terminal.
type screen struct {
	out      *bufio.Writer
	language locale.Language
	colour   bool
	columns  int // of the terminal; 0 for a file or a pipe, where nothing is wrapped
}

// The styles use the terminal's own sixteen colours, so they suit any theme.
var (
	bold   = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	red    = lipgloss.NewStyle().Foreground(lipgloss.Red)
	green  = lipgloss.NewStyle().Foreground(lipgloss.Green)
	yellow = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
)

func wantsColour(out *os.File) bool {
	return term.IsTerminal(int(out.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func terminalColumns(out *os.File) int {
	columns, _, err := term.GetSize(int(out.Fd()))
	if err != nil {
		return 0
	}
	return columns
}

func (s *screen) say(id string, namesAndValues ...any) string {
	return s.language.Say(id, namesAndValues...)
}

func (s *screen) render(m message.Message) string { return s.language.Render(m) }

// number formats x as a placeholder would: "+.4", "%1", or "" for as it is.
func (s *screen) number(x float64, format string) string {
	return message.Expand("{x:"+format+"}", func(p message.Placeholder) string { return s.language.Number(x, p) })
}

func (s *screen) paint(style lipgloss.Style, text string) string {
	if !s.colour {
		return text
	}
	return style.Render(text)
}

// line prints its parts with a space between, wrapped to fit the terminal.
func (s *screen) line(parts ...string) {
	fmt.Fprintln(s.out, wrap(strings.Join(parts, " "), s.columns))
}

// wrap breaks at spaces only, never at the hyphen of "1-shanten" or "-0.54".
// The terminal is left to break what is wider than a line, as unspaced Japanese and Chinese are.
func wrap(text string, columns int) string {
	if columns <= 0 {
		return text
	}
	var wrapped strings.Builder
	used := 0
	for i, word := range strings.Split(text, " ") {
		width := lipgloss.Width(word)
		switch {
		case i == 0:
		case used+1+width > columns && width <= columns:
			wrapped.WriteByte('\n')
			used = 0
		default:
			wrapped.WriteByte(' ')
			used++
		}
		wrapped.WriteString(word)
		if used += width; used > columns {
			used = (used-1)%columns + 1
		}
	}
	return wrapped.String()
}

// table prints rows in columns, measured as the terminal shows them. align has
// a letter for each column, l or r.
func (s *screen) table(align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	for _, row := range rows {
		var text strings.Builder
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-lipgloss.Width(cell))
			if align[i] == 'r' {
				cell, padding = padding+cell, ""
			}
			text.WriteString("  " + cell + padding)
		}
		fmt.Fprintln(s.out, strings.TrimRight(text.String(), " "))
	}
}

// object prints one line of JSON.
func (s *screen) object(value any) error {
	encoder := json.NewEncoder(s.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
