package blackjack

import (
	"slices"
	"testing"
)

func TestDiscardsStayOutOfTheShoe(t *testing.T) {
	rules, _ := Preset("single-deck")
	gone, _ := ParseCards("As Ah Ad Ac")
	game, _ := NewGame(rules, 1, nil)
	if err := game.Discard(gone); err != nil {
		t.Fatal(err)
	}
	if game.Discard(gone[:1]) == nil || game.Stack(gone[:1]) == nil {
		t.Error("a discard was still in the shoe")
	}
	if _, err := game.Deal(Bet{Stake: Chip}); err != nil {
		t.Fatal(err)
	}
	if view := game.View(); view.Left != 44 || !slices.Equal(view.Discards, gone) {
		t.Errorf("%d left, and %v discarded", view.Left, view.Discards)
	}
	if game.Discard(game.shoe.cards[:1]) == nil {
		t.Error("a card was discarded in play")
	}
}
