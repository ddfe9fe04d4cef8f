package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/store"
)

// player sits at a window, and checks every picture that it shows.
type player struct {
	*testing.T
	*window
}

func open(t *testing.T, query app.Query) *app.Seat {
	t.Helper()
	seat, err := app.NewTables(nil, nil).SitAlone(t.Context(), store.Profile{}, query)
	if err != nil {
		t.Fatal(err)
	}
	return seat
}

// look returns the picture without its colours, unclipped, so that a line too long is caught.
func (p player) look() string {
	p.Helper()
	lines := p.lines()
	picture := strings.Join(lines, "\n")
	if len(lines) > p.height || widest(lines) > p.width || strings.Contains(picture, "⟦") || strings.Count(picture, "\n") >= p.height {
		p.Fatalf("%d×%d in %d×%d, or a missing message:\n%s", widest(lines), len(lines), p.width, p.height, picture)
	}
	if !p.Colour && strings.Contains(picture, "\x1b") {
		p.Fatalf("colour without it:\n%q", picture)
	}
	return ansi.Strip(picture)
}

// keys presses each key, and waits until the game wants another.
func (p player) keys(keys ...string) {
	p.Helper()
	for _, key := range keys {
		if err := p.press(key); err != nil {
			p.Fatalf("%s: %v", key, err)
		}
		p.wait()
	}
}

func (p player) wait() {
	p.Helper()
	for p.look(); ; p.look() {
		if _, due := p.game.pause(); !due {
			return
		}
		if err := p.game.step(); err != nil {
			p.Fatal(err)
		}
	}
}

func (p player) sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if picture := p.look(); !strings.Contains(picture, text) {
			p.Fatalf("no %q in\n%s", text, picture)
		}
	}
}

func TestASmallTerminalSaysSoAndHoldsTheGame(t *testing.T) {
	p, b := atBlackjack(t, "en", app.Query{})
	p.Update(tea.WindowSizeMsg{Width: 40, Height: 10})
	p.keys("space")
	if p.sees("80×24", "40×10"); b.view.Round != 0 {
		t.Error("a round was dealt unseen")
	}
	p.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	p.sees("Bankroll 1,000")
	if _, cmd := p.Update(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}); cmd() != (tea.QuitMsg{}) || p.err != nil {
		t.Errorf("Ctrl-C did not quit cleanly: %v", p.err)
	}
}

func TestKeysAreNamedByTheirPlace(t *testing.T) {
	for text, want := range map[string]string{"H": "h", "р": "h", "Ы": "s", "ㅗ": "h", "く": "h", "ｈ": "h", "？": "?", "\u3000": "space", "5": "5"} {
		if got := keyName(tea.Key{Text: text}); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
	if got := keyName(tea.Key{Text: "ש", BaseCode: 'a'}); got != "a" {
		t.Errorf("a reported base key is %q", got)
	}
	for _, layout := range layouts {
		if len([]rune(layout)) != len(qwerty) {
			t.Errorf("%s has not a key for each letter", layout)
		}
	}
}
