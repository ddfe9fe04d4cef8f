package message

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Refusal is an error that the input caused. Front ends translate it; a
// command exits with 2 and a route answers with a 4xx status.
type Refusal struct{ Message }

// Refuse makes a Refusal from an ID under "refusals/" and alternating argument
// names and values. String values may be a person's text, so they are quoted
// safely; a Refusal as a value is nested as its message.
func Refuse(id string, namesAndValues ...any) error {
	m := New(id, namesAndValues...)
	for name, value := range m.Args {
		switch value := value.(type) {
		case string:
			m.Args[name] = Excerpt(value)
		case *Refusal:
			m.Args[name] = value.Message
		}
	}
	return &Refusal{m}
}

// AsRefusal returns the Refusal in err's chain, or nil.
func AsRefusal(err error) *Refusal {
	refusal, _ := errors.AsType[*Refusal](err)
	return refusal
}

// Code is the stable name of the cause: its ID without the folder.
func (r *Refusal) Code() string { return strings.TrimPrefix(r.ID, refusalFolder) }

// Error is the refusal in English.
func (r *Refusal) Error() string { return english(r.Message) }

func english(value any) string {
	switch value := value.(type) {
	case Message:
		topic, key, _ := strings.Cut(value.ID, ".")
		if !strings.HasPrefix(topic, refusalFolder) {
			// Only refusals are linked, so a term such as "yaku.name.haitei" stands as its id.
			return key[strings.LastIndex(key, ".")+1:]
		}
		forms := load(refusalFiles, topic)[key]["en"]
		template, ok := forms["one"]
		if !ok || value.Args["n"] != 1 {
			template, ok = forms["other"]
		}
		if !ok {
			return value.ID
		}
		return Expand(template, func(p Placeholder) string { return english(value.Args[p.Name]) })
	case []string:
		return strings.Join(value, ", ")
	default:
		return fmt.Sprint(value)
	}
}

// excerptLength is how many characters of a person's text a message repeats.
const excerptLength = 120

// Excerpt shortens a person's text and replaces the characters that a terminal
// would obey or that would reorder the line.
func Excerpt(text string) string {
	var excerpt []rune
	for _, r := range text {
		if len(excerpt) == excerptLength {
			return string(excerpt) + "…"
		}
		if !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		excerpt = append(excerpt, r)
	}
	return string(excerpt)
}
