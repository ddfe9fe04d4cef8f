package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// Any line at a prompt is a move that was offered or draws a complaint, and is a legal bet or refused.
func FuzzTypedMove(f *testing.F) {
	for _, line := range []string{"5p", "r 0p", "chi 35m", "kan", "east", "ポン", `{"kind":"pass"}`, "25"} {
		f.Add(line, uint8(0))
	}
	turns := [][]tablecoach.Action{
		{{Kind: "discard", Tile: "0p"}, {Kind: "discard", Tile: "1z", Drawn: true}, {Kind: "riichi", Tile: "0p"}, {Kind: "concealed-kan", Meld: "ankan:9999p"}},
		{{Kind: "pass"}, {Kind: "chi", Tile: "4m", Meld: "chi:345m"}, {Kind: "chi", Tile: "4m", Meld: "chi:234m"}, {Kind: "ron", Tile: "4m"}},
	}
	tables := app.NewTables(nil, nil)
	f.Cleanup(tables.Close)
	seat, err := tables.SitAlone(f.Context(), store.Profile{}, app.Query{"game": "riichi", "seed": "1", "bots": "passive", "pace": "instant"})
	if err != nil {
		f.Fatal(err)
	}
	view := seat.State().View.(games.RiichiView)
	view.Offered = "4m"
	f.Fuzz(func(t *testing.T, text string, variety uint8) {
		line, err := newLineReader(strings.NewReader(text)).read()
		if err != nil {
			return
		}
		languages := locale.Languages()
		pen := ink.Riichi{Pen: ink.Pen{Language: languages[int(variety)%len(languages)]}, Tiles: func(names []string) string { return strings.Join(names, "") }}
		pen.View = view
		for _, actions := range turns {
			if action, complaint := readMove(pen, line, actions); (complaint == "") != slices.Contains(actions, action) || strings.Contains(complaint, "\x07") {
				t.Errorf("got %+v and %q", action, complaint)
			}
		}
		if bet, err := parseBet(line); err == nil && (bet < games.MinBet || bet > games.MaxBet) {
			t.Errorf("a bet of %v", bet)
		}
	})
}

// A tag file or a ramp file is refused, or becomes text that its flag takes.
func FuzzCountFiles(f *testing.F) {
	f.Add("name = 'Mine'\nA = -1\n2 = 1\n3 = 1\n4 = 1\n5 = 1.5\n6 = 1\n7 = 0\n8 = 0\n9 = '-0,5'\n10 = -1\n")
	f.Add("My ramp\nCount;Bet\n1;1\n2;4,0\n")
	f.Fuzz(func(t *testing.T, text string) {
		tags, tagsErr := readTags(text)
		steps, rampErr := readRamp(text)
		for _, err := range []error{tagsErr, rampErr} {
			if err != nil && message.AsRefusal(err) == nil {
				t.Fatalf("not a refusal: %v", err)
			}
		}
		if _, err := count.ParseSystem(tags); tagsErr == nil && err != nil {
			t.Errorf("%q: %v", tags, err)
		}
		if rampErr == nil {
			rules, _ := blackjack.Preset("vegas")
			system, _ := count.ParseSystem("hi-lo")
			if ramp, err := count.ParseRamp(steps, rules, system); err != nil || ramp.String() != steps {
				t.Errorf("%q is read again as %v, %v", steps, ramp, err)
			}
		}
	})
}
