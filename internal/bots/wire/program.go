package wire

import (
	"context"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/mjai"
)

// Marks in a command.
const (
	seatMark = "{seat}" // where it takes its seat, if not at the end
	urlMark  = "{url}"  // where it takes an address to connect to
	portMark = "{port}" // or only the port of that address
)

var hello = frame{Message: mjai.Message{Type: "hello"}, Protocol: "mjsonp", ProtocolVersion: 3}

// Program is an outside bot that speaks mjai on its standard input and output, or over
// a connection that it makes. It is safe for concurrent use.
type Program struct {
	words   []string
	timeout time.Duration
	dialect Dialect
	probed  sync.Once
}

// ParseProgram reads a command, which may begin with a dialect and a colon.
// The timeout is how long the program may take over an answer, or to start.
func ParseProgram(command string, timeout time.Duration) (*Program, error) {
	p := &Program{timeout: timeout}
	if name, rest, found := strings.Cut(command, ":"); found && slices.Contains(Dialects, name) {
		p.dialect, command = Dialect(slices.Index(Dialects, name)), rest
	}
	words, closed := splitWords(command)
	if !closed || len(words) == 0 {
		return nil, message.Refuse("refusals/match.bad_command", "command", command)
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, message.Refuse("refusals/match.no_program", "program", words[0])
	}
	switch p.words = words; {
	case p.dialect == Auto && p.connects():
		p.dialect = Gimite
	case p.dialect == Auto && p.has(seatMark):
		p.dialect = Mortal
	}
	return p, nil
}

// splitWords splits at spaces outside quotes, and reports whether every quote was closed.
// A backslash is an ordinary character, since paths have them.
func splitWords(command string) (words []string, closed bool) {
	var (
		word   strings.Builder
		inWord bool
		quote  rune
	)
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	return words, quote == 0
}

func (p *Program) has(mark string) bool {
	return slices.ContainsFunc(p.words, func(word string) bool { return strings.Contains(word, mark) })
}

func (p *Program) connects() bool { return p.has(urlMark) || p.has(portMark) }

// launch starts the program for a game in a seat.
func (p *Program) launch(ctx context.Context, seat int) (*process, error) {
	if p.connects() {
		return startClient(ctx, p.wordsFor(seat), p.timeout)
	}
	return start(ctx, p.wordsFor(seat))
}

// wordsFor is the command for a seat.
func (p *Program) wordsFor(seat int) []string {
	words := slices.Clone(p.words)
	if p.dialect != Gimite && !p.has(seatMark) {
		words = append(words, seatMark)
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, seatMark, strconv.Itoa(seat))
	}
	return words
}

// probe tells the dialects apart: it runs the program once with only a hello as
// its input. A gimite bot answers. A Mortal one ends in silence, for want of a
// seat or of input, so neither has to be waited out.
func (p *Program) probe(ctx context.Context) {
	if p.dialect != Auto {
		return
	}
	p.dialect = Mortal
	bot, err := start(ctx, p.words)
	if err != nil {
		return // Each game will meet the same error, and report it.
	}
	defer bot.stop(0)
	_ = bot.within(p.timeout, func() error { // Silence is an answer too.
		_ = say(bot.in, hello)
		_ = bot.in.Close()
		for {
			_, err := bot.out.read()
			if err == nil {
				p.dialect = Gimite
			}
			// Skip a line or two of usage, which a bot may print for want of its seat.
			if message.AsRefusal(err) == nil || bot.out.lines > 100 {
				return nil
			}
		}
	})
}

// Join returns a host for one game at a time. Its processes are killed once the context is done.
func (p *Program) Join(ctx context.Context) *Host {
	p.probed.Do(func() { p.probe(ctx) })
	return &Host{program: p, ctx: ctx}
}
