package textfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

const (
	maxRow = 64 << 10 // bytes
	// headerWithin is how many lines may be searched for the header, past titles and blanks.
	headerWithin = 20
)

// Table streams the rows of a table whose cells are split by tabs, commas or semicolons.
type Table struct {
	Columns []string // folded; "" for one that was not asked for
	Unknown []string // the other headings, as written

	rows    *csv.Reader
	budget  *io.LimitedReader // what the next row may still take
	skipped int               // lines up to and including the header
}

// Row is one row of a table, or why it could not be read.
type Row struct {
	Line  int
	Cells map[string]string // by column, without the empty ones
	Err   error
}

// NewTable reads up to the header: the first line that has one of these names for a cell.
func NewTable(r io.Reader, names []string) (*Table, error) {
	lines := bufio.NewReaderSize(Decode(r), maxRow)
	for number := 1; number <= headerWithin; number++ {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return nil, OnLine(number, message.Refuse("refusals/file.long_row", "most", maxRow))
		}
		if separator, headings := splitHeader(string(line), names); headings != nil {
			t := &Table{budget: &io.LimitedReader{R: lines}, skipped: number}
			t.rows = csv.NewReader(t.budget)
			t.rows.Comma, t.rows.FieldsPerRecord, t.rows.ReuseRecord = separator, -1, true
			t.rows.TrimLeadingSpace = separator != '\t'
			return t, OnLine(number, t.name(headings, names))
		}
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, message.Refuse("refusals/file.no_header", "names", names[:min(len(names), 4)])
}

// splitHeader finds the separator that yields the most known names. A lone
// column counts as tab-separated, so that its cells may hold commas.
func splitHeader(line string, names []string) (separator rune, headings []string) {
	most := 0
	for _, candidate := range "\t,;" {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace = candidate, candidate != '\t'
		cells, _ := reader.Read()
		known := 0
		for _, cell := range cells {
			if slices.Contains(names, typed.Fold(cell)) {
				known++
			}
		}
		if known > most {
			most, separator, headings = known, candidate, cells
		}
	}
	return separator, headings
}

func (t *Table) name(headings, names []string) error {
	for _, heading := range headings {
		name := typed.Fold(heading)
		switch {
		case name == "":
		case !slices.Contains(names, name):
			t.Unknown, name = append(t.Unknown, heading), ""
		case slices.Contains(t.Columns, name):
			return message.Refuse("refusals/file.twice", "name", name)
		}
		t.Columns = append(t.Columns, name)
	}
	return nil
}

// Next returns the next row that is not empty. Its own error, io.EOF at the end, means that no more can be read.
func (t *Table) Next() (Row, error) {
	for {
		t.budget.N = maxRow
		cells, err := t.rows.Read()
		line := t.skipped
		malformed, isMalformed := errors.AsType[*csv.ParseError](err)
		if isMalformed {
			line += malformed.StartLine
		} else if err == nil {
			first, _ := t.rows.FieldPos(0)
			line += first
		}
		switch {
		case t.budget.N == 0:
			return Row{}, OnLine(line, message.Refuse("refusals/file.long_row", "most", maxRow))
		case isMalformed:
			return Row{Line: line, Err: message.Refuse("refusals/file.bad_quote")}, nil
		case err != nil:
			return Row{}, err
		case slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }):
			row := Row{Line: line}
			row.Cells, row.Err = t.byColumn(cells)
			return row, nil
		}
	}
}

func (t *Table) byColumn(cells []string) (map[string]string, error) {
	named := make(map[string]string, len(cells))
	for i, cell := range cells {
		switch cell = strings.TrimSpace(cell); {
		case cell == "":
		case i >= len(t.Columns):
			return nil, message.Refuse("refusals/file.extra_cells", "cells", len(cells), "columns", len(t.Columns))
		case t.Columns[i] == "":
		case !utf8.ValidString(cell):
			return nil, message.Refuse("refusals/file.encoding", "name", t.Columns[i])
		default:
			named[t.Columns[i]] = cell
		}
	}
	return named, nil
}
