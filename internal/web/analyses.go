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
		if analysis.Name == "chart" {
			s.route(http.MethodGet, "/blackjack/chart/csv", chartFile(analysis))
		}
	}
}

// chartFile answers with the chart for the rules in the address, as the command writes it.
func chartFile(chart app.Analysis) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		query := app.Query{}
		for name, values := range r.URL.Query() {
			query[name] = values[0]
		}
		answer, err := chart.Answer(r.Context(), query)
		if err != nil {
			return nil, err
		}
		return download{"parlor-chart.csv", []byte(answer.(app.ChartAnswer).CSV())}, nil
	}
}
