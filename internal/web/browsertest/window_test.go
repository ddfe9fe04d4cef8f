package browsertest

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// blankPage is an empty page at a window's own address.
const blankPage = "/blank"

// A window is a browser's tab with its own storage, address and cable. Tests take turns
// with it, since starting a renderer and filling its cache costs more than most tests do.
type window struct {
	ctx      context.Context
	closeTab func()
	server   *httptest.Server
	cable    *cable
	serving  sync.RWMutex // read-held by each request
}

var idleWindows []*window

// borrowWindow returns a window with nothing stored, until the test ends. A failed test's is not used again.
func borrowWindow(t *testing.T) *window {
	t.Helper()
	if len(idleWindows) == 0 {
		idleWindows = append(idleWindows, newWindow(t))
	}
	w := idleWindows[len(idleWindows)-1]
	idleWindows = idleWindows[:len(idleWindows)-1]
	t.Cleanup(func() {
		if !t.Failed() && w.wipe() == nil {
			idleWindows = append(idleWindows, w)
			return
		}
		w.closeTab()
		w.hangUp()
		w.server.Close()
	})
	return w
}

func newWindow(t *testing.T) *window {
	t.Helper()
	parent, _ := browser() // open has checked it.
	w := &window{}
	w.server = httptest.NewUnstartedServer(w)
	w.cable = &cable{Listener: w.server.Listener}
	w.server.Listener = w.cable
	w.server.Start()
	w.ctx, w.closeTab = chromedp.NewContext(parent, chromedp.WithNewBrowserContext())
	// chromedp asks for a report of every request and style sheet, which no test reads.
	if err := chromedp.Do(w.ctx, command("Network.disable"), command("CSS.disable")); err != nil {
		t.Fatal(err)
	}
	return w
}

// command sends the browser a DevTools command that takes nothing.
func command(method string) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		return target.Call(ctx, method, struct{}{}, nil)
	})
}

// wipe leaves the page, and forgets its storage, its history and its requests under way.
func (w *window) wipe() error {
	ctx, cancel := context.WithTimeout(w.ctx, patience)
	defer cancel()
	defer w.hangUp()
	w.cable.set(false)
	return chromedp.Do(ctx,
		chromedp.Navigate(w.server.URL+blankPage),
		chromedp.Evaluate[chromedp.Void]("localStorage.clear(), sessionStorage.clear()"),
		command("Page.resetNavigationHistory"))
}

// hangUp pulls the cable and waits for the requests under way, so that none outlives its site.
func (w *window) hangUp() {
	w.cable.set(true)
	w.serving.Lock()
	defer w.serving.Unlock()
	w.cable.site.Store(nil)
}

func (w *window) ServeHTTP(reply http.ResponseWriter, r *http.Request) {
	w.serving.RLock()
	defer w.serving.RUnlock()
	site := w.cable.site.Load()
	if site == nil || r.URL.Path == blankPage {
		reply.Header().Set("Content-Type", "text/html")
		_, _ = reply.Write([]byte(`<!doctype html><link rel="icon" href="data:,">`)) // It fails only when the browser has gone.
		return
	}
	if strings.HasPrefix(r.URL.Path, "/static/") {
		reply = lasting{reply}
	}
	site.ServeHTTP(reply, r)
}

// lasting lets the browser keep a file without asking again: none changes while the tests run.
type lasting struct{ http.ResponseWriter }

func (l lasting) WriteHeader(status int) {
	if status == http.StatusOK {
		l.Header().Set("Cache-Control", "max-age=86400")
	}
	l.ResponseWriter.WriteHeader(status)
}
