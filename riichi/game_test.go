package riichi

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// clumpedWall is shuffled only a little, so that hands are full of sets, kans and wins.
func clumpedWall(rules Rules, rng *rand.Rand) *Wall {
	wall, _ := Stack{}.Wall(rules, nil)
	turned := rng.IntN(len(wall))
	copy(wall[:], slices.Concat(wall[turned:], wall[:turned]))
	for range 10 + rng.IntN(150) {
		i, j := rng.IntN(len(wall)), rng.IntN(len(wall))
		wall[i], wall[j] = wall[j], wall[i]
	}
	return wall
}

// choose mostly takes the rarer moves when it can, and keeps its shanten.
func choose(view *View, actions []Action, rng *rand.Rand) Action {
	if rng.IntN(4) > 0 && actions[0].Kind != Discard && actions[0].Kind != Chi {
		return actions[0]
	}
	best, least := actions[rng.IntN(len(actions))], 99
	for _, i := range rng.Perm(len(actions)) {
		if shape := view.shape; actions[i].Kind == Discard && best.Kind == Discard {
			if shape.Discard(uint8(actions[i].Tile.Kind())); shape.Shanten() < least {
				best, least = actions[i], shape.Shanten()
			}
		}
	}
	return best
}

// playRandomly plays a seeded game, calling step with the events of each deal and action.
func playRandomly(t *testing.T, seed uint64, step func(*Game, []Event)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	rules := Rules{Length: Length(max(0, rng.IntN(8)-4)), Scoring: score.Rules{NoRedFives: rng.IntN(4) == 0, NoOpenTanyao: rng.IntN(4) == 0}}
	game, _ := NewGame(rules, Opening())
	for game.Phase() != Over && !t.Failed() {
		var events []Event
		var err error
		if game.Phase() == BetweenHands {
			events, err = game.Deal(clumpedWall(rules, rng))
		} else {
			seat := rng.IntN(Seats)
			for len(game.Actions(seat)) == 0 {
				seat = nextSeat(seat)
			}
			events, err = game.Act(seat, choose(game.View(seat), game.Actions(seat), rng))
		}
		if err != nil {
			t.Fatalf("seed %d: a listed action was refused: %v", seed, err)
		}
		step(game, events)
	}
	if t.Failed() {
		t.Fatalf("seed %d", seed)
	}
}

func TestTilesAndPointsAreConserved(t *testing.T) {
	reached := map[string]bool{}
	for seed := range uint64(120) {
		playRandomly(t, seed, func(g *Game, events []Event) {
			table := g.table()
			if points := table.Scores[0] + table.Scores[1] + table.Scores[2] + table.Scores[3] + table.Sticks*RiichiDeposit; points != 100_000 {
				t.Errorf("there are %d points", points)
			}
			shown := slices.Clone(table.Indicators)
			for _, player := range table.Players {
				for _, discard := range player.River {
					if !discard.Called {
						shown = append(shown, discard.Tile)
					}
				}
				for _, meld := range player.Melds {
					shown = append(shown, meld.Tiles()...)
				}
			}
			all := slices.Concat(shown, g.wall[drawsAt+g.drawn:replacementsAt], g.wall[doraAt+len(table.Indicators):])
			all = append(all, g.wall[replacementsAt+countReplacements(g.log):doraAt]...)
			for seat := range Seats {
				hand, unseen := g.View(seat).Hand(), g.rules.supply()
				if all = append(all, hand...); len(hand) == 0 {
					all = append(all, g.wall.hand(seat)...)
				} else if take(&unseen, slices.Concat(shown, hand)) != nil || unseen != g.View(seat).unseen {
					t.Errorf("seat %d counts %v unseen, not %v", seat, g.View(seat).unseen, unseen)
				}
			}
			if copies := g.rules.supply(); len(all) != len(g.wall) || take(&copies, all) != nil {
				t.Errorf("the tiles are %s", tile.Format(all))
			}
			for _, e := range events {
				reached[e.Kind.String()] = true
				if e.Kind == Won {
					if result, err := score.Of(&e.Win.Hand, g.rules.Scoring); err != nil || result != e.Win.Result || result.Points == 0 {
						t.Errorf("the win %+v scores %+v (%v)", e.Win, result, err)
					}
				}
			}
		})
	}
	if len(reached) != int(GameEnded)+1 {
		t.Errorf("random play reached only %v", reached)
	}
}

