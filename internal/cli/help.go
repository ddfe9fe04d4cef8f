package cli

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/ink"
)

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

// firstExamples is a group's examples: one from each of its first few commands.
func firstExamples(commands []*cobra.Command) string {
	var examples []string
	for _, cmd := range commands[:min(len(commands), 4)] {
		first, _, _ := strings.Cut(cmd.Example, "\n")
		examples = append(examples, first)
	}
	return strings.Join(examples, "\n")
}

func (c *console) printHelp(cmd *cobra.Command) {
	section := func(title string, rows [][]string) {
		if len(rows) > 0 {
			c.line()
			c.line(c.Paint(ink.Bold, c.Say("command.heading."+title)))
			c.definitions(rows)
		}
	}
	flagRows := func(flags *pflag.FlagSet) (rows [][]string) {
		flags.SortFlags = false
		flags.VisitAll(func(f *pflag.Flag) { rows = append(rows, []string{"--" + f.Name, f.Usage}) })
		return rows
	}
	var commands, examples [][]string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, []string{sub.Name(), sub.Short})
		}
	}
	for example := range strings.Lines(cmd.Example) {
		examples = append(examples, []string{strings.TrimSpace(example)})
	}
	cmd.DisableFlagsInUseLine, cmd.Flags().SortFlags = true, false
	c.line(cmd.Short)
	section("usage", [][]string{{cmd.UseLine()}})
	section("examples", examples)
	section("commands", commands)
	section("flags", flagRows(cmd.LocalFlags()))
	section("common_flags", flagRows(cmd.InheritedFlags()))
}

// definitions prints names and what they mean, which wraps within its own column.
// A row of one cell is never broken, so that an example can be copied.
func (s *screen) definitions(rows [][]string) {
	const margins, narrowest = 4, 20
	room := s.columns - margins
	for _, row := range rows {
		room = min(room, s.columns-margins-lipgloss.Width(row[0]))
	}
	var lines [][]string
	for _, row := range rows {
		if len(row) == 1 || room < narrowest {
			lines = append(lines, row)
			continue
		}
		name := row[0]
		for part := range strings.SplitSeq(ansi.Hardwrap(wrap(row[1], room), room, false), "\n") {
			lines, name = append(lines, []string{name, part}), ""
		}
	}
	s.table("ll", lines)
}
