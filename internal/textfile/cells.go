package textfile

import (
	"strings"

	"github.com/parlor/parlor/internal/typed"
)

// quoting is how the quotation marks of a row stand.
type quoting int

const (
	closed quoting = iota
	open           // the row goes on in the next line
	misplaced
)

// splitCells reads a row of CSV. Unlike encoding/csv it allows spaces around a quoted cell, and it trims every cell.
func splitCells(row string, separator byte) (cells []string, _ quoting) {
	for more := true; more; {
		var cell string
		rest := row
		cell, row, more = strings.Cut(row, string(separator))
		if cell = typed.Trim(cell); strings.HasPrefix(cell, `"`) {
			quoted, after, ends := unquote(rest[strings.IndexByte(rest, '"')+1:])
			if !ends {
				return nil, open
			}
			if after, row, more = strings.Cut(after, string(separator)); typed.Trim(after) != "" {
				return nil, misplaced
			}
			cell = typed.Trim(quoted)
		}
		cells = append(cells, cell)
	}
	return cells, closed
}

// unquote reads up to a closing quotation mark. Two in a row stand for one.
func unquote(text string) (quoted, after string, ends bool) {
	for at := 0; ; at += 2 {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return "", "", false
		}
		if at += next; !strings.HasPrefix(text[at+1:], `"`) {
			return strings.ReplaceAll(text[:at], `""`, `"`), text[at+1:], true
		}
	}
}
