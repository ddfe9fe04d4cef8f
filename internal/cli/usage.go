package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// translateCobra replaces cobra's English help and errors with the catalogue's.
func (c *console) translateCobra(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, c.Say("command.about.help"))
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(flagName(name))
	})
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		worded, _, _ := c.rootCommand().Find(strings.Fields(cmd.CommandPath())[1:])
		c.printHelp(worded)
	})
	root.SetFlagErrorFunc(refuseFlag)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Example = c.Say("command.about.help"), "parlor help riichi score"
		case "completion":
			cmd.Short = c.Say("command.about.completion")
			c.wordCompletion(cmd)
		}
	}
}

func flagName(field string) string { return strings.ReplaceAll(typed.Fold(field), "_", "-") }

func refuseFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		name := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			name = "-" + short
		}
		return message.Refuse("refusals/command.unknown_flag", "flag", name, "hint", typed.Hint(name, names))
	}
	if empty, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return message.Refuse("refusals/command.no_value", "flag", "--"+empty.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return message.Refuse("refusals/input.not_bool", "name", "--"+invalid.GetFlag().Name, "value", invalid.GetValue())
	}
	return message.Refuse("refusals/command.bad_flags", "cause", err.Error())
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names = append(names, sub.Name())
		}
	}
	if len(names) == 0 {
		return message.Refuse("refusals/command.extra_argument", "argument", args[0], "command", cmd.CommandPath())
	}
	hint := typed.Hint(args[0], names)
	if deeper := commandsUnder(cmd, args[0]); len(deeper) > 0 {
		hint = message.New("refusals/input.choose_from", "names", deeper)
	}
	return message.Refuse("refusals/command.unknown_command", "command", args[0], "hint", hint)
}

// commandsUnder finds a name one level further down, as "blackjack play" for "play".
func commandsUnder(cmd *cobra.Command, name string) (paths []string) {
	for _, group := range cmd.Commands() {
		if slices.ContainsFunc(group.Commands(), func(sub *cobra.Command) bool { return sub.Name() == name }) {
			paths = append(paths, group.Name()+" "+name)
		}
	}
	return paths
}

// joinToggles reads "--das false" as "--das=false". The flag parser would take
// a flag that may stand alone as set, and the word after it as an argument.
func joinToggles(root *cobra.Command, args []string) []string {
	cmd, _, _ := root.Find(args)
	joined := []string{}
	for i := 0; i < len(args); i++ {
		joined = append(joined, args[i])
		name, isFlag := strings.CutPrefix(args[i], "--")
		if flag := cmd.Flags().Lookup(name); !isFlag || flag == nil || !isToggle(flag) || i+1 == len(args) {
			continue
		}
		if slices.Contains([]string{"true", "false", "yes", "no", "on", "off", "0", "1"}, strings.ToLower(args[i+1])) {
			i++
			joined[len(joined)-1] += "=" + args[i]
		}
	}
	return joined
}

func isToggle(flag *pflag.Flag) bool { return flag.NoOptDefVal != "" && flag.Value.Type() == "string" }

// exactly refuses any other number of arguments.
func exactly(count int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < count {
			cmd.DisableFlagsInUseLine = true
			return message.Refuse("refusals/backup.usage", "usage", cmd.UseLine())
		}
		return noArguments(cmd, args[count:])
	}
}
