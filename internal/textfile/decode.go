package textfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"

	"golang.org/x/text/encoding/unicode"

	"github.com/parlor/parlor/internal/message"
)

// Unzip yields what a stream holds if it is gzipped, and otherwise the stream itself.
func Unzip(r io.Reader) (_ io.Reader, zipped bool, _ error) {
	raw := bufio.NewReader(r)
	if magic, _ := raw.Peek(2); string(magic) != "\x1f\x8b" {
		return raw, false, nil
	}
	unzipped, err := gzip.NewReader(raw)
	return unzipped, true, err
}

// Decode yields UTF-8 with LF line ends, from UTF-8 or UTF-16 with any line ends, and drops a byte-order mark.
// It refuses a workbook or an archive. It never waits for more than a line, so it suits a prompt.
func Decode(r io.Reader) io.Reader { return &decoder{raw: r} }

type decoder struct {
	raw, text io.Reader
	afterCR   bool
}

func (d *decoder) Read(p []byte) (n int, err error) {
	if d.text == nil {
		if d.text, err = asUTF8(bufio.NewReader(d.raw)); err != nil {
			d.text = failing{err}
		}
	}
	for n == 0 && len(p) > 0 {
		n, err = d.text.Read(p)
		if n = d.endLines(p[:n]); err != nil {
			break
		}
	}
	return n, err
}

// endLines turns CR and CRLF into LF in place, and returns the new length.
func (d *decoder) endLines(text []byte) (n int) {
	if !d.afterCR && bytes.IndexByte(text, '\r') < 0 {
		return len(text)
	}
	for _, b := range text {
		skipped := d.afterCR && b == '\n'
		if d.afterCR = b == '\r'; d.afterCR {
			b = '\n'
		}
		if !skipped {
			text[n] = b
			n++
		}
	}
	return n
}

func asUTF8(in *bufio.Reader) (io.Reader, error) {
	head, err := in.Peek(1)
	if err != nil || head[0] == '\n' && in.Buffered() == 1 {
		return in, err
	}
	if head, err = in.Peek(2); err != nil {
		return io.MultiReader(bytes.NewReader(head), failing{err}), nil
	}
	start := string(head)
	begins := func(signature string) bool {
		if start != signature[:2] {
			return false
		}
		head, _ := in.Peek(len(signature)) // A shorter text does not begin so.
		return string(head) == signature
	}
	switch {
	case begins("PK\x03\x04") || begins("\xd0\xcf\x11\xe0") || begins("\x1f\x8b") || begins("\x00\x00") || begins("\xff\xfe\x00\x00"):
		return nil, message.Refuse("refusals/file.not_text")
	case begins("\xef\xbb\xbf"):
		_, _ = in.Discard(3) // It has been peeked at.
	case start == "\xff\xfe" || start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in), nil
	case start == "\xfe\xff" || start[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in), nil
	}
	return in, nil
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
