package web

import (
	"net/http"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/store"
)

type opened struct {
	ID string `json:"id"`
}

type joined struct {
	Seat  int    `json:"seat"`
	Token string `json:"token"`
}

func (s *Server) routeTables() {
	s.route(http.MethodPost, "/tables", s.mine(s.open))
	s.route(http.MethodPost, "/tables/{id}/join", s.join)
	s.route(http.MethodGet, "/tables/{id}", s.seated(func(_ *http.Request, seat *app.Seat) (any, error) { return seat.Answer(), nil }))
	for name, move := range moves() {
		s.route(http.MethodPost, "/tables/{id}/"+name, s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
			if err := move(r, seat); err != nil {
				return nil, err
			}
			return seat.Answer(), nil
		}))
	}
	s.route(http.MethodGet, "/tables/{id}/coach", s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
		asked := r.URL.Query()
		return app.Coach(r.Context(), seat, app.Query{"basis": asked.Get("basis"), "count": asked.Get("count"), "spread": asked.Get("spread")})
	}))
	s.route(http.MethodGet, "/tables/{id}/record", s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
		name, content, err := app.RiichiRecordFile(seat, r.URL.Query().Get("format"))
		return download{name, content}, err
	}))
	s.route(http.MethodGet, "/tables/{id}/comparison", s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
		return app.CompareSolo(r.Context(), seat, r.URL.Query().Get("basis"))
	}))
	s.route(http.MethodGet, "/tables/{id}/qr", s.tableQR)
	s.handle(http.MethodGet, "/tables/{id}/events", s.streamEvents)
}

func (s *Server) open(r *http.Request, profile store.Profile) (any, error) {
	query, err := readQuery(r)
	if err != nil {
		return nil, err
	}
	if err := s.limits.tables.take(visitorOf(r).address); err != nil {
		return nil, err
	}
	t, err := s.tables.Open(r.Context(), profile, query)
	if err != nil {
		return nil, err
	}
	return opened{t.ID()}, nil
}

type joining struct {
	Name string `json:"name"`
}

func (s *Server) join(r *http.Request) (any, error) {
	t, err := s.tables.Find(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	var body joining
	if err := readJSON(r, &body); err != nil {
		return nil, err
	}
	profile, err := s.player(r)
	if err != nil {
		return nil, err
	}
	seat, token, err := app.Join(t, profile, body.Name)
	if err != nil {
		return nil, err
	}
	return joined{seat.Index(), token}, nil
}

// seated answers only for the seat that the request's bearer token proves.
func (s *Server) seated(answer func(*http.Request, *app.Seat) (any, error)) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		t, err := s.tables.Find(r.PathValue("id"))
		if err != nil {
			return nil, err
		}
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") {
			token = ""
		}
		seat, err := t.Seat(strings.TrimSpace(token))
		if err != nil {
			return nil, err
		}
		return answer(r, &app.Seat{Seat: seat})
	}
}
