// Package locale chooses a language and writes messages in it.
package locale

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/parlor/parlor/internal/message"
)

// Language is the code of one of the catalogue's languages.
type Language string

// English is the language used when no other is asked for.
const English Language = "en"

// Wordless renders every message as nothing, without loading the catalogue.
const Wordless Language = "-"

// Languages lists the catalogue's languages.
func Languages() []Language { return []Language{English, "ja", "ko", "zh", "ru"} }

// Parse reads a language as a flag or a locale names it: "ja", "JA", "ja-JP", "ja_JP.UTF-8".
func Parse(name string) (Language, error) {
	code := strings.ToLower(strings.TrimSpace(name))
	if end := strings.IndexAny(code, "-_.@"); end >= 0 {
		code = code[:end]
	}
	if !slices.Contains(Languages(), Language(code)) {
		return English, message.Refuse("refusals/input.language", "language", name)
	}
	return Language(code), nil
}

// FromEnvironment picks the language that the POSIX locale variables ask for.
func FromEnvironment(getenv func(string) string) Language {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := getenv(variable); value != "" {
			found, _ := Parse(value)
			return found
		}
	}
	return English
}

// FromHeader picks the first language of an Accept-Language header that the catalogue has.
func FromHeader(header string) Language {
	tags, _, _ := language.ParseAcceptLanguage(header)
	for _, tag := range tags {
		if found, err := Parse(tag.String()); err == nil {
			return found
		}
	}
	return English
}

// Templates returns the whole catalogue in this language, for the page to render from.
func (l Language) Templates() map[string]message.Forms {
	templates := map[string]message.Forms{}
	for id, entry := range message.Catalogue() {
		templates[id] = entry[string(l)]
	}
	return templates
}
