package review

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/bots/botstest"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

var players = [riichi.Seats]string{"A", "B", "C", "D"}

func additionOf(t testing.TB, text string, seat int, counted bool) Addition {
	t.Helper()
	read, err := ReadGame(t.Context(), strings.NewReader(text), "1")
	if err != nil {
		t.Fatal(err)
	}
	addition, err := NewAddition(read, read.Replay(), seat, counted)
	if err != nil {
		t.Fatal(err)
	}
	return addition
}

func addRecord(t testing.TB, profile store.Profile, text string, seat int, counted bool) string {
	t.Helper()
	id, err := additionOf(t, text, seat, counted).Store(t.Context(), profile, func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func throughJSON(value any) (object map[string]any) {
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, &object)
	return object
}

func TestRiichiStepsAddUpToEachSeatsView(t *testing.T) {
	for seed := range uint64(4) {
		seat, events := int(seed), botstest.Events(t, seed, 1)
		steps, err := riichiSteps(riichi.Rules{}, seat, events)
		if err != nil {
			t.Fatal(err)
		}
		table, seats, hidden := map[string]any{}, []map[string]any{{}, {}, {}, {}}, map[int]RiichiHidden{}
		for i, step := range steps {
			maps.Copy(table, step.View)
			for at, player := range step.Players {
				maps.Copy(seats[at], player)
			}
			table["players"] = seats
			want, _ := games.RiichiViewOf(riichi.Rules{}, seat, events[:i+1])
			if !reflect.DeepEqual(throughJSON(table), throughJSON(want)) {
				t.Fatalf("seed %d, step %d:\ngot  %v\nwant %v", seed, i, throughJSON(table), throughJSON(want))
			}
			for _, hand := range step.Hidden {
				hidden[hand.Seat] = hand
			}
			other := (seat + 1 + i%3) % riichi.Seats
			if own, _ := games.RiichiViewOf(riichi.Rules{}, other, events[:i+1]); own.Result == nil && events[i].Kind != riichi.RiichiDeclared &&
				(!slices.Equal(hidden[other].Hand, own.Hand) || hidden[other].Drawn != own.Drawn) {
				t.Fatalf("seed %d, step %d: seat %d holds %v %s, not %v", seed, i, other, own.Hand, own.Drawn, hidden[other])
			}
		}
	}
}

func TestAHandThatOneSeatWasToldHidesNothingAndIsNoRecord(t *testing.T) {
	profile, hand := storetest.Profile(t), history.RiichiHand{}
	events := botstest.Events(t, 1, 1)
	for _, e := range events {
		hand.Events = append(hand.Events, e.SeenBy(2))
	}
	game := store.Game{ID: "told", Kind: history.Riichi, Version: history.Version, Header: history.Write(history.RiichiHeader{Seat: 2})}
	if err := profile.Save(game, store.Round{Number: 1, Events: history.Write(hand)}); err != nil {
		t.Fatal(err)
	}
	replay, err := RiichiReplayOf(t.Context(), profile, game.ID, 1)
	if err != nil || replay.Retry || slices.ContainsFunc(replay.Steps, func(s RiichiStep) bool { return len(s.Hidden) > 0 }) {
		t.Fatalf("%v, or a hand was shown, or a retry offered", err)
	}
	if got, _ := json.Marshal(replay.Steps[0].View["hand"]); !strings.Contains(string(got), riichicoach.Names(events[0].Deal.Hands[2])[0]) {
		t.Errorf("the seat's own hand is %s", got)
	}
	if _, _, err := WriteRiichi(t.Context(), profile, game.ID, "mjai"); !refusedAs(err, "one_seat") {
		t.Error(err)
	}
}

func refusedAs(err error, code string) bool {
	refusal := message.AsRefusal(err)
	return refusal != nil && strings.HasSuffix(refusal.ID, "."+code)
}

func TestRiichiVerdictsAreTheStoredGrades(t *testing.T) {
	profile := storetest.Profile(t)
	id := addRecord(t, profile, botstest.Record(t, players, botstest.Events(t, 2, 1)), 1, false)
	replay, err := RiichiReplayOf(t.Context(), profile, id, 1)
	decisions, _ := profile.Decisions(t.Context(), id)
	if err != nil || len(decisions) < 3 || !replay.Retry {
		t.Fatalf("%v, with %d decisions", err, len(decisions))
	}
	for _, d := range decisions {
		verdict, err := RiichiVerdictOn(t.Context(), profile, id, 1, d.Event)
		if step := replay.Steps[d.Event-1]; err != nil || step.Played == nil || step.Forced || step.Played.Tile != verdict.Played.Tile {
			t.Fatalf("event %d: %v, at the step %+v", d.Event, err, step)
		}
		played, _ := verdict.Played.Parse()
		if option := verdict.Advice.Find(played); string(option.Grade) != d.Grade || float64(option.Cost) != d.Cost.Units() {
			t.Errorf("event %d: %s for %d, stored as %+v", d.Event, option.Grade, option.Cost, d)
		}
	}
	if _, err := RiichiVerdictOn(t.Context(), profile, id, 1, 1); !refusedAs(err, "no_decision") {
		t.Error(err)
	}
}

func TestARecordIsOneGameASeatHoweverItComes(t *testing.T) {
	profile, events := storetest.Profile(t), botstest.Events(t, 3, 2)
	text := botstest.Record(t, players, events)
	hands := func() int64 {
		tallies, _ := profile.Tallies(t.Context(), history.Riichi)
		return tallies["hands"]
	}
	id := addRecord(t, profile, text, 0, false)
	if standing, _ := profile.Deck(history.Riichi, "").Standing(t.Context(), store.Now()); hands() != 0 || standing.Cards != 0 {
		t.Errorf("another's game gave %d hands and %d cards", hands(), standing.Cards)
	}
	for _, format := range []string{"mjai", "tenhou6"} {
		_, file, err := WriteRiichi(t.Context(), profile, id, format)
		if err != nil || addRecord(t, profile, string(file), 0, true) != id || hands() != 2 {
			t.Errorf("%s: %v, or another game, or %d hands", format, err, hands())
		}
	}
	if standing, _ := profile.Deck(history.Riichi, "").Standing(t.Context(), store.Now()); standing.Due == 0 {
		t.Error("a beginner's game made no card")
	}
	if additionOf(t, botstest.Record(t, [riichi.Seats]string{}, events), 0, false).game.ID != id || additionOf(t, text, 1, false).game.ID == id {
		t.Error("the id follows the names, or not the seat")
	}
	if listed, _ := profile.Games(t.Context(), history.Riichi, "", 9); len(listed) != 1 || listed[0].Waiting > 0 {
		t.Errorf("the history is %+v", listed)
	}
}

func TestARecordMayStopAtAnyLine(t *testing.T) {
	profile := storetest.Profile(t)
	lines := strings.SplitAfter(botstest.Record(t, players, botstest.Events(t, 4, 1)), "\n")
	for _, kept := range []int{2, 3, 4, 9, 14} {
		id := addRecord(t, profile, strings.Join(lines[:kept], ""), 0, true)
		if replay, err := RiichiReplayOf(t.Context(), profile, id, 1); err != nil || len(replay.Steps) < kept-1 {
			t.Errorf("%d lines: %d steps, %v", kept, len(replay.Steps), err)
		}
		if _, file, err := WriteRiichi(t.Context(), profile, id, "tenhou6"); err != nil || len(file) == 0 {
			t.Errorf("%d lines cannot be downloaded: %v", kept, err)
		}
	}
	if tallies, _ := profile.Tallies(t.Context(), history.Riichi); tallies["hands"] != 0 {
		t.Errorf("unfinished hands were tallied: %v", tallies)
	}
}

func TestAStoppedAdditionStoresNothing(t *testing.T) {
	profile := storetest.Profile(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := additionOf(t, botstest.Record(t, players, botstest.Events(t, 3, 2)), 0, true).Store(ctx, profile, func(done, _ int) {
		if done == 1 {
			stop()
		}
	})
	listed, _ := profile.Games(t.Context(), history.Riichi, "", 9)
	standing, _ := profile.Deck(history.Riichi, "").Standing(t.Context(), store.Now())
	if !errors.Is(err, context.Canceled) || len(listed) > 0 || standing.Cards > 0 {
		t.Errorf("%v, leaving %d games and %d cards", err, len(listed), standing.Cards)
	}
}

func TestASoloRecordHasOneSeat(t *testing.T) {
	rules := riichi.Rules{Length: riichi.SoloAlone}
	game, _ := riichi.NewGame(rules, riichi.Opening())
	events, _ := game.Deal(riichi.ShuffledWall(rules, rand.NewPCG(1, 1)))
	var text strings.Builder
	if err := record.WriteMjai(&text, rules, players, events); err != nil {
		t.Fatal(err)
	}
	addRecord(t, storetest.Profile(t), text.String(), 0, true)
	read, _ := ReadGame(t.Context(), strings.NewReader(text.String()), "1")
	if _, err := NewAddition(read, read.Replay(), 2, false); !refusedAs(err, "solo_seat") {
		t.Error(err)
	}
}

func BenchmarkRiichiReplay(b *testing.B) {
	profile := storetest.Profile(b)
	id := addRecord(b, profile, botstest.Record(b, players, botstest.Events(b, 1, 1)), 0, false)
	for b.Loop() {
		replay, err := RiichiReplayOf(b.Context(), profile, id, 1)
		if err != nil {
			b.Fatal(err)
		}
		text, _ := json.Marshal(replay)
		b.ReportMetric(float64(len(text)), "bytes")
		b.ReportMetric(float64(len(replay.Steps)), "steps")
	}
}
