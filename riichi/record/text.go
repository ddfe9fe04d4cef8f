package record

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/transcript"
)

// Limits on a file, in bytes after gzip. A real game has 15 to 300 thousand.
const (
	mostGameBytes = 8 << 20
	mostFileBytes = 1 << 30
)

// text is a file as UTF-8, with its lines counted.
type text struct {
	in      *bufio.Reader
	source  *meter
	line    int
	afterCR bool
	object  []byte
	arrays  int // open around the objects
}

func openText(r io.Reader) (*text, error) {
	raw := bufio.NewReader(r)
	source := &meter{in: raw}
	if magic, _ := raw.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(raw)
		if err != nil {
			return nil, transcript.BadSyntax("gzip")
		}
		source.in, source.zipped = unzipped, true
	}
	in := bufio.NewReader(source)
	if head, _ := in.Peek(2); len(head) == 2 {
		switch {
		case string(head) == "\xff\xfe" || head[0] != 0 && head[1] == 0:
			in = bufio.NewReader(&utf16Reader{in: in, order: binary.LittleEndian})
		case string(head) == "\xfe\xff" || head[0] == 0 && head[1] != 0:
			in = bufio.NewReader(&utf16Reader{in: in, order: binary.BigEndian})
		}
	}
	return &text{in: in, source: source, line: 1}, nil
}

func (t *text) Read(p []byte) (int, error) { return t.in.Read(p) }

// ReadByte gives one LF for each line end. The second half of a CRLF is a space.
func (t *text) ReadByte() (byte, error) {
	b, err := t.in.ReadByte()
	afterCR := t.afterCR
	switch t.afterCR = b == '\r'; {
	case b == '\n' && afterCR:
		b = ' '
	case b == '\n' || b == '\r':
		b = '\n'
		t.line++
	}
	return b, err
}

// mostTagBytes bounds what the XML decoder holds, which is 25 times as much. Tenhou's longest tag has 3,400.
const mostTagBytes = 64 << 10

// tagMeter holds each token of XML to its limit. The decoder calls only ReadByte.
type tagMeter struct {
	*text
	ofTag int
}

func (m *tagMeter) ReadByte() (byte, error) {
	if m.ofTag++; m.ofTag > mostTagBytes {
		return 0, message.Refuse("refusals/record.large_tag", "most", mostTagBytes)
	}
	return m.text.ReadByte()
}

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

// skipSpace passes over spaces and byte-order marks, and returns the next byte without taking it.
func (t *text) skipSpace() (byte, error) {
	const mark = "\ufeff"
	for {
		next, err := t.in.Peek(1)
		switch {
		case err != nil:
			return 0, err
		case isSpace(next[0]):
			_, _ = t.ReadByte() // It has been peeked at.
		case next[0] != mark[0]:
			return next[0], nil
		default:
			if next, _ = t.in.Peek(len(mark)); !bytes.Equal(next, []byte(mark)) {
				return mark[0], nil
			}
			_, _ = t.in.Discard(len(mark))
		}
	}
}

// meter holds a file to its limits. Its first error stays.
type meter struct {
	in             io.Reader
	zipped         bool
	ofGame, ofFile int
	err            error
}

func (m *meter) Read(p []byte) (n int, err error) {
	if m.err != nil {
		return 0, m.err
	}
	n, err = m.in.Read(p)
	m.ofGame, m.ofFile = m.ofGame+n, m.ofFile+n
	switch {
	case m.ofGame > mostGameBytes:
		m.err = message.Refuse("refusals/record.large_game", "most", mostGameBytes)
	case m.ofFile > mostFileBytes:
		m.err = message.Refuse("refusals/file.too_large", "most", mostFileBytes)
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case m.zipped:
		m.err = transcript.BadSyntax("gzip")
	default:
		m.err = err
	}
	return n, m.err
}

// utf16Reader turns UTF-16 into UTF-8.
type utf16Reader struct {
	in      io.Reader
	order   binary.ByteOrder
	unit    [2]byte
	high    rune // the first half of a surrogate pair
	pending []byte
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	for len(u.pending) == 0 {
		if _, err := io.ReadFull(u.in, u.unit[:]); errors.Is(err, io.ErrUnexpectedEOF) {
			return 0, io.EOF
		} else if err != nil {
			return 0, err
		}
		switch r := rune(u.order.Uint16(u.unit[:])); {
		case !utf16.IsSurrogate(r):
			u.pending, u.high = utf8.AppendRune(u.pending, r), 0
		case u.high == 0:
			u.high = r
		default:
			u.pending, u.high = utf8.AppendRune(u.pending, utf16.DecodeRune(u.high, r)), 0
		}
	}
	n := copy(p, u.pending)
	u.pending = u.pending[:copy(u.pending, u.pending[n:])]
	return n, nil
}
