// Package browsertest drives the page in a real browser, with real clicks and key presses.
// Without Chromium or Chrome its tests are skipped, unless PARLOR_REQUIRE_BROWSER is set.
// Only the essential ones run unless PARLOR_ALL_TESTS is set or -run is given, and none under -short.
package browsertest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds each step. Only a failing test waits this long.
const patience = 30 * time.Second

// unusedFeatures are chromedp's two, and those that start more renderers for each window, such as its address bar's.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,site-per-process,SpareRendererForSitePerProcess," +
	"BackForwardCache,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton"

type screen struct{ width, height int64 }

var (
	desktop = screen{1280, 800}
	phone   = screen{390, 844}
)

var (
	errNoBrowser = errors.New("no chromium, chromium-browser or google-chrome on PATH")
	stopBrowser  = func() {}
	browser      = sync.OnceValues(startBrowser)
)

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

func startBrowser() (context.Context, error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
			chromedp.ExecPath(path),
			chromedp.DisableGPU,
			chromedp.Flag("disable-software-rasterizer", true),
			chromedp.Flag("disable-features", unusedFeatures),
			chromedp.Flag("disable-background-networking", true),
			chromedp.Flag("disable-component-update", true),
			chromedp.Flag("disable-quic", true),
			chromedp.Flag("mute-audio", true),
			chromedp.Flag("disable-audio-output", true),
			chromedp.Flag("accept-lang", "en-US"),
			chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root.
		})
		allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, closeBrowser := chromedp.NewContext(allocator)
		stopBrowser = func() { closeBrowser(); stop() }
		return ctx, chromedp.Do(ctx)
	}
	return nil, errNoBrowser
}

// A tab is one visitor, with storage of their own. Its methods
// take CSS selectors, wait for what they need and end the test if it never comes.
type tab struct {
	t      *testing.T
	ctx    context.Context
	origin string
	site   *site
	cable  *cable
}

// open shows a path on a screen of that size. Any console error or exception fails the test.
func open(t *testing.T, size screen, path string) *tab {
	t.Helper()
	skipUnlessWanted(t)
	_, err := browser()
	if errors.Is(err, errNoBrowser) && os.Getenv("PARLOR_REQUIRE_BROWSER") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	site := &site{t: t, folder: t.TempDir()}
	site.start()
	t.Cleanup(site.stop)
	return openOn(site, size, path)
}

func openOn(site *site, size screen, path string) *tab {
	t := site.t
	t.Helper()
	w := borrowWindow(t)
	w.cable.plugInto(site)
	listening, stopListening := context.WithCancel(w.ctx)
	messages := chromedp.Console(listening)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if isFault(message) && (message.Source != "network" || !w.cable.wasPulled()) {
				t.Errorf("console: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
	})
	t.Cleanup(func() {
		stopListening()
		watcher.Wait()
	})
	p := &tab{t, w.ctx, w.server.URL, site, w.cable}
	p.do(chromedp.EmulateViewport(size.width, size.height))
	p.visit(path)
	return p
}

// isFault passes over the browser's note of a 4xx from the API, which is how the server refuses bad input.
func isFault(m chromedp.ConsoleMessage) bool {
	refusal := m.Source == "network" && strings.Contains(m.URL, "/api/") && strings.Contains(m.Text, "status of 4")
	return m.IsException() || m.Type == chromedp.ConsoleError && !refusal
}

func run[T any](p *tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// do runs any chromedp actions.
func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if _, err := run(p, chromedp.Steps(steps...)); err != nil {
		p.t.Fatal(err)
	}
}

// eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func eval[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// await returns the first value of an expression that is not null or undefined.
func await[T any](p *tab, what, expression string) T {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		value, err := run(p, chromedp.Evaluate[[]T]("[("+expression+")].filter((x) => x != null)"))
		if len(value) == 1 {
			return value[0]
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("waiting for %s (last error: %v); the page says:\n%s", what, err, eval[string](p, "document.body.innerText"))
		}
	}
}

// visible is an expression for the first match that is displayed.
func visible(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find((e) => e.checkVisibility())", selector)
}

// visit loads a path afresh.
func (p *tab) visit(path string) {
	p.t.Helper()
	p.do(chromedp.Navigate(p.origin + path))
	p.wait("main > * > *")
}

// reload first waits for the browser to hear of the page's address, or it would load the one before.
func (p *tab) reload() {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		address := eval[string](p, "location.href")
		history, err := run(p, chromedp.NavigationEntries())
		if err == nil && history.Entries[history.CurrentIndex].URL == address {
			break
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("waiting for %s in the history (last error: %v)", address, err)
		}
	}
	p.do(chromedp.Reload())
	p.wait("main > * > *")
}

func (p *tab) back() { p.t.Helper(); p.do(chromedp.Evaluate[chromedp.Void]("history.back()")) }

// address is the path and the query.
func (p *tab) address() string {
	p.t.Helper()
	return eval[string](p, "location.pathname + location.search")
}

// until waits for a JavaScript condition to hold.
func (p *tab) until(condition string) {
	p.t.Helper()
	await[bool](p, condition, "("+condition+") ? true : null")
}

func (p *tab) wait(selector string) { p.t.Helper(); p.until(visible(selector)) }

func (p *tab) waitGone(selector string) { p.t.Helper(); p.until("!" + visible(selector)) }

// waitText waits until the element's text contains want.
func (p *tab) waitText(selector, want string) {
	p.t.Helper()
	p.until(fmt.Sprintf("%s?.textContent.includes(%q)", visible(selector), want))
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return await[string](p, selector, visible(selector)+"?.textContent")
}

// count is the number of matches now.
func (p *tab) count(selector string) int {
	p.t.Helper()
	return eval[int](p, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// press types each character of keys; package kb names the others, such as kb.Enter.
func (p *tab) press(keys string) { p.t.Helper(); p.do(chromedp.KeyEvent(keys)) }

// fill clicks a text field and types over what it holds.
func (p *tab) fill(selector, text string) {
	p.t.Helper()
	p.click(selector)
	p.do(chromedp.Evaluate[chromedp.Void]("document.activeElement.select()"))
	p.press("\b" + text)
}

// choose picks an option of a select, whose menu is outside the page and the mouse's reach.
func (p *tab) choose(selector, value string) {
	p.t.Helper()
	await[bool](p, selector+" to offer "+value, fmt.Sprintf(`((e, value) => {
		if (![...e.options].some((option) => option.value === value)) return null;
		e.value = value;
		return ["input", "change"].every((type) => e.dispatchEvent(new Event(type, {bubbles: true})));
	})(%s, %q)`, visible(selector), value))
}
