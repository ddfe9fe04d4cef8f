package web

import (
	"context"
	"encoding/json"
	"net/http"
)

// lengthyJob answers a line of JSON at a time, and gives way to other work between lines.
type lengthyJob struct {
	*turn
	ctx  context.Context // done once the client has gone or the server closes
	stop context.CancelFunc
	w    http.ResponseWriter
}

// runLengthy calls work once the request has a place in the queue. Work must wait for its turn, or report.
func (s *Server) runLengthy(w http.ResponseWriter, r *http.Request, work func(lengthyJob) error) error {
	t, err := s.enqueue(r, lengthy)
	if err != nil {
		return err
	}
	defer t.end()
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	defer context.AfterFunc(s.closing, stop)()
	return work(lengthyJob{t, ctx, stop, w})
}

// send holds no turn while it writes, since the client may be slow.
func (j lengthyJob) send(line any) {
	j.yield()
	j.w.Header().Set("Content-Type", "application/x-ndjson")
	j.w.Header().Set("Cache-Control", "no-store")
	if json.NewEncoder(j.w).Encode(line) != nil || http.NewResponseController(j.w).Flush() != nil {
		j.stop()
	}
}

// report sends a line, and returns when the job may go on or ctx is done.
func (j lengthyJob) report(line any) {
	j.send(line)
	_ = j.wait(j.ctx) // The work sees that ctx is done.
}
