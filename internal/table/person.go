package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
)

const maxNameLength = 40

// Person is somebody who sits down.
type Person struct {
	Name string `json:"name"`
	// Key tells the game whose history this is. No seat is shown it.
	Key string `json:"key,omitempty"`
}

// checkName refuses what could steer a terminal, break a line or reverse the text around it.
func checkName(name string) error {
	steers := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
	if utf8.RuneCountInString(name) > maxNameLength || !utf8.ValidString(name) || strings.ContainsFunc(name, steers) {
		return message.Refuse("refusals/table.bad_name", "most", maxNameLength)
	}
	return nil
}
