package record_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

func checkSame(t *testing.T, label string, replay *record.Replay, g *game) {
	t.Helper()
	if replay.Disagreement != nil {
		t.Fatalf("%s: %v", label, replay.Disagreement)
	}
	last := g.events[len(g.events)-1]
	if replay.Rules != g.rules || !reflect.DeepEqual(replay.Events, g.events) || replay.Guessed > 0 ||
		replay.Finished != (last.Final != nil) || replay.Finished && replay.Scores != last.Final.Scores {
		t.Fatalf("%s: the replay is not the game that was played", label)
	}
}

func TestEveryFormatGivesBackTheGame(t *testing.T) {
	reached := map[string]bool{}
	for i, g := range slices.Concat(games(), rareHands()) {
		for format, write := range writers {
			read, err := readAll(write(g))
			if err != nil || len(read) != 1 || read[0].Format != format || read[0].Names != names {
				t.Fatalf("game %d as %s: read %v, %v", i, format, read, err)
			}
			checkSame(t, fmt.Sprint("game ", i, " as ", format), read[0].Replay(), g)
		}
		for at, e := range g.events {
			if action, ok := e.Action(); ok {
				reached[action.Kind.String()] = true
			}
			if e.Draw != nil {
				reached[e.Draw.Reason.String()] = true
			}
			if e.Win != nil {
				reached["liable"] = reached["liable"] || e.Win.Liable != riichi.Nobody
				reached["double-ron"] = reached["double-ron"] || g.events[at-1].Win != nil
				for yaku := range e.Win.Result.Yaku.All() {
					reached[yaku.String()] = true
				}
			}
		}
	}
	for want := range strings.FieldsSeq(`chi pon open-kan added-kan concealed-kan ron tsumo double-ron liable rinshan chankan ippatsu
		exhaustive nagashi-mangan nine-terminals four-winds four-riichi four-kans triple-ron`) {
		if !reached[want] {
			t.Errorf("no game has %s", want)
		}
	}
}

func TestHeadersCarryEveryRule(t *testing.T) {
	for _, setting := range []string{"rounded_mangan=on", "counted_yakuman=off", "double_yakuman=on", "double_wind_fu=2", "length=solo", "length=solo-silent"} {
		var rules riichi.Rules
		key, value, _ := strings.Cut(setting, "=")
		must(0, rules.Set(key, value))
		g := play(3, rules)
		checkSame(t, setting, replayOf(t, writers[record.Mjai](g)), g)
		if !rules.Length.IsSolo() {
			checkSame(t, setting, replayOf(t, writers[record.Tenhou6](g)), g)
		} else if record.WriteTenhou(new(strings.Builder), rules, names, g.events) == nil {
			t.Error("a solo game was written as tenhou.net/6")
		}
	}
}

