// Package cli is the command line: it reads arguments and files, calls the app, and prints.
package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/locale"
)

// console is what every command works with.
type console struct {
	*screen
	in     io.Reader // flushes the screen before it waits
	errors io.Writer
	json   bool
	// data and profile are the flags that say whose history is meant.
	data, profile string
	// languageChosen says that --lang was given, which then outranks a browser's language.
	languageChosen bool

	trouble string // why progress is not being saved, once a player has been told
}

// Main runs the command in the process's arguments and returns its exit code.
func Main() int {
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	c := &console{screen: &screen{out: out, Pen: ink.Pen{Colour: wantsColour(os.Stdout)}, columns: terminalColumns(os.Stdout)}, errors: os.Stderr}
	c.in = c.flushing(os.Stdin)
	err := c.chooseLanguage(os.Args[1:])
	if err == nil || isCompleting(os.Args[1:]) { // The language may be the word that is being completed.
		cobra.MousetrapHelpText = "" // A double click on Windows starts the server.
		root := c.commandsFor(os.Args[1:])
		root.SetArgs(joinToggles(root, undashFiles(os.Args[1:])))
		err = root.Execute()
	}
	err = cmp.Or(err, out.Flush()) // What was printed before an error still counts.
	if _, reported := errors.AsType[exitCode](err); err != nil && !reported {
		c.warn(err)
	}
	return int(exitCodeOf(err))
}

// chooseLanguage runs before the flags are parsed, since help and flag errors need the language.
func (c *console) chooseLanguage(args []string) (err error) {
	c.Language = locale.FromEnvironment(os.Getenv)
	for i, arg := range args {
		name, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			name, found = args[i+1], true
		}
		if found {
			c.Language, err = locale.Parse(name)
			c.languageChosen = true
		}
	}
	return err
}

// commandsFor leaves out the help texts, which take longer to load than most
// commands take to run. Only shell completion needs them here; help builds its own.
func (c *console) commandsFor(args []string) *cobra.Command {
	if isCompleting(args) {
		root := c.rootCommand()
		complete(root)
		return root
	}
	defer func(language locale.Language) { c.Language = language }(c.Language)
	c.Language = locale.Wordless
	return c.rootCommand()
}

func (c *console) rootCommand() *cobra.Command {
	root := c.serveCommand()
	root.Use, root.Short = "parlor", c.Say("command.about.parlor")
	root.Example = "parlor\nparlor blackjack play\nparlor riichi discard 123456m229p1789s3z"
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(c.out)
	root.SetErr(c.errors)
	flags := root.PersistentFlags()
	flags.BoolVar(&c.json, "json", false, c.Say("command.flag.as_json"))
	flags.String("lang", "", c.Say("command.flag.lang"))
	suggest(flags, "lang", languageNames()...)
	flags.StringVar(&c.data, "data", "", c.Say("command.flag.data"))
	flags.StringVar(&c.profile, "profile", "", c.Say("command.flag.profile"))
	root.AddCommand(c.serveCommand(), c.blackjackCommand(), c.riichiCommand(), c.drillCommand(), c.statsCommand())
	root.AddCommand(c.profilesCommand(), c.exportCommand(), c.importCommand())
	c.addVersion(root)
	c.translateCobra(root)
	return root
}

// group makes a command that only holds others.
func (c *console) group(name string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use: name, Short: c.Say("command.about." + name), Args: noArguments,
		Example: firstExamples(commands), RunE: showHelp,
	}
	group.AddCommand(commands...)
	return group
}

// warn prints an error, after whatever was printed before it.
func (c *console) warn(err error) { c.note(c.Language.Error(err)) }

func (c *console) note(text string) {
	_ = c.out.Flush() // Main reports a failed write.
	fmt.Fprintln(c.errors, wrap("parlor: "+text, terminalColumns(os.Stderr)))
}

// flushing makes output appear before input is awaited, so that prompts show and pipes stream.
func (c *console) flushing(r io.Reader) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		if err := c.out.Flush(); err != nil {
			return 0, err
		}
		return r.Read(p)
	})
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
