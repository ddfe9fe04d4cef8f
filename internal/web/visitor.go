package web

import "net/http"

// welcome tells a browser what it may do here.
type welcome struct {
	Owner  bool   `json:"owner"`
	Invite string `json:"invite"` // see Config.Invite
}

func (s *Server) routeVisitors() {
	s.route(http.MethodGet, "/server", func(*http.Request) (any, error) { return welcome{true, s.config.Invite}, nil })
}
