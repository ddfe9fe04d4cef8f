package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"github.com/parlor/parlor/internal/ink"
)

// screen prints for people: in their language, aligned, and coloured on a terminal.
type screen struct {
	ink.Pen
	out     *bufio.Writer
	columns int // of the terminal; 0 for a file or a pipe, where nothing is wrapped
}

// takesEscapes reports whether out is a terminal that can colour and rewrite a line.
func takesEscapes(out *os.File) bool {
	return term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb"
}

func wantsColour(out *os.File) bool { return takesEscapes(out) && os.Getenv("NO_COLOR") == "" }

func terminalColumns(out *os.File) int {
	columns, _, err := term.GetSize(int(out.Fd()))
	if err != nil {
		return 0
	}
	return columns
}

// line prints its parts with a space between, wrapped to fit the terminal.
func (s *screen) line(parts ...string) {
	fmt.Fprintln(s.out, wrap(strings.Join(parts, " "), s.columns))
}

// wrap breaks text to fit so many columns, or not at all for 0.
func wrap(text string, columns int) string {
	if columns <= 0 {
		return text
	}
	return strings.Join(ink.Wrap(text, columns), "\n")
}

// margin stands before each line of a table.
const margin = "  "

// fits reports whether the terminal holds every line of a table.
func (s *screen) fits(lines []string) bool {
	return s.columns == 0 || !slices.ContainsFunc(lines, func(line string) bool { return lipgloss.Width(margin+line) > s.columns })
}

// table prints rows in columns, closer together if that makes them fit. align has a letter for each column, l or r.
func (s *screen) table(align string, rows [][]string) {
	lines := ink.Columns(align, rows)
	if !s.fits(lines) {
		if tight := ink.TightColumns(align, rows); s.fits(tight) {
			lines = tight
		}
	}
	for _, line := range lines {
		fmt.Fprintln(s.out, strings.TrimRight(margin+line, " "))
	}
}

// figures prints rows of a label and its numbers. If they are wider than the
// terminal, the cells from split on go below, in a table with the same labels.
func (s *screen) figures(rows [][]string, split int) {
	align := "l" + strings.Repeat("r", len(rows[0])-1)
	if split >= len(align) || s.fits(ink.Columns(align, rows)) {
		s.table(align, rows)
		return
	}
	var above, below [][]string
	for _, row := range rows {
		above, below = append(above, row[:split]), append(below, slices.Concat(row[:1], row[split:]))
	}
	s.table(align, above)
	s.line()
	s.table(align, below)
}

// object prints one line of JSON.
func (s *screen) object(value any) error {
	encoder := json.NewEncoder(s.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// tell prints one event of a game as JSON.
func (s *screen) tell(event any) {
	_ = s.object(event) // The next flush meets any error again.
}
