package cli

import (
	"bufio"
	"io"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/locale"
)

func consoleIn(language locale.Language, out io.Writer) *console {
	c := &console{screen: &screen{out: bufio.NewWriter(out)}, errors: io.Discard}
	c.Language = language
	return c
}

func newRoot() *cobra.Command { return consoleIn(locale.English, io.Discard).rootCommand() }

func withDescendants(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		all = append(all, withDescendants(sub)...)
	}
	return all
}

// invocations returns the arguments of each parlor in a line of shell.
func invocations(line string) (all [][]string) {
	running := false
	for _, word := range regexp.MustCompile(`'[^']*'|"[^"]*"|[|<>()]|[^\s|<>()]+`).FindAllString(line, -1) {
		switch {
		case len(word) == 1 && strings.ContainsAny(word, "|<>()"):
			running = false
		case running:
			all[len(all)-1] = append(all[len(all)-1], strings.Trim(word, `'"`))
		case word == "parlor":
			all, running = append(all, nil), true
		}
	}
	return all
}

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	for _, cmd := range withDescendants(newRoot()) {
		shown := false
		for example := range strings.Lines(cmd.Example) {
			for _, args := range invocations(example) {
				root := newRoot()
				found, rest, err := root.Find(joinToggles(root, args))
				if err == nil {
					err = found.ParseFlags(rest)
				}
				if err == nil {
					err = found.ValidateArgs(found.Flags().Args())
				}
				if err != nil {
					t.Errorf("%s: %v", strings.TrimSpace(example), err)
				}
				shown = shown || strings.HasPrefix(found.CommandPath()+" ", cmd.CommandPath()+" ")
			}
		}
		if !shown {
			t.Errorf("the help of %q has no example of it", cmd.CommandPath())
		}
	}
}

func TestHelpIsInEveryLanguage(t *testing.T) {
	english := withDescendants(newRoot())
	for _, language := range locale.Languages() {
		for i, cmd := range withDescendants(consoleIn(language, io.Discard).rootCommand()) {
			check := func(name, text, inEnglish string) {
				if text == "" || text == inEnglish && language != locale.English {
					t.Errorf("in %s, %s %s says %q", language, cmd.CommandPath(), name, text)
				}
			}
			check("", cmd.Short, english[i].Short)
			cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { check("--"+f.Name, f.Usage, english[i].LocalFlags().Lookup(f.Name).Usage) })
		}
	}
}

func TestHelpWrapsToTheTerminalAndLosesNothing(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, cmd := range withDescendants(consoleIn(language, io.Discard).rootCommand()) {
			help := func(columns int) string {
				var text strings.Builder
				c := consoleIn(language, &text)
				c.columns = columns
				c.printHelp(cmd)
				_ = c.out.Flush()
				return text.String()
			}
			wrapped := help(80)
			if strings.Join(strings.Fields(wrapped), "") != strings.Join(strings.Fields(help(0)), "") {
				t.Errorf("in %s, wrapping changes the words of\n%s", language, wrapped)
			}
			for line := range strings.Lines(wrapped) {
				if lipgloss.Width(line) > 80 && strings.HasPrefix(line, "  ") && !strings.Contains(cmd.Example, strings.TrimSpace(line)) {
					t.Errorf("in %s, %s has the long line %q", language, cmd.CommandPath(), line)
				}
			}
		}
	}
}

func TestVersions(t *testing.T) {
	commit := []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}}
	for _, c := range []struct {
		module string
		vcs    []debug.BuildSetting
		want   string
	}{
		{"v1.2.0", nil, "v1.2.0"},
		{"v1.2.0", commit, "v1.2.0"},
		{"v1.2.1-0.20260102030405-0123456789ab", commit, "0123456789ab"},
		{"v0.0.0-20260102030405-0123456789ab+dirty", commit, "0123456789ab+dirty"},
		{"(devel)", nil, "devel"},
	} {
		if got := versionOf(&debug.BuildInfo{Main: debug.Module{Version: c.module}, Settings: c.vcs}, true); got != c.want {
			t.Errorf("%s is %s, want %s", c.module, got, c.want)
		}
	}
}
