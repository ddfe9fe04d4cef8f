package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestName is the limit of a person's name, in characters.
const LongestName = 40

// IsPersonName reports whether text may name somebody: at a table, as a profile, and in a stored game.
// It is empty, or it is short, can be seen, and cannot steer a terminal, break a line or reverse the text around it.
func IsPersonName(text string) bool {
	shows := func(r rune) bool { return !unicode.In(r, unicode.Z, unicode.M, unicode.Cf) }
	return text == "" || utf8.ValidString(text) && utf8.RuneCountInString(text) <= LongestName &&
		strings.ContainsFunc(text, shows) && !strings.ContainsFunc(text, steers)
}

// AsPersonName makes such a name of any text, for names that nobody is there to type again.
func AsPersonName(text string) string {
	runes := slices.DeleteFunc([]rune(text), steers)
	if len(runes) > LongestName {
		runes = append(runes[:LongestName-1], '…')
	}
	if name := string(runes); IsPersonName(name) {
		return name
	}
	return ""
}

// steers passes characters that Go's tables do not know yet, since phones have new emoji first.
func steers(r rune) bool {
	joins := r == '\u200c' || r == '\u200d' || '\U000e0020' <= r && r <= '\U000e007f' // parts of words, emoji and flags
	return !joins && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}
