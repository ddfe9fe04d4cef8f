package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/app/review"
	"github.com/parlor/parlor/internal/bots/botstest"
)

func TestARecordIsListedAddedReviewedAndDownloaded(t *testing.T) {
	s := serve(t)
	text := botstest.Record(t, [4]string{"<b>A", "B\x1b[2J", strings.Repeat("長", 500), "D"}, botstest.Events(t, 1, 2))
	s.expect(s.call("POST /api/v1/riichi/records/read", text+text), 200, `長…","D"],"hands":2,"finished":false`)

	lines := strings.Fields(s.call("POST /api/v1/riichi/records?game=2&seat=3", text+text).body)
	var last review.RecordProgress
	if len(lines) != 4 || lines[2] != `{"done":1,"total":2}` || json.Unmarshal([]byte(lines[3]), &last) != nil || last.Game == "" {
		t.Fatalf("the progress was %q", lines)
	}
	game := "GET /api/v1/games/" + last.Game
	s.expect(s.call(game+"/riichi/2", ""), 200, `"happened":{"event":"deal"`)
	s.expect(s.call(game+"/riichi/3", ""), 404, "not_found")
	s.expect(s.call(game+"/riichi/1/1", ""), 400, "no_decision")
	s.expect(s.call(game+"/riichi/1", "", profileHeader, "other"), 404, "not_found")
	s.expect(s.call(game+"/record?format=mjai", ""), 200, `"start_kyoku"`)
	s.expect(s.call(game+"/record?format=xml", ""), 400, "tenhou6")
}

func TestBadRecordsAreRefused(t *testing.T) {
	s := serve(t)
	const add, read = "POST /api/v1/riichi/records?seat=0", "POST /api/v1/riichi/records/read"
	text := botstest.Record(t, [4]string{}, botstest.Events(t, 1, 1))
	lines := strings.SplitAfter(text, "\n")
	skipsATurn := strings.Join(lines[:4], "") + strings.Join(lines[6:], "")
	s.expect(s.call(read, skipsATurn), 200, `"refusal":{"id":"record.disagreement"`)
	s.expect(s.call(add, skipsATurn), 400, "Round E1, honba 0, event 3")
	for _, route := range []string{add, read} {
		s.expect(s.call(route, ""), 400, "no_game")
		s.expect(s.call(route, "hello"), 400, "foreign")
		s.expect(s.call(route, strings.Repeat(text, 51)), 400, "many_games")
		s.expect(s.call(route, strings.Repeat(" ", review.MostRecordBytes+1)), 413, "too_large")
	}
	s.expect(s.call(add+"&game=2", text), 400, "game")
	s.expect(s.call("POST /api/v1/riichi/records", text), 400, "seat")
	s.expect(s.call("GET /api/v1/riichi/records", ""), 405, "POST")
}