// countReplacements counts the draws that followed a kan.
func countReplacements(log []Event) (n int) {
	owed := false
	for _, e := range log {
		if e.Kind == Drew && owed {
			n++
		}
		owed = owed && e.Kind != Drew || e.Kind != Dealt && e.Meld.Call() >= tile.Kan
	}
	return n
}

// everyAction lists actions of every kind with every tile, legal or not.
func everyAction() (actions []Action) {
	for t := range tile.Tile(tileVariety) {
		plain := t.Kind().Tile()
		for kind := Pass; kind <= NineTerminals; kind++ {
			actions = append(actions, Action{Kind: kind, Tile: t}, Action{Kind: kind, Tile: t, Drawn: true})
		}
		actions = append(actions,
			Action{Kind: Chi, Tile: t, Meld: meld(tile.Chi, t, plain+1, plain+2)},
			Action{Kind: Pon, Tile: t, Meld: meld(tile.Pon, t, plain, plain)},
			Action{Kind: OpenKan, Tile: t, Meld: meld(tile.Kan, t, plain, plain, plain)},
			Action{Kind: AddedKan, Tile: t, Meld: meld(tile.Kan, t, plain, plain, plain)},
			Action{Kind: ConcealedKan, Meld: meld(tile.Ankan, t, plain, plain, plain)})
	}
	return append(actions, Action{Kind: 99}, Action{Kind: Discard, Tile: 99})
}

func TestEveryOtherActionIsRefusedAndChangesNothing(t *testing.T) {
	all, rng := everyAction(), rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(10) {
		playRandomly(t, seed, func(g *Game, _ []Event) {
			before, logged := g.table().Clone(), len(g.log)
			for range 40 {
				seat, action := rng.IntN(Seats+1), all[rng.IntN(len(all))]
				if seat < Seats && slices.Contains(g.Actions(seat), action) {
					continue
				}
				if _, err := g.Act(seat, action); err == nil {
					t.Errorf("seat %d took %v, which was not listed", seat, action)
				}
			}
			if len(g.log) != logged || !reflect.DeepEqual(before, g.table().Clone()) {
				t.Error("a refused action changed the game")
			}
		})
	}
}

func TestASeatsOwnEventsRebuildItsViewAndItsActions(t *testing.T) {
	for seed := range uint64(30) {
		var view *View
		playRandomly(t, seed, func(g *Game, events []Event) {
			if view == nil {
				view = NewView(g.rules, int(seed%Seats))
				if g.rules.Length.IsSolo() {
					view.Seat = 0
				}
			}
			for _, e := range events {
				if err := view.Apply(e.SeenBy(view.Seat)); err != nil {
					t.Errorf("%+v: %v", e, err)
				}
			}
			asked := g.Actions(view.Seat)
			if !reflect.DeepEqual(view, g.View(view.Seat)) || len(asked) > 0 && !slices.Equal(asked, view.Actions()) {
				t.Errorf("rebuilt %+v, want %+v", view, g.View(view.Seat))
			}
		})
	}
}

func TestASeedReplaysIdentically(t *testing.T) {
	var runs [2][]Event
	for i := range runs {
		playRandomly(t, 7, func(_ *Game, events []Event) { runs[i] = append(runs[i], events...) })
	}
	if !reflect.DeepEqual(runs[0], runs[1]) || len(runs[0]) < 10 {
		t.Errorf("the runs have %d and %d events", len(runs[0]), len(runs[1]))
	}
}

