package textfile

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// headerWithin is how many lines may be searched for the header, past titles and blanks.
const headerWithin = 20

// header is a line, split as a header would be.
type header struct {
	line      int
	separator byte
	headings  []string
	known     int // of the headings
}

// findHeader takes the first line with a known name for a cell, unless the line after it has more, as under a title.
func (t *Table) findHeader(names []string) (found header, _ error) {
	meant := ""
	for found.known > 0 || t.line < headerWithin {
		line, err := t.readLine()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return found, err
		}
		next := splitHeader(line, names)
		switch next.line = t.line; {
		case next.known > found.known:
			found = next
		case found.known == 0:
			meant = cmp.Or(meant, misspelt(line, names))
		case !isBlank(line):
			t.held, t.line = line, t.line-1
			return found, nil
		}
	}
	if found.known > 0 {
		return found, nil
	}
	return found, withHint(message.Refuse("refusals/file.no_header", "names", names[:min(len(names), 4)]), meant)
}

const separators = "\t,;"

// splitHeader finds the separator that yields the most known names. A lone
// column counts as tab-separated, so that its cells may hold commas.
func splitHeader(line string, names []string) (best header) {
	for _, separator := range []byte(separators) {
		h := header{separator: separator}
		h.headings, _ = splitCells(line, separator)
		for _, heading := range h.headings {
			if typed.Find(heading, names) >= 0 {
				h.known++
			}
		}
		if h.known > best.known {
			best = h
		}
	}
	return best
}

func isBlank(line string) bool {
	return !slices.ContainsFunc([]rune(line), func(r rune) bool {
		return r != ',' && r != ';' && r != '"' && typed.Trim(string(r)) != ""
	})
}

// misspelt returns a name that one of the line's cells is near, or "".
func misspelt(line string, names []string) string {
	for _, separator := range []byte(separators) {
		cells, _ := splitCells(line, separator)
		for _, cell := range cells {
			if name := typed.Closest(cell, names); len(name) > 1 {
				return name
			}
		}
	}
	return ""
}

func withHint(refusal error, meant string) error {
	if meant == "" {
		return refusal
	}
	return message.Refuse("refusals/file.hinted", "cause", refusal, "hint", message.New("refusals/input.did_you_mean", "name", meant))
}

func (t *Table) name(headings, names []string) error {
	for _, heading := range headings {
		name := ""
		if at := typed.Find(heading, names); at >= 0 {
			name = names[at]
		}
		switch {
		case name != "" && slices.Contains(t.Columns, name):
			return message.Refuse("refusals/file.twice", "name", name)
		case name == "" && heading != "":
			t.Unknown = append(t.Unknown, heading)
		}
		t.Columns = append(t.Columns, name)
	}
	return nil
}

// OnHeader places a refusal on the header's line.
func (t *Table) OnHeader(err error) error { return OnLine(t.header.line, err) }

// Require refuses a table that lacks one of these columns, and points out a heading that may be meant for it.
func (t *Table) Require(names ...string) error {
	for _, name := range names {
		if slices.Contains(t.Columns, typed.Fold(name)) {
			continue
		}
		for _, heading := range t.Unknown {
			if len(name) > 1 && typed.Closest(heading, []string{name}) != "" {
				return t.OnHeader(message.Refuse("refusals/file.misspelt_column", "name", name, "heading", heading))
			}
		}
		return t.OnHeader(message.Refuse("refusals/file.no_column", "name", name))
	}
	return nil
}
