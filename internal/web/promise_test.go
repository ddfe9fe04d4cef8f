package web

import (
	"regexp"
	"testing"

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
