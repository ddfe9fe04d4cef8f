package web

import (
	"cmp"
	"math"
	"net/http"

	"github.com/parlor/parlor/internal/app/review"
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
	s.route(http.MethodGet, "/games/{id}/riichi/{round}/{event}", s.mine(riichiVerdict))
	s.route(http.MethodGet, "/games/{id}/record", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		name, content, err := review.WriteRiichi(r.Context(), profile, r.PathValue("id"), r.URL.Query().Get("format"))
		return download{name, content}, err
	}))
	s.routeUpTo(review.MostRecordBytes, http.MethodPost, "/riichi/records/read", s.listRecord)
	s.handle(http.MethodPost, "/riichi/records", s.addRecord)
}

func riichiVerdict(r *http.Request, profile store.Profile) (any, error) {
	round, roundErr := roundInPath(r)
	event, eventErr := typed.Int("event", r.PathValue("event"), 1, math.MaxInt32)
	if err := cmp.Or(roundErr, eventErr); err != nil {
		return nil, err
	}
	return review.RiichiVerdictOn(r.Context(), profile, r.PathValue("id"), round, event)
}

func (s *Server) listRecord(r *http.Request) (any, error) {
	return uploaded(s, r, func(r *http.Request) (any, error) { return review.ListRecord(r.Context(), r.Body) })
}

// uploaded is inTurn for a body that is large, of which few may be in memory at once.
func uploaded[T any](s *Server, r *http.Request, read func(*http.Request) (T, error)) (none T, _ error) {
	release, err := s.limits.uploads.take(visitorOf(r).address)
	if err != nil {
		return none, err
	}
	defer release()
	defer func() { r.Body = http.NoBody }()
	return inTurn(s, r, study, read)
}

// addRecord answers with one review.RecordProgress a line. The last has the game's id, or is a failure.
func (s *Server) addRecord(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, review.MostRecordBytes)
	addition, err := uploaded(s, r, readAddition)
	if err != nil {
		return err
	}
	profile, err := s.keeper(r)
	if err != nil {
		return err
	}
	return s.runLengthy(w, r, func(job lengthyJob) error {
		job.report(review.RecordProgress{})
		id, err := addition.Store(job.ctx, profile, func(done, total int) { job.report(review.RecordProgress{Done: done, Total: total}) })
		if err == nil {
			job.send(review.RecordProgress{Done: addition.Hands(), Total: addition.Hands(), Game: id})
		} else if job.ctx.Err() == nil {
			_, body := s.explain(r, err)
			job.send(body)
		}
		return nil
	})
}

func readAddition(r *http.Request) (review.Addition, error) {
	asked := r.URL.Query()
	seat, seatErr := typed.Int("seat", asked.Get("seat"), 0, riichi.Seats-1)
	counted, countedErr := typed.Bool("counted", cmp.Or(asked.Get("counted"), "false"))
	if err := cmp.Or(seatErr, countedErr); err != nil {
		return review.Addition{}, err
	}
	game, err := review.ReadGame(r.Context(), r.Body, cmp.Or(asked.Get("game"), "1"))
	if err != nil {
		return review.Addition{}, err
	}
	return review.NewAddition(game, game.Replay(), seat, counted)
}
