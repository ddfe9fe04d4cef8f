package solve_test

import (
	"testing"

	"github.com/parlor/parlor/blackjack/solve"
)

func BenchmarkAdvise(b *testing.B) {
	for _, c := range []struct{ name, rules, hand, up string }{
		{"usual", "vegas", "T,6", "T"},
		{"lowest hand", "vegas", "A,2", "2"},
		{"lowest hand, both bust", "vegas both_bust=push", "A,2", "2"},
		{"twos", "vegas", "2,2", "2"},
		{"aces that play on", "vegas decks=8 soft17=hit resplit_aces=true hit_split_aces=true", "A,A", "A"},
		{"aces that play on, both bust", "vegas decks=8 soft17=hit resplit_aces=true hit_split_aces=true both_bust=push", "A,A", "2"},
	} {
		b.Run(c.name, func(b *testing.B) {
			rules, p := rulesOf(b, c.rules), position(b, c.hand, c.up, "")
			for b.Loop() {
				advise(b, rules, p)
			}
		})
	}
}

func BenchmarkEdge(b *testing.B) {
	for _, name := range []string{"vegas", "single-deck", "european", "duel", "five-card", "vegas decks=infinite"} {
		b.Run(name, func(b *testing.B) {
			rules := rulesOf(b, name)
			for b.Loop() {
				if _, err := solve.Edge(rules, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkBasicStrategy(b *testing.B) {
	rules := rulesOf(b, "vegas")
	for b.Loop() {
		if _, err := solve.BasicStrategy(rules); err != nil {
			b.Fatal(err)
		}
	}
}
