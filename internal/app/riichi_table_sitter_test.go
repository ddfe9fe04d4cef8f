package app

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// sitter is a person at a riichi table.
type sitter struct {
	testing.TB
	*Seat
}

func riichiQuery(fields Query) Query {
	query := Query{"game": "riichi", "length": "east", "bots": "passive", "pace": "instant"}
	maps.Copy(query, fields)
	return query
}

func sitAtRiichi(t testing.TB, fields Query) sitter {
	t.Helper()
	seat, err := NewTables(nil, nil).SitAlone(t.Context(), store.Profile{}, riichiQuery(fields))
	if err != nil {
		t.Fatal(err)
	}
	return sitter{t, seat}
}

func jsonOf(values ...any) string {
	text, _ := json.Marshal(values)
	return string(text)
}

func codeOf(err error) string {
	if refusal := message.AsRefusal(err); refusal != nil {
		return refusal.Code()
	}
	return ""
}

func (s sitter) view() games.RiichiView { return s.State().View.(games.RiichiView) }

func (s sitter) act(action any) {
	s.Helper()
	text, _ := json.Marshal(action)
	if err := s.Act(s.State().Decision, text); err != nil {
		s.Fatalf("%v among %v", err, s.State().Actions)
	}
}

// play takes the last listed action that each move fits, such as "pass", "discard 3z" or "pon".
func (s sitter) play(moves ...string) {
	s.Helper()
	for _, move := range moves {
		kind, name, _ := strings.Cut(move, " ")
		chosen := tablecoach.Action{Kind: kind, Tile: name}
		for _, listed := range s.State().Actions {
			if a := listed.(tablecoach.Action); a.Kind == kind && (name == "" || a.Tile == name) {
				chosen = a
			}
		}
		s.act(chosen)
	}
}

// idle passes, discards the draw or leaves the result.
func (s sitter) idle() {
	s.Helper()
	actions := s.State().Actions
	s.act(actions[len(actions)-1])
}

func (s sitter) coaching(basis string) RiichiCoaching {
	s.Helper()
	coaching, err := CoachRiichi(s.Context(), s.Seat, basis)
	if err != nil {
		s.Fatal(err)
	}
	return coaching
}

func (s sitter) expect(got any, want string) {
	s.Helper()
	if text := jsonOf(got); !strings.Contains(text, want) {
		s.Errorf("got %s, want %s", text, want)
	}
}