// Seat 0 must be told and asked the same on two walls that differ in every tile that it never sees.
func TestNothingHiddenReachesASeat(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		wall := ShuffledWall(Rules{}, rng)
		other := *wall
		hidden := slices.Concat(wall[handSize:drawsAt], wall[replacementsAt:doraAt], wall[doraAt+1:])
		rng.Shuffle(len(hidden), func(i, j int) { hidden[i], hidden[j] = hidden[j], hidden[i] })
		hidden = hidden[copy(other[handSize:drawsAt], hidden):]
		copy(other[doraAt+1:], hidden[copy(other[replacementsAt:doraAt], hidden):])

		var seen [2][]any
		for i, wall := range []*Wall{wall, &other} {
			game, _ := NewGame(Rules{}, Opening())
			events, _ := game.Deal(wall)
			s := &scene{t, game, events}
			for s.table().TilesLeft > 0 && s.Phase() != BetweenHands {
				if len(s.Actions(0)) > 0 {
					seen[i] = append(seen[i], s.View(0).Clone(), slices.Clone(s.Actions(0)))
				}
				if s.Phase() == Claiming {
					s.pass()
				} else {
					s.idle(1)
				}
			}
			for _, e := range s.events {
				seen[i] = append(seen[i], e.SeenBy(0))
			}
		}
		if !reflect.DeepEqual(seen[0], seen[1]) {
			t.Fatalf("seed %d: the hidden tiles showed", seed)
		}
	}
}

func TestAWallMustBeAFullSet(t *testing.T) {
	game, _ := NewGame(Rules{}, Opening())
	if _, err := game.Deal(new(Wall)); err == nil {
		t.Error("a wall of 1m was dealt")
	}
	for _, stack := range []Stack{{Draws: tiles(t, "5555m")}, {Draws: tiles(t, "00m")}, {Replacements: tiles(t, "12345m")}} {
		if _, err := stack.Wall(Rules{}, nil); err == nil {
			t.Errorf("%v made a wall", stack)
		}
	}
}

// FuzzApply feeds a view the events of a real hand, with some fields overwritten.
func FuzzApply(f *testing.F) {
	f.Add(uint64(1), []byte{5, 3, 4, 1, 20, 2, 9, 0})
	f.Fuzz(func(t *testing.T, seed uint64, edits []byte) {
		var events []Event
		var rules Rules
		playRandomly(t, seed, func(g *Game, more []Event) { rules, events = g.rules, append(events, more...) })
		for ; len(edits) >= 4; edits = edits[4:] {
			e := &events[int(edits[0])%len(events)]
			e.Kind, e.Tile, e.Seat = EventKind(edits[1]%13), tile.Tile(edits[2]%38), int(edits[3]%5)
		}
		view := NewView(rules, 0)
		for _, e := range events {
			if view.Apply(e) != nil {
				continue
			}
			view.Actions()
			view.Obstacles()
			if held, unseen := view.Counts(), view.Unseen(); held.Len() > handSize+1 || slices.Max(unseen[:]) > tile.Copies {
				t.Fatalf("after %+v the seat holds %v and has not seen %v", e, held, unseen)
			}
		}
	})
}

func TestAnOnlookerFollowsTheTableWithNoHand(t *testing.T) {
	s := setup{hands: [Seats]string{"3m", "12m", "33m"}}.deal(t).do("0 discard 3m", "1 pass", "2 pon").pass()
	onlooker := NewView(Rules{}, Nobody)
	for _, e := range s.events {
		if err := onlooker.Apply(e); err != nil || len(onlooker.Actions()) > 0 {
			t.Fatalf("%v gave %v and %v", e.Kind, err, onlooker.Actions())
		}
	}
	if unseen := onlooker.Unseen(); len(onlooker.Hand()) != 0 || len(onlooker.Players[2].Melds) != 1 || onlooker.Turn != 2 || unseen[tiles(t, "3m")[0]] > 1 {
		t.Errorf("got %+v", onlooker)
	}
}
