package riichidrill

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/coach/riichicoach/solocoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// carelessHand has every seat call and declare whenever it can, so that a hand has every kind of event.
func carelessHand(rules riichi.Rules, random *rand.Rand) history.RiichiHand {
	game := must(riichi.NewGame(rules, riichi.Opening()))
	events := slices.Clone(must(game.Deal(riichi.ShuffledWall(rules, random))))
	for seat := 0; game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
		actions := game.Actions(seat)
		if len(actions) == 0 {
			continue
		}
		action := bots.Efficient{}.Choose(game.View(seat), actions)
		if i := slices.IndexFunc(actions, func(a riichi.Action) bool { return len(a.FromHand()) > 0 }); i >= 0 && random.IntN(2) == 0 {
			action = actions[i]
		}
		events = append(events, must(game.Act(seat, action))...)
	}
	return history.RiichiHand{Events: events}
}

func someMistake(random *rand.Rand, length riichi.Length) drill.Mistake {
	rules := riichi.Rules{Length: length}
	hand := carelessHand(rules, random)
	decisions := must(hand.Decisions(rules, 0))
	return must(Mistake(history.RiichiHeader{Settings: rules.Settings()}, hand, decisions[random.IntN(len(decisions))]))
}

func TestAVariedMistakeKeepsItsAnswers(t *testing.T) {
	const tries = 24
	changed := 0
	for seed := range uint64(tries) {
		random := seeded(seed)
		m := someMistake(random, riichi.Length(seed%4))
		varied := must(Drills{}.Vary(t.Context(), random, m.Position))
		before, after := must(solveDecision(t.Context(), must(read(m.Position)).Table)), must(solveDecision(t.Context(), must(read(varied)).Table))
		if !bytes.Equal(varied, m.Position) {
			changed++
		}
		// What no disguise changes: a move's kind, how far its tile is from the middle, and whether that is red or dora.
		ideas := func(d *decision) (all []string) {
			for _, a := range d.right() {
				k := a.Tile.Kind()
				idea := fmt.Sprint(a.Kind, min(k.Number(), 10-k.Number()), a.Tile.IsRed(), slices.Contains(d.view.Dora, k.String()))
				if k >= tile.East || a.Kind == riichi.Pass || a.Kind == riichi.ConcealedKan {
					idea = fmt.Sprint(a.Kind, max(tile.East-1, min(k, tile.White)))
				}
				all = append(all, idea)
			}
			return slices.Sorted(slices.Values(all))
		}
		if !slices.Equal(ideas(before), ideas(after)) || before.view.Shanten != after.view.Shanten || before.ask().Topic != after.ask().Topic {
			t.Errorf("seed %d: %v became %v", seed, before.right(), after.right())
		}
		for _, answer := range must(after.mark("")).Right {
			if v, err := after.mark(answer); err != nil || !v.Correct {
				t.Errorf("seed %d: %q is not taken: %v", seed, answer, err)
			}
		}
	}
	if changed < tries*9/10 {
		t.Errorf("only %d of %d mistakes were varied", changed, tries)
	}
}

func TestADisguisedIndicatorPointsToTheDisguisedDora(t *testing.T) {
	for way := range 6 {
		d := disguise{[3]tile.Suit{tile.Sou, tile.Man, tile.Pin}, way%2 == 1, way % 3}
		for x := range tile.RedSou + 1 {
			if got, want := d.indicator(x).Dora(), d.tile(x.Dora().Tile()).Kind(); got != want || d.tile(x).IsRed() != x.IsRed() {
				t.Errorf("%v became %v, and its dora %v where %v is wanted", x, d.tile(x), got, want)
			}
		}
	}
}

func TestAMistakeHoldsNoOtherHand(t *testing.T) {
	m := someMistake(seeded(1), riichi.EastSouth)
	for _, e := range must(read(m.Position)).Table.Events {
		if e.Kind == riichi.Dealt && len(slices.Concat(e.Deal.Hands[1:]...)) > 0 || e.Kind == riichi.Drew && e.Seat != 0 && !e.Hidden {
			t.Fatalf("it tells %+v", e)
		}
	}
	if m.Key != someMistake(seeded(1), riichi.EastSouth).Key || m.Key == someMistake(seeded(2), riichi.EastSouth).Key {
		t.Error("its key does not follow its position")
	}
}

// Bytes at random rarely make an event, so this changes events as such.
func TestMuddledEventsAreAskedOrRefused(t *testing.T) {
	for seed := range uint64(100) {
		random := seeded(seed)
		p := must(read(someMistake(random, riichi.Length(seed%4)).Position))
		events := p.Table.Events
		switch i, j := random.IntN(len(events)), random.IntN(len(events)); random.IntN(4) {
		case 0:
			events[i], events[j] = events[j], events[i]
		case 1:
			p.Table.Events = slices.Delete(events, min(i, j), max(i, j))
		case 2:
			p.Table.Events = slices.Insert(events, i, riichi.Event{Kind: riichi.RiichiDeclared, Seat: events[i].Seat})
		default:
			events[i].Seat = random.IntN(6) - 1
		}
		if _, err := (Drills{}).Ask(t.Context(), must(p.write())); err != nil && code(err) != "position" {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestASoloTurnIsMarkedByUsefulTilesAsItWasGraded(t *testing.T) {
	for seed := range uint64(10) {
		d := must(solveDecision(t.Context(), must(read(someMistake(seeded(seed), riichi.SoloAlone).Position)).Table))
		if !solocoach.Applies(d.view.Known) {
			continue
		}
		best := d.advice.Options[0].Parts
		for _, o := range d.advice.Options {
			widest := o.Parts.Shanten == best.Shanten && o.Parts.Width == best.Width
			if v := must(d.mark(spell(must(o.Action.Parse())))); v.Correct != widest {
				t.Errorf("seed %d: %v leaves %d tiles against %d, and is marked %v", seed, o.Action, o.Parts.Width, best.Width, v.Correct)
			}
		}
	}
}

func TestACardExplainsItsMistakeUnlessAnotherIsMade(t *testing.T) {
	explained := 0
	for seed := range uint64(6) {
		d := must(solveDecision(t.Context(), must(read(someMistake(seeded(seed), riichi.EastSouth).Position)).Table))
		options := d.advice.Options
		if len(options) < 3 || d.accepts(&options[len(options)-2]) {
			continue
		}
		mistake, other := &options[len(options)-1], &options[len(options)-2]
		d.played = must(mistake.Action.Parse())
		for answer, want := range map[string]*tablecoach.Option{"": mistake, spell(d.right()[0]): mistake, spell(must(other.Action.Parse())): other} {
			reasons := must(d.mark(answer)).Reasons
			if !reflect.DeepEqual(reasons[0].Args["why"], want.Reason) || !reflect.DeepEqual(reasons[1:], []message.Message{costOf("riichi-drill.table.costs", want)}) {
				t.Errorf("seed %d: %q is explained by %v, not by %v", seed, answer, reasons, want.Reason)
			}
		}
		explained++
	}
	if explained == 0 {
		t.Error("no position had two wrong moves")
	}
}
