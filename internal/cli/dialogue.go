package cli

import (
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// dialogue is a game played line by line.
type dialogue struct {
	*console
	lines *lineReader
}

func (c *console) dialogue() dialogue { return dialogue{c, newLineReader(c.in)} }

// fullScreen reports whether a game may take over the terminal, rather than be a dialogue.
func (c *console) fullScreen(plain bool) bool {
	return !plain && !c.json && term.IsTerminal(int(os.Stdin.Fd())) && takesEscapes(os.Stdout)
}

var coachModes = []string{string(coach.After), string(coach.Off), string(coach.Always)}

func parseMode(text string) (coach.Mode, error) {
	i, err := typed.Choice("--coach", text, coachModes...)
	if err != nil {
		return "", err
	}
	return coach.Mode(coachModes[i]), nil
}

// ask prints a question and leaves the cursor after it.
func (s *screen) ask(question string) { _, _ = s.out.WriteString(question + " > ") }

func (s *dialogue) yesOrNo(word string) (yes, ok bool) {
	yes = slices.Contains(strings.Fields("y yes "+s.Say("prompt.yes_words")), word)
	return yes, yes || slices.Contains(strings.Fields("n no "+s.Say("prompt.no_words")), word)
}

func (s *dialogue) readWord() (string, error) {
	word, err := s.lines.read()
	if !s.json && (!s.lines.interactive || err != nil) {
		s.line(message.Excerpt(word)) // A terminal would have echoed it.
	}
	if slices.Contains([]string{"q", "quit", "exit"}, word) {
		return "", io.EOF
	}
	return word, err
}
