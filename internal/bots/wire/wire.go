// Package wire puts bots on either end of an mjai connection: a Guest is one of
// ours playing for another host, and a Host seats an outside program.
package wire

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi/mjai"
)

// Dialect is a way of taking turns to speak.
type Dialect int

// The dialects.
const (
	Auto   Dialect = iota // whichever the other side speaks
	Gimite                // hello and join, and then one reply to every message
	Mortal                // the seat is an argument, and the bot speaks only when it has a choice
	Batch                 // mjai.app's: the seat is an argument, and each line is an array that gets one reply
)

// Dialects are the names of the dialects.
var Dialects = []string{"auto", "gimite", "mortal", "mjai.app"}

// ParseDialect reads the value called name as a dialect.
func ParseDialect(name, text string) (Dialect, error) {
	index, err := typed.Choice(name, text, Dialects...)
	return Dialect(index), err
}

// frame is a message with the fields that belong to the connection rather than the game.
type frame struct {
	mjai.Message

	// hello, join and error
	Protocol        string `json:"protocol,omitempty"`
	ProtocolVersion int    `json:"protocol_version,omitempty"`
	Name            string `json:"name,omitempty"`
	Room            string `json:"room,omitempty"`
	Text            string `json:"message,omitempty"`

	// what a host may add for a bot
	CanAct          *bool          `json:"can_act,omitempty"`
	PossibleActions []mjai.Message `json:"possible_actions,omitzero"`
	Barred          []string       `json:"cannot_dahai,omitzero"` // tiles in the hand that may not be discarded
}

// maxLine is the longest message, in bytes.
const maxLine = 256 << 10

// listener reads one message a line, and skips blank lines.
type listener struct {
	reader *bufio.Reader
	lines  int
}

func newListener(r io.Reader) *listener { return &listener{reader: bufio.NewReaderSize(r, maxLine)} }

// nextLine refuses a line that is too long. Any other error is the reader's.
func (l *listener) nextLine() (line []byte, err error) {
	for len(line) == 0 {
		if err != nil {
			return nil, err
		}
		l.lines++
		if line, err = l.reader.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull) {
			return nil, message.Refuse("refusals/match.long_line", "most", maxLine)
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	}
	return line, nil
}

// read refuses a line that is not one message.
func (l *listener) read() (frame, error) {
	line, err := l.nextLine()
	if err != nil {
		return frame{}, err
	}
	return parse(line)
}

// readBatch takes an array of messages as well as one alone, and says which it was.
func (l *listener) readBatch() (batch []frame, isArray bool, err error) {
	line, err := l.nextLine()
	if err != nil {
		return nil, false, err
	}
	if line[0] != '[' {
		m, err := parse(line)
		return []frame{m}, false, err
	}
	if json.Unmarshal(line, &batch) != nil || slices.ContainsFunc(batch, func(m frame) bool { return m.Type == "" }) {
		return nil, true, notAMessage(line)
	}
	return batch, true, nil
}

func parse(line []byte) (m frame, err error) {
	if json.Unmarshal(line, &m) != nil || m.Type == "" {
		return m, notAMessage(line)
	}
	return m, nil
}

func notAMessage(line []byte) error {
	return message.Refuse("refusals/match.not_a_message", "text", string(line))
}

// hasMore reports whether anything has arrived beyond the messages read so far.
func (l *listener) hasMore() bool {
	waiting, _ := l.reader.Peek(l.reader.Buffered())
	return len(bytes.TrimSpace(waiting)) > 0
}

// say writes the messages, one a line, in a single write.
func say[M any](w io.Writer, messages ...M) error {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for i := range messages {
		if err := encoder.Encode(&messages[i]); err != nil {
			return err
		}
	}
	_, err := w.Write(lines.Bytes())
	return err
}
