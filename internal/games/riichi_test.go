package games

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// twoPeople seats the dealer, who is about to draw a white dragon, then a person with that hand, and two passive bots.
func twoPeople(t *testing.T, second string, window int) (dealer, other, spectator *table.Seat) {
	t.Helper()
	parse := func(text string) []tile.Tile {
		tiles, err := tile.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return tiles
	}
	passive := RiichiLevel{"passive", func(rand.Source) RiichiBot { return bots.Passive{}.Choose }}
	host := &table.Host{Make: func(map[string]string, *table.Link) (table.Game, error) {
		return NewRiichi(anywhere, RiichiSetup{People: 2, Levels: [3]RiichiLevel{passive, passive, passive}, Position: &RiichiPosition{
			riichi.Opening(),
			riichi.Stack{Hands: [4][]tile.Tile{parse("147m258p369s1234z"), parse(second)}, Draws: parse("5z 7z 7z 7z 6z"), Dora: parse("9m")},
		}})
	}}
	t.Cleanup(host.Close)
	opened := must(host.Open(table.Setup{Options: table.Options{CallWindow: window, Clock: 30}}))
	dealer, _, _ = opened.Join(table.Person{Name: "A"})
	other, _, _ = opened.Join(table.Person{Name: "B"})
	spectator = must(opened.Seat(table.SpectatorToken))
	if err := dealer.Start(); err != nil {
		t.Fatal(err)
	}
	return dealer, other, spectator
}

func answer(t *testing.T, seat *table.Seat, action string) {
	t.Helper()
	if err := seat.Act(seat.State().Decision, json.RawMessage(action)); err != nil {
		t.Fatal(err)
	}
}

func TestAClaimThatWasPassedLeavesNoTraceInWordsOrTime(t *testing.T) {
	// Each second, it notes all that the dealer and a spectator could ask for.
	sent := func(second, claim string) (text string) {
		synctest.Test(t, func(t *testing.T) {
			dealer, other, spectator := twoPeople(t, second, 3)
			answer(t, dealer, `{"kind":"discard","tile":"5z","drawn":true}`)
			for tick := range 5 {
				if tick == 1 && claim != "" {
					answer(t, other, claim)
				}
				text += string(must(json.Marshal([]any{dealer.Frames(0), dealer.State(), spectator.Frames(0), spectator.State()})))
				time.Sleep(time.Second)
				synctest.Wait()
			}
			if state := spectator.State().View.(RiichiView); state.Turn != 1 || len(state.Hand) != 0 || state.Players[0].Concealed != 13 {
				t.Errorf("the spectator is shown %+v", state)
			}
		})
		return text
	}
	const mayPon = "258m147p147s1255z"
	if unasked := sent("258m147p147s1234z", ""); sent(mayPon, `{"kind":"pass"}`) != unasked || sent(mayPon, "") != unasked {
		t.Errorf("they can tell a claim from\n%s", unasked)
	}
}

func TestAWindowThatClosesTakesAWinAndTilesStaySecretUntilTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dealer, other, _ := twoPeople(t, "123m456p789s1155z", 3)
		time.Sleep(30 * time.Second) // The dealer's clock lets the drawn tile go.
		synctest.Wait()
		if view := dealer.State().View.(RiichiView); view.Offered != "5z" || view.Result != nil {
			t.Fatalf("the dealer is shown %+v", view)
		}
		time.Sleep(3 * time.Second)
		synctest.Wait()
		other.Read(func(game table.Game) {
			hand := shelfOf(game.(Kept), 1).hands[1]
			_, err := game.(*Riichi).Record()
			if hand.Events[len(hand.Events)-1].Kind != riichi.Won || len(must(hand.Decisions(riichi.Rules{}, 1))) != 0 {
				t.Errorf("the win was not taken, or would be graded: %+v", hand)
			}
			if err == nil || hand.Wall != nil || hand.Events[0].Deal.Hands[0] != nil {
				t.Errorf("the record gave %v, and the history shows %+v", err, hand.Events[0].Deal)
			}
		})
	})
}

func TestASharedGameIsKeptWholeOnceItHasEnded(t *testing.T) {
	passive := RiichiLevel{"passive", func(rand.Source) RiichiBot { return bots.Passive{}.Choose }}
	game := must(NewRiichi(anywhere, RiichiSetup{Rules: riichi.Rules{Length: riichi.EastOnly}, People: 4, Levels: [3]RiichiLevel{passive, passive, passive}}))
	for begin(game, 2); !game.Over(); {
		for seat := range 2 {
			if game.Claiming() {
				game.CloseClaims()
			} else if actions := game.Actions(seat); len(actions) > 0 {
				must(game.Apply(seat, actions[0]))
			}
		}
	}
	hands := shelfOf(game, 1).hands
	if record := must(game.Record()); len(hands) != game.dealt || len(hands[1].Wall) == 0 || len(hands[1].Events[0].Deal.Hands[3]) != 13 || len(record.Events) == 0 {
		t.Errorf("%d of %d hands were kept, the first as %+v", len(hands), game.dealt, hands[1].Events[0].Deal)
	}
}

func TestAResultWaitsForEveryPerson(t *testing.T) {
	dealer, other, _ := twoPeople(t, "123m456p789s1155z", 0)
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
