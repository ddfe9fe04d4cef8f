package web

import (
	"encoding/json"
	"net/http"
)

// route serves a path under /api/v1 whose answer is JSON, to one method.
func (s *Server) route(method, path string, answer func(*http.Request) (any, error)) {
	s.routeUpTo(maxBody, method, path, answer)
}

// routeUpTo is route with its own limit on the body, in bytes.
func (s *Server) routeUpTo(most int64, method, path string, answer func(*http.Request) (any, error)) {
	lane := accesses[path].lane
	s.handle(method, path, func(w http.ResponseWriter, r *http.Request) error {
		r.Body = http.MaxBytesReader(w, r.Body, most)
		value, err := inTurn(s, r, lane, answer)
		if s.flagTrouble(w); err != nil {
			return err
		}
		if write, ok := value.(streamed); ok {
			write(w, r)
		} else {
			reply(w, http.StatusOK, value)
		}
		return nil
	})
}

func reply(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Cache-Control", "no-store")
	if file, ok := value.(download); ok {
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", "attachment; filename="+file.name)
		_, _ = w.Write(file.content) // It fails only when the client has gone.
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // It fails only when the client has gone.
}

// download is an answer that is a file to save. Its name needs no quoting.
type download struct {
	name    string
	content []byte
}

// streamed is an answer that writes itself, and may take longer than a request is given.
type streamed func(http.ResponseWriter, *http.Request)
