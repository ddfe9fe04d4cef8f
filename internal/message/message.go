// Package message names the words that a player reads without choosing a
// language for them. It holds the catalogue and imports only the standard
// library, so that the public packages can refuse input through it.
package message

import (
	"regexp"
	"strconv"
)

// Message is a catalogue entry and the values for its placeholders. Its ID is
// "<topic>.<key>", where the topic is a file of the catalogue.
type Message struct {
	ID   string `json:"id"`
	Args Args   `json:"args,omitempty"`
}

// Args fills placeholders by name. A value is a string, an int, a float64, a
// Message, or a []string or []Message, which is written as a list. The
// argument named "n" chooses the plural form.
type Args map[string]any

// New makes a message from alternating argument names and values.
func New(id string, namesAndValues ...any) Message {
	m := Message{ID: id}
	if len(namesAndValues) > 0 {
		m.Args = make(Args, len(namesAndValues)/2)
	}
	for i := 0; i < len(namesAndValues); i += 2 {
		m.Args[namesAndValues[i].(string)] = namesAndValues[i+1]
	}
	return m
}

// Placeholder is a slot in a template: {name} for any value, {name:.2} for a
// number with two decimals, {name:%1} for a share as a percentage with one
// decimal. A plus after the colon always shows the sign.
type Placeholder struct {
	Name     string
	Signed   bool
	Percent  bool
	Decimals int // -1 when the template leaves it open
}

var placeholder = regexp.MustCompile(`\{(\w+)(?::(\+?)(?:([.%])(\d))?)?\}`)

// Expand replaces each placeholder in the template. What fill returns is never
// expanded again, so a person's text stays text.
func Expand(template string, fill func(Placeholder) string) string {
	return placeholder.ReplaceAllStringFunc(template, func(slot string) string {
		part := placeholder.FindStringSubmatch(slot)
		decimals, err := strconv.Atoi(part[4])
		if err != nil {
			decimals = -1
		}
		return fill(Placeholder{Name: part[1], Signed: part[2] == "+", Percent: part[3] == "%", Decimals: decimals})
	})
}