func TestDecisionsAreThoseThatWereTaken(t *testing.T) {
	for _, g := range games()[:10] {
		replay := replayOf(t, writers[record.Tenhou6](g))
		taken := g.decisions
		for got := range replay.Decisions() {
			want := taken[0]
			if taken = taken[1:]; got.Outranked {
				want.Played = riichi.Action{}
			}
			if got.Seat != want.Seat || got.Played != want.Played || got.Next != want.Next || got.View.Seat != got.Seat ||
				!slices.Equal(got.Actions, want.Actions) || !slices.Equal(got.View.Actions(), want.Actions) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
		if len(taken) > 0 {
			t.Fatalf("%d decisions are missing", len(taken))
		}
		for range replay.Decisions() {
			break
		}
	}
}

func TestARecordMayStopAnywhere(t *testing.T) {
	g := games()[1]
	for length := 1; length < min(250, len(g.events)); length++ {
		cut := &game{rules: g.rules, events: g.events[:length]}
		if last := cut.events[length-1]; last.Win != nil || last.Draw != nil {
			continue
		}
		for format, write := range writers {
			replay := replayOf(t, write(cut))
			n := len(replay.Events)
			if replay.Disagreement != nil || replay.Finished || n > length || n < length-2 || !reflect.DeepEqual(replay.Events, g.events[:n]) {
				t.Fatalf("%s of %d events: replayed %d, %v", format, length, n, replay.Disagreement)
			}
		}
	}
}

// TestTamperingDisagrees changes the first match of a pattern's group in a game's record.
func TestTamperingDisagrees(t *testing.T) {
	g := games()[0]
	for _, c := range []struct {
		format              record.Format
		pattern, with, want string
	}{
		{record.Mjai, `"fu":(\d+)`, "170", "Fu: the record has “170”"},
		{record.Mjai, `"fan":(\d\d?),`, "77", "Han"},
		{record.Mjai, `"hora_points":(\d+)`, "100", "Points"},
		{record.Mjai, `"yakus":\[(\[)`, `["chiho",1],[`, "Yaku"},
		{record.Mjai, `"deltas":\[(-?\d+)`, "700", "Payments"},
		{record.Mjai, `(?s)end_kyoku.*?"honba":(\d)`, "9", "The next hand"},
		{record.Mjai, `(?s)end_kyoku.*?"scores":\[(\d+)`, "100", "The next hand"},
		{record.Mjai, `"end_game","scores":\[(-?\d+)`, "100", "Final scores"},
		{record.Mjai, `"tsumo","actor":(0)`, "2", "E1-0, event 1: The move"},
		{record.Mjai, `"dahai","actor":(0)`, "1", "Seat 1 plays"},
		{record.Mjai, `(\{"type":"dahai".*\n)`, "", "E1-0"},
		{record.Mjai, `(\{"type":"(hora|ryukyoku)".*\n)+`, "", "no result"},
		{record.Mjai, `(?s)end_kyoku"\}\n(.*)\{"type":"end_game"`, "", "the referee goes on"},
		{record.Mjai, `"tehais":\[\[("\w+","\w+")`, `"5mr","5mr"`, "event 0"},
		{record.Mjlog, `<AGARI[^>]* ten="(\d+)[^>]* yaku=`, "170", "Fu"},
		{record.Mjlog, `<AGARI[^>]* yaku="\d+,(\d+)`, "9", "Yaku"},
		{record.Mjlog, `<AGARI hai="([\d,]+)`, "0", "Winning tiles"},
		{record.Mjlog, ` sc="(\d+)`, "1", "Scores"},
		{record.Mjlog, ` sc="\d+,(-?\d+)`, "1", "Payments"},
		{record.Mjlog, `owari="(-?\d+)`, "1", "Final scores"},
		{record.Mjlog, `(</mjloggm>)`, regexp.MustCompile(`<INIT[^>]*>`).FindString(mjlogOf(g)), "the record goes on"},
		{record.Tenhou6, `(\d+)点`, "100", "Points"},
		{record.Tenhou6, `\((\d+)飜\)`, "9", "Yaku"},
		{record.Tenhou6, `"和了",\[(-?\d+)`, "700", "Payments"},
		{record.Tenhou6, `"sc":\[(-?\d+)`, "100", "Final scores"},
		{record.Tenhou6, `"(p\d{6})"`, "p474747", "no order of turns"},
	} {
		text := writers[c.format](g)
		at := regexp.MustCompile(c.pattern).FindStringSubmatchIndex(text)
		if at == nil {
			t.Errorf("%s has no %s", c.format, c.pattern)
			continue
		}
		read, err := readAll(text[:at[2]] + c.with + text[at[3]:])
		if err != nil {
			t.Errorf("%s %s: %v", c.format, c.pattern, err)
		} else if replay := read[0].Replay(); replay.Disagreement == nil || replay.Finished || !strings.Contains(replay.Disagreement.Error(), c.want) {
			t.Errorf("%s %s: got %v, want %s", c.format, c.pattern, replay.Disagreement, c.want)
		}
	}
}

func TestABarredRonIsExplained(t *testing.T) {
	g := stacked([riichi.Seats]string{"123456789m1123z", "123p234789s67m77z", "147m258p369s2345z", "258m369p147s2346z"}, "8m")
	text := writers[record.Mjai](&game{events: g.events[:3]}) + `{"type":"hora","actor":1,"target":0}`
	if d := replayOf(t, text).Disagreement; d == nil || !strings.Contains(d.Error(), "no yaku") {
		t.Errorf("got %v", d)
	}
}

// Seat 0 discards white twice, and seat 2 lets the first go. Seat 3 calls in between, so seat 2 has no draw to tell the two apart.
func TestACallOfTheSecondEqualDiscard(t *testing.T) {
	g := stacked([riichi.Seats]string{"123456789m11z55z", "147m258p369s2346z", "258m369p147s2355z", "369m147p258s4466z"}, "1p 2p 3p 4p 9s",
		"discard 5z", "pass", "discard 6z", "pon", "discard 3m", "discard 5z", "pon")
	if !slices.ContainsFunc(g.events, func(e riichi.Event) bool { return e.Kind == riichi.Called && e.Seat == 2 }) {
		t.Fatal("seat 2 did not call")
	}
	checkSame(t, "two whites", replayOf(t, writers[record.Tenhou6](g)), g)
}

func BenchmarkReadAndReplay(b *testing.B) {
	for format, write := range writers {
		text := write(games()[0])
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				must(readAll(text))[0].Replay()
			}
		})
	}
}
