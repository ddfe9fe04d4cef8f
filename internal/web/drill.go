package web

import (
	"context"
	"net/http"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/store"
)

type dropping struct {
	Card string `json:"card"`
}

func (s *Server) routeDrills() {
	routeDrill(s, http.MethodGet, "", func(p practice.Practice, ctx context.Context, _ struct{}) (practice.DrillMenu, error) {
		return p.Menu(ctx)
	})
	routeDrill(s, http.MethodPost, "/next", practice.Practice.Next)
	s.route(http.MethodPost, "/drills/{kind}/answer", s.markAnswer)
	routeDrill(s, http.MethodPost, "/drop", func(p practice.Practice, ctx context.Context, d dropping) (practice.DrillDeck, error) {
		return p.Drop(ctx, d.Card)
	})
}

// routeDrill serves one step of a person's practice in the game that the path names.
func routeDrill[Body, Answer any](s *Server, method, path string, step func(practice.Practice, context.Context, Body) (Answer, error)) {
	s.route(method, "/drills/{kind}"+path, s.mine(func(r *http.Request, profile store.Profile) (any, error) {
		p, err := practice.For(profile, r.PathValue("kind"))
		if err != nil {
			return nil, err
		}
		var body Body
		if err := readJSON(r, &body); err != nil {
			return nil, err
		}
		return step(p, r.Context(), body)
	}))
}

func (s *Server) markAnswer(r *http.Request) (any, error) {
	var submission practice.Submission
	if err := readJSON(r, &submission); err != nil {
		return nil, err
	}
	profile, err := s.player(r)
	if err != nil {
		return nil, err
	}
	p, err := practice.For(profile, r.PathValue("kind"))
	if err != nil {
		return nil, err
	}
	marked, err := p.Mark(r.Context(), submission)
	if marked.Unsaved != nil {
		marked.Unsaved = new(discreet(r, *marked.Unsaved))
	}
	return marked, err
}
