package browsertest

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/web"
)

// A site is one address and one data folder, served by one server after another.
type site struct {
	t      *testing.T
	folder string
	store  *store.Store
	server atomic.Pointer[web.Server]
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.server.Load().ServeHTTP(w, r) }

func (s *site) start() {
	s.store = storetest.In(s.t, s.folder)
	s.server.Store(web.New(web.Config{Store: s.store}))
}

func (s *site) stop() { s.server.Load().Close() }

// restart leaves the page, closes the server and its store, starts new ones on the same folder and visits a path.
func (p *tab) restart(path string) {
	p.t.Helper()
	p.do(chromedp.Navigate(p.origin + blankPage))
	p.site.replace()
	p.visit(path)
}

// restartUnder closes the server and its store and starts new ones, while the page stays open and disconnected.
func (p *tab) restartUnder() {
	p.t.Helper()
	p.drop()
	p.site.replace()
}

func (s *site) replace() {
	s.t.Helper()
	s.stop()
	if err := s.store.Close(); err != nil {
		s.t.Fatal(err)
	}
	s.start()
}
