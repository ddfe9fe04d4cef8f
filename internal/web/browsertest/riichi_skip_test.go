package browsertest

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/chromedp/chromedp"
)

// A remote plays a visitor's seat at a shared riichi table through the routes, far faster than a page draws.
type remote struct {
	*tab
	page, table, token string
}

type remoteState struct {
	Decision int
	Actions  []map[string]any
	View     struct{ Result *struct{ Last bool } }
}

// leavePage takes the seat's token, and shows a blank page until the visitor comes back.
func (p *tab) leavePage() remote {
	p.t.Helper()
	id := eval[string](p, `new URLSearchParams(location.search).get("id")`)
	r := remote{p, p.address(), "/api/v1/tables/" + id, eval[string](p, `JSON.parse(localStorage["parlor:seat:`+id+`"]).token`)}
	p.do(chromedp.Navigate(p.origin + blankPage))
	return r
}

func (r remote) call(method, route string, body []byte) (state remoteState) {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.origin+r.table+route, bytes.NewReader(body))
	if err != nil {
		r.t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+r.token)
	request.Close = true // The cable will be pulled.
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer func() { _ = reply.Body.Close() }() // It has been read.
	if err := json.NewDecoder(reply.Body).Decode(&state); err != nil || reply.StatusCode != http.StatusOK {
		r.t.Fatalf("%s %s %s: %s, %v", method, route, body, reply.Status, err)
	}
	return state
}

// playOn passes a claim, discards the draw or leaves a result, if any of them is asked.
func (r remote) playOn(state remoteState) {
	r.t.Helper()
	at := slices.IndexFunc(state.Actions, func(a map[string]any) bool {
		return a["kind"] == "pass" || a["kind"] == "next" || a["kind"] == "discard" && a["drawn"] == true
	})
	if at < 0 {
		return
	}
	body, err := json.Marshal(map[string]any{"decision": state.Decision, "action": state.Actions[at]})
	if err != nil {
		r.t.Fatal(err)
	}
	r.call(http.MethodPost, "/act", body)
}

// skipToResult plays on without the pages to this hand's result, or to the
// game's last. It brings the visitors back there, and says if it is the last.
func skipToResult(last bool, visitors ...*tab) bool {
	t := visitors[0].t
	t.Helper()
	var seats []remote
	for _, p := range visitors {
		seats = append(seats, p.leavePage())
	}
	const mostTurns = 5000
	for turn := range mostTurns {
		seat := seats[turn%len(seats)]
		state := seat.call(http.MethodGet, "", nil)
		if result := state.View.Result; result != nil && (result.Last || !last) {
			for _, seat := range seats {
				seat.visit(seat.page)
			}
			return result.Last
		}
		seat.playOn(state)
	}
	t.Fatalf("no such result after %d turns", mostTurns)
	return false
}
