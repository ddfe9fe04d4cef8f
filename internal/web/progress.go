package web

import (
	"net/http"

	"github.com/parlor/parlor/internal/app/progress"
	"github.com/parlor/parlor/internal/store"
)

func (s *Server) routeProgress() {
	s.route(http.MethodGet, "/progress/{kind}", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		return progress.Of(r.Context(), profile, r.PathValue("kind"))
	}))
	s.route(http.MethodGet, "/drills-due", s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		return progress.Due(r.Context(), profile)
	}))
}
