package cli

import (
	"context"
	"errors"
	"io"
	"maps"
	"strconv"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/typed"
)

// answerBatch answers a table's rows in order. The flags are the defaults for empty cells.
func (c *console) answerBatch(ctx context.Context, j analysisJob, defaults app.Query, path string) error {
	input := c.in
	if path != "-" {
		file, err := textfile.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		input = c.flushing(file)
	}
	table, err := textfile.NewTable(input, j.FieldNames())
	if err != nil {
		return err
	}
	c.noteUnknownColumns(table.Unknown, j.FieldNames())
	for _, field := range j.Fields {
		if err := table.Require(field.Name); err != nil && field.Required && defaults[field.Name] == "" {
			return err
		}
	}
	var outcome error
	for {
		row, err := table.Next()
		if errors.Is(err, io.EOF) {
			return outcome
		}
		if err != nil {
			return err
		}
		if row.Err == nil {
			row.Err = c.answerRow(ctx, j, defaults, row)
		}
		switch {
		case row.Err == nil:
			continue
		case message.AsRefusal(row.Err) == nil:
			return row.Err
		case c.json:
			_ = c.object(badRow{row.Line, c.Language.Error(row.Err)}) // The next flush meets any error again.
		default:
			c.warn(textfile.OnLine(row.Line, row.Err))
		}
		outcome = exitBadInput
	}
}

type badRow struct {
	Line  int    `json:"line"`
	Error string `json:"error"`
}

func (c *console) answerRow(ctx context.Context, j analysisJob, defaults app.Query, row textfile.Row) error {
	query := maps.Clone(defaults)
	maps.Copy(query, row.Cells)
	if !c.json {
		c.line(c.Paint(ink.Faint, c.Say("command.batch_line", "line", strconv.Itoa(row.Line))))
		defer c.line()
	}
	return c.answer(ctx, j, query)
}

func (c *console) noteUnknownColumns(headings, names []string) {
	for _, heading := range headings {
		text := c.Say("command.unknown_column", "name", message.Excerpt(heading))
		if typed.Closest(heading, names) != "" {
			text += " " + c.Render(typed.Hint(heading, names))
		}
		c.note(text)
	}
}
