package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/typed"
)

// maxAnswer is the longest line that a prompt reads, in bytes.
const maxAnswer = 4096

// lineReader reads answers to prompts, in lower case and without stray spaces.
type lineReader struct {
	scanner     *bufio.Scanner
	interactive bool
	held        []string
}

func newLineReader(in io.Reader) *lineReader {
	scanner := bufio.NewScanner(textfile.Decode(in))
	scanner.Buffer(nil, maxAnswer)
	return &lineReader{scanner: scanner, interactive: term.IsTerminal(int(os.Stdin.Fd()))}
}

// read returns the next answer, or io.EOF.
func (l *lineReader) read() (string, error) {
	if len(l.held) > 0 {
		answer := l.held[0]
		l.held = l.held[1:]
		return answer, nil
	}
	if l.scanner.Scan() {
		return strings.Join(strings.Fields(strings.ToLower(typed.Narrow(l.scanner.Text()))), " "), nil
	}
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return "", message.Refuse("refusals/file.long_row", "most", maxAnswer)
	}
	return "", cmp.Or(l.scanner.Err(), io.EOF)
}

// unread keeps an answer for the next prompt.
func (l *lineReader) unread(answer string) { l.held = append(l.held, answer) }

// ask prints a question and leaves the cursor after it.
func (s *screen) ask(question string) { _, _ = s.out.WriteString(question + " > ") }

// dialogue is a game played line by line.
type dialogue struct {
	*console
	lines *lineReader
}

func (c *console) dialogue() dialogue { return dialogue{c, newLineReader(c.in)} }

// fullScreen reports whether a game may take over the terminal, rather than be a dialogue.
func (c *console) fullScreen(plain bool) bool {
	return !plain && !c.json && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}

var coachModes = []string{string(coach.After), string(coach.Off), string(coach.Always)}

func parseMode(text string) (coach.Mode, error) {
	i, err := typed.Choice("--coach", text, coachModes...)
	if err != nil {
		return "", err
	}
	return coach.Mode(coachModes[i]), nil
}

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
