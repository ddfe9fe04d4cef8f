package bots

import (
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

func tiles(t *testing.T, text string) []tile.Tile {
	t.Helper()
	parsed, err := tile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// viewAfter is the dealer's view once the other seats have discarded those tiles, and it has drawn if draw is not empty.
func viewAfter(t *testing.T, hand, indicator, river, draw string) *riichi.View {
	t.Helper()
	deal := &riichi.Deal{Standing: riichi.Opening(), Indicator: tiles(t, indicator)[0]}
	deal.Hands[0] = tiles(t, hand)
	events := []riichi.Event{{Kind: riichi.Dealt, Deal: deal}}
	for i, discard := range tiles(t, river) {
		seat := 3 - i%3
		events = append(events, riichi.Event{Kind: riichi.Drew, Seat: seat}, riichi.Event{Kind: riichi.Discarded, Seat: seat, Tile: discard})
	}
	for _, drawn := range tiles(t, draw) {
		events = append(events, riichi.Event{Kind: riichi.Drew, Tile: drawn})
	}
	view := riichi.NewView(riichi.Rules{}, 0)
	for _, event := range events {
		if err := view.Apply(event); err != nil {
			t.Fatal(err)
		}
	}
	return view
}

func TestChoices(t *testing.T) {
	for _, c := range []struct{ name, hand, indicator, river, draw, efficient, passive string }{
		{"riichi on the wider wait", "123456m999p1135s", "1z", "", "6s", "riichi 3s", "discard 6s drawn"},
		{"counts the rivers", "123456m999p1135s", "1z", "44s", "7s", "riichi 3s", "discard 7s drawn"},
		{"counts the rivers again", "123456m999p1135s", "1z", "66s", "7s", "riichi 7s drawn", "discard 7s drawn"},
		{"keeps a red five", "123456m999p1105s", "1z", "", "6s", "riichi 5s", "discard 6s drawn"},
		{"a guest wind before a dragon", "12345m1178p23s35z", "9s", "", "9m", "discard 3z", "discard 9m drawn"},
		{"keeps the dora", "12345m1178p23s35z", "2z", "", "9m", "discard 5z", "discard 9m drawn"},
		{"tsumo", "123456m999p1156s", "1z", "", "7s", "tsumo 7s", "discard 7s drawn"},
		{"ron", "123456m789p1156s", "1z", "7s", "", "ron 7s", "pass"},
		{"no call", "1379m258p19s1255z", "1z", "5z", "", "pass", "pass"},
	} {
		view := viewAfter(t, c.hand, c.indicator, c.river, c.draw)
		for player, want := range map[Player]string{Efficient{}: c.efficient, Passive{}: c.passive} {
			if got := player.Choose(view, view.Actions()).String(); got != want {
				t.Errorf("%s: %T chose %s, want %s", c.name, player, got, want)
			}
		}
	}
}

func TestEfficientLeavesADeadWait(t *testing.T) {
	view := viewAfter(t, "123456m999p1189s", "7s", "777s", "3z")
	if got := (Efficient{}).Choose(view, view.Actions()); got.Kind != riichi.Discard || got.Tile.Kind().Suit() != tile.Sou {
		t.Errorf("chose %v, want to break up 89s", got)
	}
}
