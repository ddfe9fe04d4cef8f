package record_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
	"github.com/parlor/parlor/riichi/tile"
)

var names = [riichi.Seats]string{"Ann", "東風 <&>", "100% \"B\"", "🀄𠮷"}

// game is one that the referee played, with the decisions taken in it.
type game struct {
	rules     riichi.Rules
	events    []riichi.Event
	decisions []record.Decision
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lumpyWall is nearly in order, so that hands are full of sets and calls, kans and wins are common.
func lumpyWall(rules riichi.Rules, random *rand.Rand) *riichi.Wall {
	wall := riichi.ShuffledWall(rules, random)
	if random.IntN(5) == 0 {
		return wall
	}
	var rank [tile.Kinds]int
	first, spread := random.IntN(tile.Kinds), 8+random.IntN(20)
	for kind := range rank {
		rank[kind] = (kind + first) % tile.Kinds / spread
	}
	slices.SortStableFunc(wall[:], func(a, b tile.Tile) int { return rank[a.Kind()] - rank[b.Kind()] })
	return wall
}

// choose plays at random, leaning to wins, kans and riichi.
func choose(legal []riichi.Action, random *rand.Rand) riichi.Action {
	rare := slices.IndexFunc(legal, func(a riichi.Action) bool {
		return a.Kind != riichi.Discard && a.Kind != riichi.Chi && a.Kind != riichi.Pon
	})
	if rare >= 0 && random.IntN(4) > 0 {
		return legal[rare]
	}
	return legal[random.IntN(len(legal))]
}

func play(seed uint64, rules riichi.Rules) *game {
	random := rand.New(rand.NewPCG(seed, 1))
	g, referee := &game{rules: rules}, must(riichi.NewGame(rules, riichi.Opening()))
	for referee.Phase() != riichi.Over {
		if referee.Phase() == riichi.BetweenHands {
			g.events = append(g.events, must(referee.Deal(lumpyWall(rules, random)))...)
		}
		for seat := 0; seat < riichi.Seats; seat++ {
			if legal := referee.Actions(seat); len(legal) > 0 {
				action := choose(legal, random)
				g.decisions = append(g.decisions, record.Decision{Seat: seat, Actions: slices.Clone(legal), Played: action, Next: len(g.events)})
				g.events = append(g.events, must(referee.Act(seat, action))...)
				break
			}
		}
	}
	return g
}

var games = sync.OnceValue(func() (games []*game) {
	for seed := range uint64(40) {
		var rules riichi.Rules
		rules.Length = riichi.Length(seed % 2)
		rules.Scoring.NoRedFives, rules.Scoring.NoOpenTanyao = seed%5 == 4, seed%7 == 6
		games = append(games, play(seed, rules))
	}
	return games
})

// stacked plays one hand on a wall in notation, with any replacement tiles after a slash. A seat
// takes the first action that starts with the next of the wishes, or else passes or discards its draw.
func stacked(hands [riichi.Seats]string, draws string, wishes ...string) *game {
	draws, replacements, hasKans := strings.Cut(draws, "/")
	stack := riichi.Stack{Draws: must(tile.Parse(draws))}
	if hasKans {
		stack.Replacements = must(tile.Parse(replacements))
	}
	for seat, hand := range hands {
		stack.Hands[seat] = must(tile.Parse(hand))
	}
	referee := must(riichi.NewGame(riichi.Rules{}, riichi.Opening()))
	g := &game{events: must(referee.Deal(must(stack.Wall(riichi.Rules{}, rand.NewPCG(1, 1)))))}
	for seat := 0; referee.Phase() != riichi.BetweenHands && referee.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
		legal := referee.Actions(seat)
		if len(legal) == 0 {
			continue
		}
		at := slices.IndexFunc(legal, func(a riichi.Action) bool { return len(wishes) > 0 && strings.HasPrefix(a.String(), wishes[0]) })
		if at < 0 {
			at = len(legal) - 1
		} else {
			wishes = wishes[1:]
		}
		g.events = append(g.events, must(referee.Act(seat, legal[at]))...)
	}
	return g
}

// rareHands are those that random play seldom reaches.
func rareHands() []*game {
	waiting := [riichi.Seats]string{"123456789m1123z", "234p234567s3367m", "345p345678s4467m", "456p234678s2267m"}
	ready := [riichi.Seats]string{"123456789m1122z", waiting[1], waiting[2], waiting[3]}
	scattered := [riichi.Seats]string{"147m258p369s2345z", "258m369p147s2346z", "369m147p258s2356z", "147m369p258s4567z"}
	return []*game{
		stacked(waiting, "8m", "ron", "ron", "ron"),
		stacked(waiting, "8m", "ron", "ron"),
		stacked(ready, "4z5z6z7z", "riichi 4z", "riichi 5z", "riichi 6z", "riichi 7z"),
		stacked(scattered, "1111z"),
		stacked([riichi.Seats]string{"123456789m1112z", waiting[1], waiting[2], waiting[3]}, "1z / 2z", "concealed-kan", "tsumo"),
		stacked([riichi.Seats]string{"88m199p199s12345z", waiting[1], scattered[2], scattered[3]}, "7z 7z 8m 6z 6z 1s 8m",
			"pon", "discard 1z", "added-kan", "ron"),
		stacked([riichi.Seats]string{"19m19p19s123z2345m", waiting[1], waiting[2], waiting[3]}, "4z", "nine-terminals"),
		stacked([riichi.Seats]string{"2345678m234567p", "234567m2345678p", "234567s2345678m", "234567s2345678p"},
			"1z 8m 8p 8s 1z 8m 8p 8s 1z 8s 8s 2s 1z 2s 3s 3s 2z 4s 4s 5s 2z 0s 6s 6s 2z 7s 7s 2m 2z 3m 4m 0m 3z 6m 7m 2p 3z 3p 4p 0p"+
				" 3z 6p 7p 1m 3z 1m 1m 1m 4z 9m 9m 9m 4z 9m 1p 1p 4z 1p 1p 9p 4z 9p 9p 9p 5z 1s 1s 1s 5z 1s"),
		stacked([riichi.Seats]string{"123456789m567z1s", "556677z1199p234s", "234567p2345678s", "234567m2345678p"}, "9m 1z 2z 3z 9m 1z 2z 3z 9m 1z 2z 3z 1p",
			"discard 5z", "pon", "discard 2s", "discard 6z", "pon", "discard 3s", "discard 7z", "pon", "discard 4s", "ron"),
	}
}

var writers = map[record.Format]func(*game) string{
	record.Mjlog: mjlogOf,
	record.Mjai: func(g *game) string {
		var text bytes.Buffer
		must(0, record.WriteMjai(&text, g.rules, names, g.events))
		return text.String()
	},
	record.Tenhou6: func(g *game) string {
		var text bytes.Buffer
		must(0, record.WriteTenhou(&text, g.rules, names, g.events))
		return text.String()
	},
}

func readAll(text string) (games []*record.Game, err error) {
	for game, err := range record.Read(strings.NewReader(text)) {
		if err != nil {
			return games, err
		}
		games = append(games, game)
	}
	return games, nil
}

func replayOf(t *testing.T, text string) *record.Replay {
	t.Helper()
	games, err := readAll(text)
	if err != nil || len(games) != 1 {
		t.Fatalf("read %d games: %v", len(games), err)
	}
	return games[0].Replay()
}
