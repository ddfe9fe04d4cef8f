package record

import (
	"errors"
	"io"
	"net/url"
	"regexp"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/transcript"
)

// Limits on a JSON object or a link. A whole game of tenhou.net/6 has about 15,000 bytes, and nests five deep.
const (
	mostObjectBytes = 256 << 10
	mostDepth       = 32
)

var errNoObject = errors.New("neither an object nor a link")

// nextObject returns the next JSON object and the line where it starts. Objects
// may stand one after another, in arrays, or in links to Tenhou's viewer. The
// bytes are good until the next call.
func (t *text) nextObject() (object []byte, line int, err error) {
	for {
		next, err := t.skipSpace()
		switch line = t.line; {
		case errors.Is(err, io.EOF) && t.arrays > 0:
			return nil, line, cutOff()
		case err != nil:
			return nil, line, err
		case next == '{':
			t.object, err = scanObject(t, t.object[:0])
			return t.object, line, err
		case next == 'h' || next == 't':
			object, err = t.link()
			return object, line, err
		case next == '[' && t.arrays == mostDepth:
			return nil, line, tooDeep()
		case next == '[':
			t.arrays++
		case next == ']' && t.arrays > 0:
			t.arrays--
		case next != ',':
			return nil, line, errNoObject
		}
		_, _ = t.ReadByte() // It has been peeked at.
	}
}

func cutOff() error   { return message.Refuse("refusals/record.cut_off") }
func tooDeep() error  { return message.Refuse("refusals/record.too_deep", "most", mostDepth) }
func tooLarge() error { return message.Refuse("refusals/record.large_object", "most", mostObjectBytes) }

// scanObject appends the object that comes next to dst, with its line ends and without its indentation.
func scanObject(in io.ByteReader, dst []byte) ([]byte, error) {
	depth, quoted, escaped := 0, false, false
	for len(dst) < mostObjectBytes {
		b, err := in.ReadByte()
		switch {
		case errors.Is(err, io.EOF):
			return nil, cutOff()
		case err != nil:
			return nil, err
		case escaped:
			escaped = false
		case quoted:
			escaped, quoted = b == '\\', b != '"'
		case b == '"':
			quoted = true
		case b == '{' || b == '[':
			depth++
		case b == '}' || b == ']':
			depth--
		case isSpace(b) && b != '\n' && len(dst) > 0 && strings.IndexByte(" \t\r\n{[,:", dst[len(dst)-1]) >= 0:
			continue
		}
		if dst = append(dst, b); depth > mostDepth {
			return nil, tooDeep()
		} else if depth <= 0 {
			return dst, nil
		}
	}
	return nil, tooLarge()
}

var percentCode = regexp.MustCompile(`%[[:xdigit:]]{2}`)

// link reads a line such as https://tenhou.net/6/#json={...}, percent-encoded or not.
func (t *text) link() ([]byte, error) {
	var line []byte
	for {
		b, err := t.ReadByte()
		if errors.Is(err, io.EOF) || b == '\n' {
			break
		} else if err != nil {
			return nil, err
		}
		if line = append(line, b); len(line) > mostObjectBytes {
			return nil, tooLarge()
		}
	}
	address, object, carries := strings.Cut(string(line), "json=")
	switch {
	case !strings.Contains(address, "tenhou.net/"):
		return nil, errNoObject
	case !carries:
		return nil, message.Refuse("refusals/record.bare_link")
	}
	if decoded, err := url.PathUnescape(object); err == nil {
		object = decoded
	} else if strings.Contains(object, "%22") { // A browser encodes the quotes, but not a name's per cent sign.
		object = percentCode.ReplaceAllStringFunc(object, func(code string) string {
			decoded, _ := url.PathUnescape(code) // It is well-formed.
			return decoded
		})
	}
	if !strings.HasPrefix(object, "{") {
		return nil, transcript.BadSyntax("JSON")
	}
	return scanObject(strings.NewReader(object), nil)
}
