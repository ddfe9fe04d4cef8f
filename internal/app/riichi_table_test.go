package app

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi/record"
)

func TestPeopleAndBotsFinishAGameWhoseRecordReplays(t *testing.T) {
	tables := new(Tables)
	for people := 1; people <= 4; people++ {
		opened, err := new(Tables).Open(t.Context(), store.Profile{}, riichiQuery(Query{"bots": "efficient"}))
		if err != nil {
			t.Fatal(err)
		}
		var seats []sitter
		for i := range people {
			seat, _, _ := tables.Join(t.Context(), store.Profile{}, opened, "person "+strconv.Itoa(i))
			seats = append(seats, sitter{t, seat})
		}
		host := seats[0]
		host.expect(host.view(), `"phase":"waiting"`)
		if err := host.Start(); err != nil {
			t.Fatal(err)
		}
		playAtRandom(t, seats)
		view := host.view()
		_, content, err := RiichiRecordFile(host.Seat, []string{"mjai", "tenhou6"}[people%2])
		if err != nil {
			t.Fatal(err)
		}
		read := 0
		for game, err := range record.Read(bytes.NewReader(content)) {
			if read++; err != nil {
				t.Fatal(err)
			}
			replay := game.Replay()
			mine := slices.Index(game.Names[:], "person 0")
			if replay.Disagreement != nil || !replay.Finished || replay.Hands != len(view.History)-1 || replay.Scores[mine] != view.Final.Scores[0] {
				t.Errorf("%+v differs from %s in\n%s", replay, jsonOf(view.History, view.Final), content)
			}
		}
		if read != 1 || view.Seed != "" || view.Practice || view.Phase != "over" {
			t.Errorf("%d games for %s", read, jsonOf(view))
		}
	}
}

func playAtRandom(t *testing.T, seats []sitter) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for !seats[0].State().Over {
		s := seats[slices.IndexFunc(seats, func(s sitter) bool { return len(s.State().Actions) > 0 })]
		state, view := s.State(), s.view()
		held := len(view.Hand) + min(1, len(view.Drawn))
		if text := jsonOf(view); view.Seat != state.Seat || held != view.Players[view.Seat].Concealed ||
			strings.Count(text, "null") > strings.Count(text, `"reason":null`)+3 {
			t.Fatalf("seat %d is shown %s", state.Seat, text)
		}
		s.act(state.Actions[random.IntN(len(state.Actions))])
	}
}

func TestHiddenTilesChangeNothingThatASeatIsSent(t *testing.T) {
	sent := func(seed string) (all string) {
		// The seed deals the other three hands and the rest of the wall.
		s := sitAtRiichi(t, Query{"seed": seed, "hand0": "123m4468p23579s1z", "dora": "9p", "draws": "5p 3m 4p 6m 7z 8m 2z 4s 1s 9m 2p 7p 6s"})
		for s.view().TilesLeft > 57 {
			all += jsonOf(s.State(), s.coaching(""))
			s.idle()
		}
		frames, _ := s.Frames(0)
		return all + jsonOf(frames, s.State(), s.coaching(""))
	}
	for _, seed := range []string{"2", "3", "4"} {
		if first, other := sent("1"), sent(seed); first != other {
			t.Errorf("seed %s shows through:\n%s\n%s", seed, first, other)
		}
	}
}

func TestAWinningTileThatGoesByIsExplainedUntilTheNextDiscard(t *testing.T) {
	s := sitAtRiichi(t, Query{"seed": "1", "hand0": "123m456p78913s99m", "dora": "1z", "draws": "7z 2s 2s 6z 5z 4z 4z 4z 2s"})
	s.expect(s.view().Outlooks, `{"7z":{"waits":[{"tile":"2s","live":4,"no_yaku":true,"furiten":false}],"furiten":"","no_yaku":true}}`)
	s.play("discard 7z")
	view := s.view()
	s.expect(view.Obstacles, `[{"kind":"ron","tile":"2s","from":1,"text":{"id":"refusals/referee.no_yaku_closed"}},{"kind":"ron","tile":"2s","from":2,`)
	s.expect(view.RiichiWaiting, `"live":2,"no_yaku":true,"furiten":true}],"furiten":"temporary"`)
	s.play("discard 5z")
	s.expect(s.view().Obstacles, `[[]]`)
	s.expect(s.view().Warnings, `{"code":"furiten","action":{"kind":"discard","tile":"2s","drawn":true}`)
	s.play("tsumo")
	s.expect(s.view().Players[0], `"concealed":14,"drawn":true,"shown":["1m","2m","3m","9m","9m","4p","5p","6p","1s","3s","7s","8s","9s"]`)
}

