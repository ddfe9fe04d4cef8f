package textfile

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
)

const (
	maxRow      = 64 << 10 // bytes
	maxRowLines = 100      // since a quoted cell may hold line ends
)

// Table streams the rows of a table whose cells are split by tabs, commas or semicolons.
type Table struct {
	Columns []string // "" for one that was not asked for
	Unknown []string // the other headings, as written

	in     *bufio.Reader
	ended  bool
	line   int    // the last one read
	held   string // the next one, if it has been looked at
	header header
}

// Row is one row of a table, or why it could not be read.
type Row struct {
	Line  int
	Cells map[string]string // by column, without the empty ones
	Err   error
}

// NewTable reads the header, which has some of these folded names for cells.
func NewTable(r io.Reader, names []string) (_ *Table, err error) {
	t := &Table{in: bufio.NewReaderSize(Decode(r), maxRow)}
	if t.header, err = t.findHeader(names); err != nil {
		return nil, err
	}
	return t, t.OnHeader(t.name(t.header.headings, names))
}

func (t *Table) readLine() (line string, _ error) {
	if t.line++; t.held != "" {
		line, t.held = t.held, ""
		return line, nil
	} else if t.ended {
		return "", io.EOF
	}
	text, err := t.in.ReadSlice('\n')
	switch t.ended = errors.Is(err, io.EOF); {
	case errors.Is(err, bufio.ErrBufferFull):
		return "", OnLine(t.line, longRow())
	case t.ended && len(text) > 0:
		err = nil
	}
	return string(text), err
}

func longRow() error  { return message.Refuse("refusals/file.long_row", "most", maxRow) }
func badQuote() error { return message.Refuse("refusals/file.bad_quote") }

// Next returns the next row that is neither empty nor the header again. Its own error, io.EOF at the end, means that no more can be read.
func (t *Table) Next() (Row, error) {
	for {
		row := Row{Line: t.line + 1}
		cells, quotes, err := t.readCells()
		switch {
		case err != nil:
			return Row{}, err
		case quotes != closed:
			row.Err = badQuote()
			return row, nil
		case slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) && !slices.Equal(cells, t.header.headings):
			row.Cells, row.Err = t.byColumn(cells)
			return row, nil
		}
	}
}

// readCells reads on while a quoted cell is open. One that is never closed ends the table, since no row after it can be trusted.
func (t *Table) readCells() ([]string, quoting, error) {
	var text strings.Builder
	for first := t.line + 1; ; {
		line, err := t.readLine()
		switch text.WriteString(line); {
		case t.line > first && errors.Is(err, io.EOF) || t.line-first == maxRowLines:
			return nil, open, OnLine(first, badQuote())
		case err != nil:
			return nil, open, err
		case text.Len() > maxRow:
			return nil, open, OnLine(first, longRow())
		}
		if cells, quotes := splitCells(text.String(), t.header.separator); quotes == misplaced && t.line > first {
			return nil, open, OnLine(first, badQuote())
		} else if quotes != open {
			return cells, quotes, nil
		}
	}
}

func (t *Table) byColumn(cells []string) (map[string]string, error) {
	named := make(map[string]string, min(len(cells), len(t.Columns)))
	for i, cell := range cells {
		switch {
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
