package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/locale"
)

// suggested is the annotation that holds the values to offer for a flag.
const suggested = "suggested"

// suggest has a shell offer these values for a flag, and file names when none fits.
func suggest(flags *pflag.FlagSet, name string, values ...string) {
	flags.Lookup(name).Annotations = map[string][]string{suggested: values}
}

// isCompleting reports whether a shell is asking how a command line may go on.
func isCompleting(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

// complete tells cobra what was suggested for a command and those under it.
func complete(cmd *cobra.Command) {
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if values := f.Annotations[suggested]; len(values) > 0 {
			// This fails only for a flag that has its function already.
			_ = cmd.RegisterFlagCompletionFunc(f.Name, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
				return startingWith(typed, values), cobra.ShellCompDirectiveDefault
			})
		}
	})
	if cmd.ValidArgsFunction == nil && cmd.ValidArgs == nil && !strings.Contains(cmd.Use, "FILE") {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	for _, sub := range cmd.Commands() {
		complete(sub)
	}
}

func startingWith(typed string, values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !strings.HasPrefix(value, typed) })
}

// completeDrill offers the games and drills that may follow the arguments so far.
func completeDrill(_ *cobra.Command, args []string, typed string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		names = practice.Kinds()
	}
	offers, _ := drillOffers(args, "", nil) // A wrong word leaves none.
	for _, o := range offers {
		if !slices.Contains(args, o.Name) && !slices.Contains(names, o.Name) {
			names = append(names, o.Name)
		}
	}
	return startingWith(typed, names), cobra.ShellCompDirectiveNoFileComp
}

func drillTopics() (topics []string) {
	for _, kind := range practice.Kinds() {
		for _, d := range practice.Drills(kind) {
			topics = append(topics, d.Topics...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(topics)))
}

func languageNames() (names []string) {
	for _, language := range locale.Languages() {
		names = append(names, string(language))
	}
	return names
}

// wordCompletion gives cobra's completion command, which has one for each shell, our words and examples.
func (c *console) wordCompletion(cmd *cobra.Command) {
	examples := map[string]string{
		"bash":       "source <(parlor completion bash)",
		"zsh":        "source <(parlor completion zsh)",
		"fish":       "parlor completion fish | source",
		"powershell": "parlor completion powershell | Out-String | Invoke-Expression",
	}
	for _, shell := range cmd.Commands() {
		shell.Short, shell.Example, shell.Args = c.Say("command.about.shell", "shell", shell.Name()), examples[shell.Name()], noArguments
		shell.Flags().Lookup("no-descriptions").Usage = c.Say("command.flag.no_descriptions")
	}
	cmd.Args, cmd.RunE, cmd.Example = noArguments, showHelp, firstExamples(cmd.Commands())
}
