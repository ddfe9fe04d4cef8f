package backup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
)

// Limits on a file, as UTF-8 after any decompression. A riichi hand, the longest record, is about 10 KiB and 6 deep.
const (
	longestRecord = 1 << 20 // bytes, with the white space before it
	deepestRecord = 32
	mostValues    = 50_000 // of a record, since each may take a hundred bytes once decoded
	// LargestFile is in bytes.
	LargestFile int64 = 4 << 30
)

// objects splits text into its JSON objects, however they are laid out, and drops the white space in them.
type objects struct {
	in          *bufio.Reader
	left        int64 // bytes that the file may still have
	line, began int   // the line being read, and the one on which the last object began
	failed      bool  // the bytes could not be read, whatever they would have said
	text        []byte
}

func newObjects(r io.Reader) (*objects, error) {
	r, _, err := textfile.Unzip(r)
	if err != nil {
		return nil, unreadable(err)
	}
	return &objects{in: bufio.NewReaderSize(textfile.Decode(r), 64<<10), left: LargestFile, line: 1}, nil
}

// next returns an object that lasts until the next call, or io.EOF if only white space is left.
func (o *objects) next() ([]byte, error) {
	o.text = o.text[:0]
	depth, values, quoted, escaped, spaced := 0, 1, false, false, false
	for range longestRecord {
		c, err := o.read()
		if errors.Is(err, io.EOF) && depth > 0 {
			err = cutShort()
		}
		if err != nil {
			return nil, err
		}
		switch {
		case quoted && c == '\n':
			return nil, badJSON(`"`)
		case quoted:
			quoted, escaped = escaped || c != '"', !escaped && c == '\\'
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
			spaced = true
			continue
		case depth == 0 && (c == '[' || c == ',' || c == ']'): // as if the lines had been gathered into an array
			continue
		case depth == 0:
			if o.began, depth = o.line, 1; c != '{' {
				return nil, badJSON(fmt.Sprintf("%+q", c))
			}
		case c == '"':
			quoted = true
		case c == '{' || c == '[':
			if depth++; depth > deepestRecord {
				return nil, message.Refuse("refusals/backup.deep", "most", deepestRecord)
			}
		case c == '}' || c == ']':
			depth--
		case c == ',':
			if values++; values > mostValues {
				return nil, message.Refuse("refusals/backup.crowded", "most", mostValues)
			}
		case spaced && isBare(c) && isBare(o.text[len(o.text)-1]):
			o.text = append(o.text, ' ') // so that "1 2" stays an error
		}
		if o.text, spaced = append(o.text, c), false; depth == 0 {
			if !utf8.Valid(o.text) {
				return nil, badJSON("UTF-8")
			}
			return o.text, nil
		}
	}
	if depth == 0 {
		o.began = o.line
	}
	return nil, message.Refuse("refusals/backup.long", "most", longestRecord)
}

// isBare reports whether a byte outside a string would be part of a number or a word.
func isBare(c byte) bool {
	return c != ',' && c != ':' && c != '{' && c != '[' && c != '}' && c != ']' && c != '"'
}

func (o *objects) read() (byte, error) {
	c, err := o.in.ReadByte()
	switch o.left--; {
	case err == nil && o.left >= 0:
		if c == '\n' {
			o.line++
		}
		return c, nil
	case errors.Is(err, io.EOF):
		return 0, err
	case err == nil:
		err = TooLarge()
	}
	o.failed = true
	return 0, unreadable(err)
}

// TooLarge refuses a file of more than LargestFile.
func TooLarge() error { return message.Refuse("refusals/backup.large", "most", int(LargestFile>>30)) }

func unreadable(err error) error {
	switch {
	case message.AsRefusal(err) != nil:
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return cutShort()
	}
	return message.Refuse("refusals/backup.unreadable", "cause", err.Error())
}

func cutShort() error { return message.Refuse("refusals/backup.cut_short") }

func badJSON(cause string) error { return message.Refuse("refusals/backup.bad_json", "cause", cause) }
