package solve_test

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// rulesOf reads a preset and its changes: "vegas decks=1 soft17=hit".
func rulesOf(t testing.TB, text string) blackjack.Rules {
	t.Helper()
	words := strings.Fields(text)
	rules, err := blackjack.Preset(words[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		if err := rules.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

func cards(t testing.TB, text string) blackjack.Hand {
	t.Helper()
	hand, err := blackjack.ParseCards(text)
	if err != nil {
		t.Fatal(err)
	}
	return hand
}

func position(t testing.TB, hand, up, removed string) solve.Position {
	t.Helper()
	return solve.Position{Cards: cards(t, hand), Up: cards(t, up)[0], Removed: cards(t, removed)}
}

func advise(t testing.TB, rules blackjack.Rules, p solve.Position) solve.Advice {
	t.Helper()
	advice, err := solve.Advise(rules, p)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func valueOf(t testing.TB, advice solve.Advice, action blackjack.Action) float64 {
	t.Helper()
	for _, v := range advice.Values {
		if v.Action == action {
			return v.EV
		}
	}
	t.Fatalf("no %s in %v", action, advice.Values)
	return 0
}
