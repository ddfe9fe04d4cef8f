package web

import (
	"cmp"
	"math"
	"net/http"

	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/app/review"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
)

func (s *Server) routeReview() {
	s.route(http.MethodGet, "/history/{kind}", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		wait, err := waitAsked(r)
		if err != nil {
			return nil, err
		}
		return review.HistoryOf(r.Context(), profile, r.PathValue("kind"), r.URL.Query().Get("after"), wait)
	}))
	s.route(http.MethodGet, "/games/{id}", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		wait, err := waitAsked(r)
		if wait {
			err = grading.CatchUpOn(r.Context(), profile, r.PathValue("id"))
		}
		if err != nil {
			return nil, err
		}
		return review.TimelineOf(r.Context(), profile, r.PathValue("id"))
	}))
	s.route(http.MethodPost, "/games/{id}/delete", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		return struct{}{}, review.Delete(r.Context(), profile, r.PathValue("id"))
	}))
	s.route(http.MethodGet, "/games/{id}/blackjack/{round}", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		round, err := roundInPath(r)
		if err != nil {
			return nil, err
		}
		return review.Blackjack(r.Context(), profile, r.PathValue("id"), round)
	}))
}

func roundInPath(r *http.Request) (int, error) {
	return typed.Int("round", r.PathValue("round"), 1, math.MaxInt32)
}

// waitAsked reports whether a request wants its games graded before it is answered.
func waitAsked(r *http.Request) (bool, error) {
	return typed.Bool("wait", cmp.Or(r.URL.Query().Get("wait"), "false"))
}
