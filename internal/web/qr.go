package web

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/parlor/parlor/internal/qr"
)

// tableQR answers with a picture of the link to a table. It needs no token, since the link holds only the id.
func (s *Server) tableQR(r *http.Request) (any, error) {
	t, err := s.tables.Find(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	code, err := qr.New(cmp.Or(s.config.Invite, "http://"+r.Host) + "/table?id=" + url.QueryEscape(t.ID()))
	return streamed(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaTypes[".svg"])
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(code.SVG()) // It fails only when the client has gone.
	}), err
}
