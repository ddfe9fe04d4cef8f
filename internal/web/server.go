// Package web serves the page, the analysis routes and the tables over HTTP.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/store"
)

// Config holds the choices of whoever starts a server.
type Config struct {
	// Language is the page's language until a person switches it. When empty, each browser's own is used.
	Language locale.Language
	// Store stays open until the server is closed. Profile names the one that a request means if it names none.
	Store   *store.Store
	Profile string
	// Invite begins the links that friends can open, as in "http://192.168.1.5:2121". It is "" if only this machine can connect.
	Invite string
	// OwnerKey must be set if others can reach the server. The owner is then whoever has shown it, and not whoever is at this machine.
	OwnerKey string
	// Proxy is the scheme and host of a reverse proxy on this machine, or nil.
	Proxy *url.URL
}

// Server is the whole site. It is an http.Handler.
type Server struct {
	config Config
	mux    *http.ServeMux
	paths  []string // of the routes under apiRoot
	tables *app.Tables
	grader *grading.Grader

	machine string // its own name
	owners  owners
	limits  *limits
	queues  map[lane]*queue

	closing    context.Context // done once Close is called
	close      context.CancelFunc
	background sync.WaitGroup // the sockets, which net/http does not track, and the tidying
	entering   sync.Mutex     // keeps background from growing once Close waits for it
}

// New makes a server. Call Close when done with it.
func New(config Config) *Server {
	s := &Server{config: config, mux: http.NewServeMux(), limits: newLimits(), queues: newQueues()}
	s.machine, _ = os.Hostname() // Without it, addresses still work.
	s.closing, s.close = context.WithCancel(context.Background())
	s.grader = grading.Start(config.Store)
	s.tables = app.NewLastingTables(config.Store, s.grader.Wake)
	s.startChores()
	s.routePages()
	s.routeOwner()
	s.routeAnalyses()
	s.routeSim()
	s.routeRiichiReview()
	s.routeTables()
	s.routeStorage()
	s.routeReview()
	s.routeDrills()
	s.routeProgress()
	return s
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	protect(w.Header())
	err := s.admit(r)
	if err == nil {
		r, err = s.identify(r)
	}
	if err == nil {
		pace := &s.limits.files
		if strings.HasPrefix(r.URL.Path, apiRoot) {
			pace = &s.limits.requests
		}
		err = pace.take(visitorOf(r).address)
	}
	if err != nil {
		s.fail(w, r, err)
		return
	}
	s.mux.ServeHTTP(w, r)
}

// enterBackground adds one to s.background, unless the server is closing.
func (s *Server) enterBackground() bool {
	s.entering.Lock()
	defer s.entering.Unlock()
	if s.closing.Err() != nil {
		return false
	}
	s.background.Add(1)
	return true
}

// Close ends the open sockets, and waits for them and for the grader.
func (s *Server) Close() {
	s.entering.Lock()
	s.close()
	s.entering.Unlock()
	s.background.Wait()
	s.tables.Close()
	s.grader.Stop()
}

// Serve answers on the listener until ctx is done, then lets requests in progress finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(limitedListener{listener, &s.limits.connections}) }()
	defer s.Close()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