func TestMeldsShowWhoFedThemAndASwapIsBarred(t *testing.T) {
	s := sitAtRiichi(t, Query{
		"seed": "1", "hand0": "234m55p1111s6677z", "dora": "9m", "draws": "1z 3z 0p 3z 3z 2m 2z 2z 2z 5p", "replacements": "4z 4z",
	})
	s.play("concealed-kan", "discard 4z", "pon", "discard 1z", "chi")
	s.expect(s.view().Barred, `{"2m":{"id":"refusals/referee.swap_call"`)
	s.play("discard 6z", "added-kan")
	s.expect(s.view().Players[0].Melds, `{"kind":"ankan","from":0,"tiles":["1s","1s","1s","1s"],"sideways":-1,"added":""},`+
		`{"kind":"kan","from":2,"tiles":["5p","0p","5p"],"sideways":1,"added":"5p"},`+
		`{"kind":"chi","from":3,"tiles":["2m","3m","4m"],"sideways":0,"added":""}`)
	s.expect(s.view().Players[2].River[0], `"called":true`)
}

func TestATakeBackReplaysTheSameWallAndBots(t *testing.T) {
	s := sitAtRiichi(t, Query{"seed": "5", "bots": "beginner"})
	if err := s.TakeBack(); codeOf(err) != "table.no_take_back" {
		t.Fatalf("before any move: %v", err)
	}
	seen := func() string {
		view := s.view()
		view.Practice = false
		return jsonOf(view, s.State().Actions)
	}
	var line []string
	for s.view().Result == nil {
		line = append(line, seen())
		s.idle()
	}
	end, decision := seen(), s.State().Decision
	for i := range slices.Backward(line) {
		if err := s.TakeBack(); err != nil || seen() != line[i] {
			t.Fatalf("back to move %d: %v\n%s\n%s", i, err, seen(), line[i])
		}
	}
	frames, _ := s.Frames(s.State().Seq - 1)
	s.expect(frames, `"event":"rewound"`)
	if !s.view().Practice || s.State().Decision != decision+len(line) || s.coaching("").Last != nil {
		t.Errorf("after the take-backs: %s", jsonOf(s.State()))
	}
	for range line {
		s.idle()
	}
	if seen() != end {
		t.Errorf("the same moves led elsewhere:\n%s\n%s", seen(), end)
	}
}

func TestRiichiTablesRefuse(t *testing.T) {
	for code, fields := range map[string]Query{
		"mahjong.bot_count":       {"bots": "expert expert"},
		"mahjong.one_person":      {"seed": "1", "seats": "2"},
		"mahjong.score_count":     {"scores": "1 2"},
		"mahjong.lesson_fixed":    {"lesson": "first-hand", "seed": "1"},
		"referee.too_many_copies": {"hand0": "1111m", "draws": "1m"},
		"riichi.in_field":         {"hand2": "9z"},
		"input.unknown_field":     {"stack": "A"},
	} {
		if _, err := new(Tables).Open(t.Context(), store.Profile{}, riichiQuery(fields)); codeOf(err) != code {
			t.Errorf("%v: got %v, want %s", fields, err, code)
		}
	}
}

// BenchmarkRiichiAct is one move and the expert bots' answers to it.
func BenchmarkRiichiAct(b *testing.B) {
	seed := 0
	s := sitAtRiichi(b, Query{"bots": "expert", "seed": "0"})
	for b.Loop() {
		if s.idle(); s.State().Over {
			seed++
			s = sitAtRiichi(b, Query{"bots": "expert", "seed": strconv.Itoa(seed)})
		}
	}
}
