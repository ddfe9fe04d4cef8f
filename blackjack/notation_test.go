package blackjack

import (
	"slices"
	"strings"
	"testing"
)

func TestCardsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"A,T,6": "A,T,6", " a 10  6 ": "A,T,6", "AT6": "A,T,6", "K♠ 6♥": "Ks,6h", "♠K": "Ks", "10-S": "Ts", "♠A,♠A,♥5": "As,As,5h",
		"KsQd": "Ks,Qd", "♦10♣j": "Td,Jc", "K♥\ufe0f": "Kh", "Ａ、１０": "A,T", "8-8": "8,8", "8;8": "8,8", "": "",
	} {
		if got, err := ParseCards(typed); err != nil || got.String() != want {
			t.Errorf("%q: got %v (%v), want %s", typed, got, err, want)
		}
	}
}

func TestBadCardsAreNamed(t *testing.T) {
	for typed, cause := range map[string]string{
		"T,X": "X", "1": "1", "11": "11", "A,0": "0", "♠": "♠", "♠K♥": "♠K♥", "-": "-", "K\x1b[2J": "K�[2J", strings.Repeat("2", 833): "832",
	} {
		if _, err := ParseCards(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q: got %v, want it to name %s", typed, err, cause)
		}
	}
}

func TestImpossibleCardsAreNamed(t *testing.T) {
	for _, c := range []struct{ rules, cards, cause string }{
		{"pocket", "A,A,A,A,A", "many A:"},
		{"pocket", "K,K,Kh,K,K", "many K:"},
		{"pocket", "Ks,Ks", "many K♠:"},
		{"pocket tens=1", "T,T,J,T,T", "many 10:"},
		{"vegas tens=3", "10s", "no 10♠"},
	} {
		if err := rulesOf(t, c.rules).CheckCards(cardsOf(t, c.cards)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s in %s: got %v", c.cards, c.rules, err)
		}
	}
	if err := rulesOf(t, "pocket").CheckCards(cardsOf(t, strings.Repeat("T", 16))); err != nil {
		t.Errorf("a deck has 16 ten-valued cards: %v", err)
	}
}

func FuzzParseCards(f *testing.F) {
	for _, seed := range []string{"A,T,6", "♠K 10-h", "KsQd", "♠"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cards, err := ParseCards(text)
		if err != nil {
			return
		}
		if again, err := ParseCards(cards.String()); err != nil || !slices.Equal(again, cards) {
			t.Errorf("%q read as %v, and that as %v (%v)", text, cards, again, err)
		}
	})
}
