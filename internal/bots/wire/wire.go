// Package wire puts bots on either end of an mjai connection: a Guest is one of
// ours playing for another host, and a Host seats an outside program.
package wire

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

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
)

// Dialects are the names of the dialects.
var Dialects = []string{"auto", "gimite", "mortal"}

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
}

// maxLine is the longest message, in bytes.
const maxLine = 256 << 10

// listener reads one message a line, and skips blank lines.
type listener struct {
	reader *bufio.Reader
	lines  int
}

func newListener(r io.Reader) *listener { return &listener{reader: bufio.NewReaderSize(r, maxLine)} }

// read refuses a line that is too long or is no message. Any other error is the reader's.
func (l *listener) read() (m frame, err error) {
	var line []byte
	for len(line) == 0 {
		if err != nil {
			return m, err
		}
		l.lines++
		if line, err = l.reader.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull) {
			return m, message.Refuse("refusals/match.long_line", "most", maxLine)
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	}
	if json.Unmarshal(line, &m) != nil || m.Type == "" {
		return m, message.Refuse("refusals/match.not_a_message", "text", string(line))
	}
	return m, nil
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
