package web

import (
	"context"
	"errors"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/promise"
)

func TestPromisedRoutes(t *testing.T) {
	s := serve(t)
	var facts []string
	for _, path := range s.server.paths {
		path = apiRoot + regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "*")
		// No route takes OPTIONS, so each answers with the method that it does take.
		method := s.call("OPTIONS "+path, "", "Content-Type", "application/json").header.Get("Allow")
		if method == "" {
			t.Errorf("%s names no method", path)
		}
		facts = append(facts, path+" "+method)
	}
	if err := promise.Keep("testdata/promised.txt", facts, *update); err != nil {
		t.Error(err)
	}
}

func TestPromisedJSON(t *testing.T) {
	if err := promise.Keep("testdata/promised-json.txt", promise.Keys(sent), *update); err != nil {
		t.Error(err)
	}
}

// received holds a value of each struct that a body is read into. internal/app holds the bodies that are queries.
var received = map[string]any{
	"drills/*/answer":        practice.Submission{},
	"drills/*/drop":          dropping{},
	"drills/*/next":          practice.Request{},
	"profiles/*":             profileChange{},
	"server/sign-in":         signingIn{},
	"tables/*/act":           acting{},
	"tables/*/act blackjack": games.BlackjackAction{},
	"tables/*/act riichi":    tablecoach.Action{},
	"tables/*/hand-over":     namedSeat{},
	"tables/*/hold":          holding{},
	"tables/*/join":          joining{},
	"tables/*/leave":         namedSeat{},
}

func TestPromisedBodies(t *testing.T) {
	if err := promise.Keep("testdata/promised-bodies.txt", promise.Keys(received), *update); err != nil {
		t.Error(err)
	}
}

// The codes are those of the library and the command line too, though only a route shows that of a fault.
func TestPromisedRefusalCodes(t *testing.T) {
	// These are worded inside other refusals, and are never a code themselves.
	parts := regexp.MustCompile(`/(record\.what_.*|input\.(did_you_mean|choose_from)|store\.(full|read_only|busy|disk_fault))$`)
	causes := []error{errors.New("not a refusal")}
	for id := range message.Catalogue() {
		if strings.HasPrefix(id, "refusals/") && !parts.MatchString(id) {
			causes = append(causes, message.Refuse(id))
		}
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel() // The fault of a request that has gone is not logged.
	var codes []string
	for _, cause := range causes {
		_, body := new(Server).explain(httptest.NewRequestWithContext(gone, "GET", "/", nil), cause)
		codes = append(codes, body.Error.Code)
	}
	if err := promise.Keep("testdata/promised-codes.txt", codes, *update); err != nil {
		t.Error(err)
	}
}
