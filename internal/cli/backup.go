package cli

import (
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app/backup"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/textfile"
)

type exportReport struct {
	File    string          `json:"file"`
	Written backup.Contents `json:"written"`
}

func (c *console) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export FILE", Short: c.Say("storage.about.export"), Args: exactly(1),
		Example: "parlor export backup.jsonl\nparlor export backup.jsonl.gz\nparlor export - | parlor import - --data elsewhere",
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return c.withStore(func(s *store.Store) error {
			if args[0] == "-" {
				_, err := backup.Export(cmd.Context(), s, c.out)
				return err
			}
			ctx, stop := untilStopped(cmd.Context()) // so that the part written is removed
			defer stop()
			var written backup.Contents
			if err := writeBackup(args[0], s.Path(), func(w io.Writer) (err error) {
				written, err = backup.Export(ctx, s, w)
				return err
			}); err != nil {
				return err
			}
			if c.json {
				return c.object(exportReport{args[0], written})
			}
			c.line(c.Say("storage.exported", "path", message.Excerpt(args[0])))
			c.printContents(nil, written)
			return nil
		})
	}
	return cmd
}

func (c *console) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import FILE", Short: c.Say("storage.about.import"), Args: exactly(1),
		Example: "parlor import backup.jsonl\nparlor import - < backup.jsonl.gz",
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		in := c.in
		if args[0] != "-" {
			file, err := textfile.Open(args[0])
			if err != nil {
				return err
			}
			defer func() { _ = file.Close() }()
			in = file
		}
		return c.withStore(func(s *store.Store) error {
			done, err := backup.Import(cmd.Context(), s, in)
			switch {
			case err != nil:
				c.warn(textfile.InFile(args[0], err))
				c.note(c.Say("storage.nothing_imported"))
				return exitCodeOf(err)
			case c.json:
				return c.object(done)
			case done.Added == backup.Contents{}:
				c.line(c.Say("storage.nothing_new"))
			default:
				c.line(c.Say("storage.imported"))
				c.printContents([]string{"", c.Say("storage.in_file"), c.Say("storage.added")}, done.Read, done.Added)
			}
			return nil
		})
	}
	return cmd
}

// printContents prints a column for each count, under any headings.
func (c *console) printContents(headings []string, columns ...backup.Contents) {
	var rows [][]string
	for _, name := range []string{"profiles", "settings", "games", "rounds", "cards", "answers"} {
		rows = append(rows, []string{c.Say("storage.count." + name)})
	}
	for _, column := range columns {
		for i, count := range []int{column.Profiles, column.Settings, column.Games, column.Rounds, column.Cards, column.Answers} {
			rows[i] = append(rows[i], strconv.Itoa(count))
		}
	}
	if headings != nil {
		rows = append([][]string{headings}, rows...)
	}
	c.table("lrr"[:1+len(columns)], rows)
}
