package mjai_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
	"github.com/parlor/parlor/riichi/tile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) (messages []mjai.Message) {
	must(0, json.Unmarshal([]byte(text), &messages))
	return messages
}

func overTheWire(messages []mjai.Message) []mjai.Message {
	return parse(string(must(json.Marshal(messages))))
}

// A bot that hears only its own messages has the referee's view, and can say each of its actions.
func TestASeatPlaysOverTheWire(t *testing.T) {
	const seat = 1
	random, said := rand.New(rand.NewPCG(1, 2)), map[riichi.ActionKind]bool{}
	for range 40 {
		game, view := must(riichi.NewGame(riichi.Rules{}, riichi.Opening())), riichi.NewView(riichi.Rules{}, seat)
		tell := func(events []riichi.Event) {
			var seen []riichi.Event
			for _, e := range events {
				seen = append(seen, e.SeenBy(seat))
			}
			for _, m := range overTheWire(mjai.FromEvents(seen)) {
				if m.Type == "tsumo" && (m.Pai == "?") != (*m.Actor != seat) || m.Type == "start_kyoku" && m.Tehais[0][0] != "?" {
					t.Fatalf("seat %d is told %+v", seat, m)
				}
				if e, ok, err := m.Event(view.Standing); err != nil || ok && view.Apply(e) != nil {
					t.Fatalf("%+v does not apply: %v", m, err)
				}
			}
			if !reflect.DeepEqual(view.Clone(), game.View(seat).Clone()) {
				t.Fatalf("the views part after %v", events)
			}
		}
		wall, spread := riichi.ShuffledWall(riichi.Rules{}, random), tile.Kind(7+random.IntN(9))
		slices.SortStableFunc(wall[:], func(a, b tile.Tile) int { return int(a.Kind()/spread) - int(b.Kind()/spread) })
		tell(must(game.Deal(wall)))
		for actor := 0; game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; actor = (actor + 1) % riichi.Seats {
			legal := game.Actions(actor)
			for _, action := range legal {
				got, err := mjai.ToAction(game.View(actor), overTheWire(mjai.FromAction(game.View(actor), action))...)
				if said[action.Kind] = true; got != action || err != nil {
					t.Fatalf("%v came back as %v, %v", action, got, err)
				}
			}
			if len(legal) > 0 {
				tell(must(game.Act(actor, legal[random.IntN(len(legal))])))
			}
		}
	}
	for kind := range riichi.NineTerminals {
		if !said[kind] {
			t.Errorf("no seat could %v", kind)
		}
	}
}

func dealer() *riichi.View {
	stack := riichi.Stack{Hands: [riichi.Seats][]tile.Tile{must(tile.Parse("123406789m1123z"))}, Draws: must(tile.Parse("2z"))}
	game := must(riichi.NewGame(riichi.Rules{}, riichi.Opening()))
	must(game.Deal(must(stack.Wall(riichi.Rules{}, nil))))
	return game.View(0)
}

func TestReplies(t *testing.T) {
	for reply, want := range map[string]string{
		`{"type":"dahai","actor":0,"pai":"5mr","tsumogiri":true}`: "discard 0m",
		`{"type":"dahai","pai":"S","tsumogiri":true}`:             "discard 2z drawn",
		`{"type":"dahai","actor":0,"pai":"5m"}`:                   "no 5m",
		`{"type":"dahai","actor":2,"pai":"1m"}`:                   "actor",
		`{"type":"dahai","actor":0,"pai":"?"}`:                    "pai",
		`{"type":"reach"},{"type":"dahai","pai":"1m"}`:            "tenpai",
		`{"type":"reach"}`:                                        "type",
		`{"type":"ankan","consumed":["E","E"]}`:                   "consumed",
		`{"type":"hora","actor":0,"target":0}`:                    "not allowed",
		`{"type":"none"}`:                                         "not allowed",
	} {
		action, err := mjai.ToAction(dealer(), parse("["+reply+"]")...)
		if err == nil && action.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want %s", reply, action, err, want)
		}
	}
}
