package textfile

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// Text is the same in each encoding, however it is cut into reads.
func FuzzDecode(f *testing.F) {
	f.Add("hand\r\n東\r\r\n🀄\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, _ = io.ReadAll(Decode(strings.NewReader(text))); !utf8.ValidString(text) || strings.HasPrefix(text, "\x00") {
			return // A mark and then a zero is UTF-32.
		}
		want := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("\ufeff" + text)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String("\ufeff" + text)
		for _, saved := range []string{"\ufeff" + text, little, big} {
			if got, err := io.ReadAll(Decode(iotest.OneByteReader(strings.NewReader(saved)))); err != nil || string(got) != want {
				t.Errorf("%q is read as %q, %v", saved, got, err)
			}
		}
	})
}
