package match

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
)

// chooser is a player made of a function.
type chooser func([]riichi.Action) riichi.Action

func (c chooser) Choose(_ *riichi.View, actions []riichi.Action) riichi.Action { return c(actions) }

func twoAgainstTwo(games, workers int) *Match {
	efficient := Level(bots.Level{Name: "efficient", New: func(rand.Source) bots.Player { return bots.Efficient{} }})
	random := Level(bots.Level{Name: "random", New: func(source rand.Source) bots.Player {
		return chooser(func(actions []riichi.Action) riichi.Action { return actions[rand.New(source).IntN(len(actions))] })
	}})
	return &Match{Entrants: [riichi.Seats]Entrant{efficient, efficient, random, random}, Games: games, Seed: 7, Workers: workers}
}

func play(t *testing.T, m *Match) Result {
	t.Helper()
	result, err := m.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestWorkersChangeNothing(t *testing.T) {
	if one, five := play(t, twoAgainstTwo(20, 1)), play(t, twoAgainstTwo(20, 5)); !reflect.DeepEqual(one, five) || one.Games != 20 {
		t.Errorf("one worker gave %+v\nand five %+v", one, five)
	}
}

// TestStandardError works the figure out the obvious way, from the mean place on each set of walls.
func TestStandardError(t *testing.T) {
	const sets = 5
	var means [sets]float64
	deals := map[int]*riichi.Deal{}
	m := twoAgainstTwo(6*sets, 1)
	m.Save = func(r Record) error {
		set := (r.Number - 1) / 6
		if first := deals[set]; first != nil && !reflect.DeepEqual(first, r.Events[0].Deal) {
			t.Errorf("game %d began on another wall than its set", r.Number)
		}
		deals[set] = r.Events[0].Deal
		for seat, place := range r.Events[len(r.Events)-1].Final.Places {
			if r.Names[seat] == "efficient" {
				means[set] += float64(place) / 12
			}
		}
		return nil
	}
	got := play(t, m).Pooled[0]
	var mean, squares float64
	for _, x := range means {
		mean += x / sets
	}
	for _, x := range means {
		squares += (x - mean) * (x - mean)
	}
	if se := math.Sqrt(squares / (sets - 1) / sets); se == 0 || math.Abs(got.Place-mean) > 1e-9 || math.Abs(*got.PlaceSE-se) > 1e-9 {
		t.Errorf("place %v ± %v, want %v ± %v", got.Place, *got.PlaceSE, mean, se)
	}
	if se := play(t, twoAgainstTwo(6, 1)).Pooled[0].PlaceSE; se != nil {
		t.Errorf("one set of walls gave a standard error of %v", *se)
	}
}

func TestCount(t *testing.T) {
	deal := riichi.Event{Kind: riichi.Dealt, Deal: &riichi.Deal{}}
	mangan := &riichi.Win{Result: score.Result{Base: 2000}}
	game := count([]riichi.Event{
		deal, {Kind: riichi.Called, Seat: 1}, {Kind: riichi.Called, Seat: 1}, {Kind: riichi.RiichiDeclared},
		{Kind: riichi.Won, From: 3, Win: mangan}, {Kind: riichi.Won, Seat: 1, From: 3, Win: mangan},
		deal, {Kind: riichi.Called, Seat: 1}, {Kind: riichi.HandDrawn},
		deal, {Kind: riichi.Won, Seat: 1, From: 1, Win: mangan},
		{Kind: riichi.GameEnded, Final: &riichi.Final{Places: [4]int{2, 1, 3, 4}, Scores: [4]int{30, 40, 20, 10}}},
	}, seating{3, 2, 1, 0})
	want := outcome{hands: 3, draws: 1, counts: [4]counts{
		{places: [4]int{3: 1}, points: 10, hands: 3, dealIns: 1},
		{places: [4]int{2: 1}, points: 20, hands: 3},
		{places: [4]int{0: 1}, points: 40, hands: 3, wins: 2, won: 16_000, opened: 2},
		{places: [4]int{1: 1}, points: 30, hands: 3, wins: 1, won: 12_000, riichis: 1},
	}}
	if game != want {
		t.Errorf("got  %+v\nwant %+v", game, want)
	}
}

func TestStoppingKeepsTheFinishedGames(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	m := twoAgainstTwo(1_000_000, 1)
	m.Progress = func(games int) {
		if games == 3 {
			stop()
		}
	}
	got, err := m.Play(ctx)
	if err != nil || got.Games < 3 || got.Games > 5 {
		t.Fatalf("%d games, %v", got.Games, err)
	}
	if want := play(t, twoAgainstTwo(got.Games, 1)); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestErrorsStopTheMatch(t *testing.T) {
	m, full := twoAgainstTwo(1_000_000, 3), errors.New("disk full")
	m.Save = func(Record) error { return full }
	if result, err := m.Play(t.Context()); !errors.Is(err, full) || result.Games != 0 {
		t.Errorf("%d games, %v", result.Games, err)
	}
	m.Entrants[0] = Level(bots.Level{Name: "broken", New: func(rand.Source) bots.Player {
		return chooser(func([]riichi.Action) riichi.Action { return riichi.Action{Kind: riichi.Ron} })
	}})
	if _, err := m.Play(t.Context()); err == nil || errors.Is(err, full) {
		t.Errorf("a level's illegal move gave %v", err)
	}
}

func TestTimingChangesNoOtherFigure(t *testing.T) {
	m := twoAgainstTwo(2, 2)
	want := play(t, m)
	m.Timed = true
	got := play(t, m)
	for _, players := range [][]Figures{got.Players, got.Pooled} {
		for i := range players {
			if players[i].Time == nil {
				t.Errorf("%s was not timed", players[i].Name)
			}
			players[i].Time = nil
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSlowestDecisions(t *testing.T) {
	for slow, want := range map[int]time.Duration{2: time.Millisecond, 3: time.Second} {
		var s spending
		for _, took := range append(slices.Repeat([]time.Duration{time.Second}, slow), slices.Repeat([]time.Duration{time.Millisecond}, 200-slow)...) {
			s.note(took)
		}
		if got := s.over(1).Decision / want.Seconds(); got < 1 || got > 1.1 {
			t.Errorf("with %d slow decisions of 200, the 99th percentile is %v times %v", slow, got, want)
		}
	}
}
