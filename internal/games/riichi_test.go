package games

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// twoPeople seats the dealer, who is about to draw a white dragon, then a person with that hand, and two passive bots.
func twoPeople(t *testing.T, second string) (dealer, other *table.Seat) {
	t.Helper()
	parse := func(text string) []tile.Tile {
		tiles, err := tile.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return tiles
	}
	passive := RiichiLevel{"passive", func(rand.Source) RiichiBot { return bots.Passive{}.Choose }}
	game, err := NewRiichi(RiichiSetup{People: 2, Levels: [3]RiichiLevel{passive, passive, passive}, Position: &RiichiPosition{
		riichi.Opening(),
		riichi.Stack{Hands: [4][]tile.Tile{parse("147m258p369s1234z"), parse(second)}, Draws: parse("5z 7z 7z 7z 6z"), Dora: parse("9m")},
	}})
	if err != nil {
		t.Fatal(err)
	}
	opened, _ := new(table.Host).Open(game, table.Instant)
	dealer, _, _ = opened.Join("A")
	other, _, _ = opened.Join("B")
	if err := dealer.Start(); err != nil {
		t.Fatal(err)
	}
	return dealer, other
}

func answer(t *testing.T, seat *table.Seat, action string) {
	t.Helper()
	if err := seat.Act(seat.State().Decision, json.RawMessage(action)); err != nil {
		t.Fatal(err)
	}
}

func TestAClaimThatWasPassedLeavesNoTrace(t *testing.T) {
	sent := func(second string, isAsked bool) string {
		dealer, other := twoPeople(t, second)
		answer(t, dealer, `{"kind":"discard","tile":"5z","drawn":true}`)
		if isAsked {
			answer(t, other, `{"kind":"pass"}`)
		}
		answer(t, other, `{"kind":"discard","tile":"7z","drawn":true}`)
		frames := dealer.Frames(0)
		text, _ := json.Marshal([]any{frames, dealer.State()})
		return string(text)
	}
	if asked, unasked := sent("258m147p147s1255z", true), sent("258m147p147s1234z", false); asked != unasked {
		t.Errorf("the dealer can tell:\n%s\n%s", asked, unasked)
	}
}

func TestAResultWaitsForEveryPerson(t *testing.T) {
	dealer, other := twoPeople(t, "123m456p789s1155z")
	answer(t, dealer, `{"kind":"discard","tile":"5z","drawn":true}`)
	answer(t, other, `{"kind":"ron","tile":"5z"}`)
	if err := dealer.TakeBack(); err == nil || !strings.Contains(err.Error(), "other people") {
		t.Errorf("a take-back in company: %v", err)
	}
	answer(t, dealer, `{"kind":"next"}`)
	state := dealer.State()
	if result := state.View.(RiichiView).Result; len(state.Actions) > 0 || result.Wins[0].Seat != 1 || result.Seats[0].Delta != -2600 {
		t.Errorf("the dealer is asked %v at %+v", state.Actions, result)
	}
	answer(t, other, `{"kind":"next"}`)
	if view := dealer.State().View.(RiichiView); view.Result != nil || view.Round != "E2" || view.History[1].Scores[1] != 27_600 {
		t.Errorf("the next hand is %+v", view)
	}
}
