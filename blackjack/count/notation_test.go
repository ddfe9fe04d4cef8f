package count

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

// rulesOf reads a preset and its changes: "vegas decks=2".
func rulesOf(t testing.TB, text string) blackjack.Rules {
	t.Helper()
	words := strings.Fields(text)
	rules, err := blackjack.Preset(words[0])
	for _, word := range words[1:] {
		if key, value, _ := strings.Cut(word, "="); err == nil {
			err = rules.Set(key, value)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cardsOf(text string) blackjack.Hand { return must(blackjack.ParseCards(text)) }

func systemOf(text string) System { return must(ParseSystem(text)) }

// causeOf is the code of a refusal, or "" for any other result.
func causeOf(err error) string {
	if refusal := message.AsRefusal(err); refusal != nil {
		return refusal.Code()
	}
	return ""
}
