package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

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
