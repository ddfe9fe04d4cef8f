package web

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

type opened struct {
	ID string `json:"id"`
}

type joined struct {
	Seat  int    `json:"seat"`
	Token string `json:"token"`
}

// download is an answer that is a file to save. Its name needs no quoting.
type download struct {
	name    string
	content []byte
}

func (s *Server) routeTables() {
	s.route(http.MethodPost, "/tables", s.mine(s.open))
	s.route(http.MethodPost, "/tables/{id}/join", s.mine(s.join))
	s.route(http.MethodPost, "/tables/{id}/start", s.seated(start))
	s.route(http.MethodPost, "/tables/{id}/act", s.seated(act))
	s.route(http.MethodGet, "/tables/{id}", s.seated(func(_ *http.Request, seat *app.Seat) (any, error) {
		return seat.Answer(), nil
	}))
	s.route(http.MethodGet, "/tables/{id}/coach", s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
		asked := r.URL.Query()
		return app.Coach(r.Context(), seat, app.Query{"basis": asked.Get("basis"), "count": asked.Get("count"), "spread": asked.Get("spread")})
	}))
	s.route(http.MethodPost, "/tables/{id}/take-back", s.seated(takeBack))
	s.route(http.MethodGet, "/tables/{id}/record", s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
		name, content, err := app.RiichiRecordFile(seat, r.URL.Query().Get("format"))
		return download{name, content}, err
	}))
	s.route(http.MethodGet, "/tables/{id}/comparison", s.seated(func(r *http.Request, seat *app.Seat) (any, error) {
		return app.CompareSolo(r.Context(), seat, r.URL.Query().Get("basis"))
	}))
	s.routes.HandleFunc("/api/v1/tables/{id}/events", s.streamEvents)
}

func (s *Server) open(r *http.Request, profile store.Profile) (any, error) {
	query, err := readQuery(r)
	if err != nil {
		return nil, err
	}
	t, err := s.tables.Open(r.Context(), profile, query)
	if err != nil {
		return nil, err
	}
	return opened{t.ID()}, nil
}

func (s *Server) join(r *http.Request, profile store.Profile) (any, error) {
	t, err := s.tables.Find(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	var body struct {
		Name string `json:"name"`
	}
	if err := readJSON(r, &body); err != nil {
		return nil, err
	}
	seat, token, err := s.tables.Join(r.Context(), profile, t, body.Name)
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
		seat, err := s.tables.Seat(t, strings.TrimSpace(token))
		if err != nil {
			return nil, err
		}
		return answer(r, seat)
	}
}

func start(_ *http.Request, seat *app.Seat) (any, error) {
	if err := seat.Start(); err != nil {
		return nil, err
	}
	return seat.Answer(), nil
}

func takeBack(_ *http.Request, seat *app.Seat) (any, error) {
	if err := seat.TakeBack(); err != nil {
		return nil, err
	}
	return seat.Answer(), nil
}

func act(r *http.Request, seat *app.Seat) (any, error) {
	var body struct {
		Decision *int            `json:"decision"`
		Action   json.RawMessage `json:"action"`
	}
	switch err := readJSON(r, &body); {
	case err != nil:
		return nil, err
	case body.Decision == nil:
		return nil, message.Refuse("refusals/input.missing_field", "name", "decision")
	case body.Action == nil:
		return nil, message.Refuse("refusals/input.missing_field", "name", "action")
	}
	if err := seat.Act(*body.Decision, body.Action); err != nil {
		return nil, err
	}
	return seat.Answer(), nil
}
