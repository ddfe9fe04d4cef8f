package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
)

// analysisJob is an analysis, and the two steps that the command line adds to it.
type analysisJob struct {
	app.Analysis
	prepare func(app.Query) error // reads the files that a query names
	print   func(answer any)
}

// job finds the analysis "<game> <name>", whose answers are of type A.
func job[A any](c *console, game, name string, show func(*screen, A)) analysisJob {
	all := app.Analyses()
	at := slices.IndexFunc(all, func(a app.Analysis) bool { return a.Game == game && a.Name == name })
	return analysisJob{
		Analysis: all[at],
		prepare:  func(app.Query) error { return nil },
		print:    func(answer any) { show(c.screen, answer.(A)) },
	}
}

// analysisCommand gives an analysis its argument, a flag for each other field, and --batch.
func (c *console) analysisCommand(j analysisJob, about, example string) *cobra.Command {
	cmd := &cobra.Command{Use: j.Name, Short: c.Say(about), Example: example, Args: noArguments}
	argument := ""
	for _, field := range j.Fields {
		if field.Argument {
			argument, cmd.Args = field.Name, cobra.ArbitraryArgs
			cmd.Use += " " + strings.ToUpper(field.Name)
		}
	}
	c.addFlags(cmd, j.Fields)
	batch := cmd.Flags().String("batch", "", c.Say("command.flag.batch"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		query := readFlags(cmd, j.Fields)
		if len(args) > 0 {
			query[argument] = strings.Join(args, " ")
		}
		if cmd.Flags().Changed("batch") {
			return c.answerBatch(cmd.Context(), j, query, *batch)
		}
		if err := requireFlags(j.Fields, query); err != nil {
			return err
		}
		return c.answer(cmd.Context(), j, query)
	}
	return cmd
}

// requireFlags refuses a query that lacks a required flag, and says what that flag takes.
func requireFlags(fields []app.Field, query app.Query) error {
	for _, field := range fields {
		if !field.Required || query[field.Name] != "" {
			continue
		}
		if field.Argument {
			return message.Refuse("refusals/input.missing_field", "name", strings.ToUpper(field.Name))
		}
		return message.Refuse("refusals/command.missing_flag", "flag", "--"+flagName(field.Name), "help", field.Help)
	}
	return nil
}

func (c *console) answer(ctx context.Context, j analysisJob, query app.Query) error {
	if err := j.prepare(query); err != nil {
		return err
	}
	answer, err := j.Answer(ctx, query)
	if err != nil {
		return err
	}
	if c.json {
		return c.object(answer)
	}
	j.print(answer)
	return nil
}

func (c *console) addFlags(cmd *cobra.Command, fields []app.Field) {
	cmd.Flags().SortFlags = false
	for _, field := range fields {
		if field.Argument {
			continue
		}
		cmd.Flags().String(flagName(field.Name), "", c.Render(field.Help))
		suggest(cmd.Flags(), flagName(field.Name), field.Values...)
		if field.Toggle {
			cmd.Flags().Lookup(flagName(field.Name)).NoOptDefVal = "true"
		}
	}
}

func readFlags(cmd *cobra.Command, fields []app.Field) app.Query {
	query := app.Query{}
	for _, field := range fields {
		if flag := cmd.Flags().Lookup(flagName(field.Name)); flag != nil && flag.Changed {
			query[field.Name] = flag.Value.String()
		}
	}
	return query
}
