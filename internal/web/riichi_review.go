package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"time"

	"github.com/parlor/parlor/internal/app/review"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

func (s *Server) routeRiichiReview() {
	s.route(http.MethodGet, "/games/{id}/riichi/{round}", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		round, err := roundInPath(r)
		if err != nil {
			return nil, err
		}
		return review.RiichiReplayOf(r.Context(), profile, r.PathValue("id"), round)
	}))
	s.route(http.MethodGet, "/games/{id}/riichi/{round}/{event}", s.mine(s.riichiVerdict))
	s.route(http.MethodGet, "/games/{id}/record", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		name, content, err := review.WriteRiichi(r.Context(), profile, r.PathValue("id"), r.URL.Query().Get("format"))
		return download{name, content}, err
	}))
	s.routeUpTo(review.MostRecordBytes, http.MethodPost, "/riichi/records/read", s.listRecord)
	turn := make(chan struct{}, 1) // Records are graded one at a time, so that the other cores are left to play.
	s.routes.HandleFunc("/api/v1/riichi/records", func(w http.ResponseWriter, r *http.Request) {
		if err := s.addRecord(w, r, turn); err != nil {
			s.fail(w, r, err)
		}
	})
}

// inTurn runs work once one of the slots is free.
func inTurn[T any](ctx context.Context, slots chan struct{}, work func() (T, error)) (none T, _ error) {
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
		return work()
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (s *Server) riichiVerdict(r *http.Request, profile store.Profile) (any, error) {
	round, roundErr := roundInPath(r)
	event, eventErr := typed.Int("event", r.PathValue("event"), 1, math.MaxInt32)
	if err := cmp.Or(roundErr, eventErr); err != nil {
		return nil, err
	}
	return inTurn(r.Context(), s.solving, func() (any, error) {
		return review.RiichiVerdictOn(r.Context(), profile, r.PathValue("id"), round, event)
	})
}

func (s *Server) listRecord(r *http.Request) (any, error) {
	body, err := readRecord(r)
	if err != nil {
		return nil, err
	}
	return inTurn(r.Context(), s.solving, func() (any, error) { return review.ListRecord(r.Context(), body) })
}

func readRecord(r *http.Request) (io.Reader, error) {
	body, err := io.ReadAll(r.Body)
	if limit, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, message.Refuse("refusals/http.too_large", "most", int(limit.Limit))
	}
	return bytes.NewReader(body), err
}

// addRecord answers with one review.RecordProgress a line. The last has the game's id, or is a failure.
func (s *Server) addRecord(w http.ResponseWriter, r *http.Request, turn chan struct{}) error {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return message.Refuse("refusals/http.method", "method", http.MethodPost)
	}
	r.Body = http.MaxBytesReader(w, r.Body, review.MostRecordBytes)
	addition, err := s.readAddition(r)
	if err != nil {
		return err
	}
	profile, err := s.profile(r)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	defer context.AfterFunc(s.closing, stop)()
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("Cache-Control", "no-store")
	response, encoder := http.NewResponseController(w), json.NewEncoder(w)
	send := func(line any) {
		_ = response.SetWriteDeadline(time.Now().Add(lineTimeout)) // A writer without deadlines does without.
		if encoder.Encode(line) != nil || response.Flush() != nil {
			stop()
		}
	}
	send(review.RecordProgress{})
	id, err := inTurn(ctx, turn, func() (string, error) {
		return addition.Store(ctx, profile, func(done, total int) { send(review.RecordProgress{Done: done, Total: total}) })
	})
	if err == nil {
		send(review.RecordProgress{Done: addition.Hands(), Total: addition.Hands(), Game: id})
	} else if ctx.Err() == nil {
		_, body := s.explain(r, err)
		send(body)
	}
	return nil
}

func (s *Server) readAddition(r *http.Request) (review.Addition, error) {
	asked := r.URL.Query()
	seat, seatErr := typed.Int("seat", asked.Get("seat"), 0, riichi.Seats-1)
	counted, countedErr := typed.Bool("counted", cmp.Or(asked.Get("counted"), "false"))
	body, err := readRecord(r)
	if err := cmp.Or(seatErr, countedErr, err); err != nil {
		return review.Addition{}, err
	}
	return inTurn(r.Context(), s.solving, func() (review.Addition, error) {
		games, err := review.ReadRecord(r.Context(), body)
		number, numberErr := typed.Int("game", cmp.Or(asked.Get("game"), "1"), 1, len(games))
		if err := cmp.Or(err, numberErr); err != nil {
			return review.Addition{}, err
		}
		return review.NewAddition(games[number-1], games[number-1].Replay(), seat, counted)
	})
}
