package web

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
)

const (
	maxSimRounds = 2_000_000_000
	maxSims      = 2 // at once, since each takes every core; the next waits its turn
	// lineTimeout frees the turn of a client that has stopped reading.
	lineTimeout = 30 * time.Second
)

// routeSim serves a simulation as one app.SimAnswer a line: the results so far, and last the one that is Done.
func (s *Server) routeSim() {
	turns := make(chan struct{}, maxSims)
	s.routes.HandleFunc("/api/v1/blackjack/sim", func(w http.ResponseWriter, r *http.Request) {
		if err := s.simulate(w, r, turns); err != nil {
			s.fail(w, r, err)
		}
	})
}

func (s *Server) simulate(w http.ResponseWriter, r *http.Request, turns chan struct{}) error {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return message.Refuse("refusals/http.method", "method", http.MethodPost)
	}
	query, err := readQuery(r)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	defer context.AfterFunc(s.closing, stop)()
	select {
	case turns <- struct{}{}:
		defer func() { <-turns }()
	case <-ctx.Done():
		return ctx.Err()
	}
	simulation, err := app.NewSim(query, maxSimRounds)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("Cache-Control", "no-store")
	response, encoder := http.NewResponseController(w), json.NewEncoder(w)
	send := func(answer app.SimAnswer) {
		_ = response.SetWriteDeadline(time.Now().Add(lineTimeout)) // A writer without deadlines does without.
		if encoder.Encode(answer) != nil || response.Flush() != nil {
			stop()
		}
	}
	send(simulation.Run(ctx, send))
	return nil
}
