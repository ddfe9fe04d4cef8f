package games

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// onlooker notes all that a seat is sent, refused and stored.
type onlooker struct {
	seat    *table.Seat
	watcher *table.Watcher
	notes   []string
}

func (o *onlooker) look() {
	state, news := o.seat.State(), must(o.watcher.News())
	seen := []any{state, news.Frames, news.Room}
	for _, err := range []error{
		o.seat.Act(state.Decision, json.RawMessage(`{"kind":"ron"}`)), o.seat.TakeBack(), o.seat.Rematch(), o.seat.Hold(state.Seq, false),
	} {
		seen = append(seen, fmt.Sprint(err))
	}
	o.seat.Read(func(game table.Game) {
		if _, err := game.(*Riichi).Record(); state.Seat != table.Spectator {
			seen = append(seen, fmt.Sprint(err), shelfOf(game.(Kept), state.Seat).hands)
		}
	})
	o.notes = append(o.notes, string(must(json.Marshal(seen))))
}

// watchAHand has three people and a bot discard every draw. The key shuffles all that the stack leaves
// open, and says when each claim is passed, if at all. It returns what seat 1 and a spectator noted.
func watchAHand(t *testing.T, stack riichi.Stack, key byte) (notes []string, claims int) {
	passive := RiichiLevel{"passive", func(rand.Source) RiichiBot { return bots.Passive{}.Choose }}
	host := &table.Host{Make: func(map[string]string, *table.Link) (table.Game, error) {
		return NewRiichi(anywhere, RiichiSetup{
			People: 3, Key: [32]byte{key}, Levels: [3]RiichiLevel{passive, passive, passive}, Position: &RiichiPosition{riichi.Opening(), stack},
		})
	}}
	defer host.Close()
	opened := must(host.Open(table.Setup{Options: table.Options{CallWindow: 2, Clock: 30}}))
	var people []*table.Seat
	for _, name := range []string{"A", "B", "C"} {
		seat, _, _ := opened.Join(table.Person{Name: name})
		people = append(people, seat)
	}
	me, spectator := &onlooker{seat: people[1]}, &onlooker{seat: must(opened.Seat(table.SpectatorToken))}
	me.watcher, spectator.watcher = must(me.seat.Watch(0)), must(spectator.seat.Watch(0))
	must(0, people[0].Start())
	random := rand.New(rand.NewPCG(uint64(key), 0))
	for me.seat.State().View.(RiichiView).Result == nil {
		for _, seat := range people {
			state := seat.State()
			if slices.Contains(state.Actions, any(tablecoach.Action{Kind: "pass"})) {
				if seat != me.seat && random.IntN(2) == 0 {
					answer(t, seat, `{"kind":"pass"}`)
					claims++
				}
			} else if drawn := state.View.(RiichiView).Drawn; drawn != "" {
				answer(t, seat, fmt.Sprintf(`{"kind":"discard","tile":%q,"drawn":true}`, drawn))
			}
		}
		me.look()
		spectator.look()
		time.Sleep(time.Second)
		synctest.Wait()
	}
	me.look()
	spectator.look()
	return append(me.notes, spectator.notes...), claims
}

func TestShufflingTheHiddenTilesChangesNothingThatASeatOrASpectatorGets(t *testing.T) {
	referee := must(riichi.NewGame(riichi.Rules{}, riichi.Opening()))
	events := must(referee.Deal(must(riichi.Stack{}.Wall(riichi.Rules{}, rand.New(rand.NewPCG(1, 2))))))
	for seat := 0; referee.Phase() != riichi.BetweenHands; seat = (seat + 1) % riichi.Seats {
		if actions := referee.Actions(seat); len(actions) > 0 {
			events = append(events, must(referee.Act(seat, bots.Passive{}.Choose(referee.View(seat), actions)))...)
		}
	}
	shown := shownWall(events)
	stack := riichi.Stack{Draws: shown.Draws, Dora: shown.Dora}
	stack.Hands[1] = shown.Hands[1]
	var first []string
	for key := range byte(3) {
		synctest.Test(t, func(t *testing.T) {
			notes, claims := watchAHand(t, stack, key)
			if key == 0 {
				first = notes
			}
			if claims == 0 || len(notes) != len(first) {
				t.Fatalf("%d claims were passed, over %d notes against %d", claims, len(notes), len(first))
			}
			for i, note := range notes {
				if note != first[i] {
					t.Fatalf("note %d tells the walls apart:\n%s\n%s", i, first[i], note)
				}
			}
		})
	}
}
