package web

import (
	"net/http"

	"github.com/parlor/parlor/internal/app"
)

func (s *Server) routeAnalyses() {
	s.route(http.MethodGet, "/blackjack/presets", func(*http.Request) (any, error) { return app.Presets(), nil })
	s.route(http.MethodGet, "/riichi/yaku", func(r *http.Request) (any, error) { return app.ListYaku(r.Context()) })
	for _, analysis := range app.Analyses() {
		s.route(http.MethodPost, "/"+analysis.Game+"/"+analysis.Name, func(r *http.Request) (any, error) {
			query, err := readQuery(r)
			if err != nil {
				return nil, err
			}
			return analysis.Answer(r.Context(), query)
		})
	}
}
