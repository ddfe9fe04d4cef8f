package web

import (
	"net/http"

	"github.com/parlor/parlor/internal/message"
)

const apiRoot = "/api/v1"

// access says who may use a route, and where its work waits. The zero value is the owner's alone.
type access struct {
	guests bool
	lane   lane
}

var (
	ownerOnly = access{}
	anyone    = access{guests: true}
)

func anyoneIn(l lane) access { return access{guests: true, lane: l} }

// accesses classifies every route under apiRoot. One that is missing is refused to guests.
var accesses = map[string]access{
	"/storage": ownerOnly, "/export": ownerOnly, "/import": ownerOnly,
	"/profiles/create": ownerOnly, "/profiles/rename": ownerOnly, "/profiles/delete": ownerOnly,
	"/server/key": ownerOnly, "/server/sign-out": ownerOnly,

	"/server": anyone, "/server/sign-in": anyone, "/messages/{language}": anyone, "/blackjack/presets": anyone,

	"/blackjack/advise": anyoneIn(study), "/blackjack/edge": anyoneIn(study), "/blackjack/chart": anyoneIn(study),
	"/blackjack/costs": anyoneIn(study), "/blackjack/removal": anyoneIn(study), "/blackjack/chart/csv": anyoneIn(study),
	"/blackjack/count": anyoneIn(study), "/blackjack/indices": anyoneIn(study),
	"/riichi/shanten": anyone, "/riichi/score": anyone, "/riichi/read": anyone, "/riichi/yaku": anyone, "/riichi/discard": anyoneIn(study),
	// These three join their queues themselves.
	"/blackjack/sim": anyone, "/riichi/records": anyone, "/riichi/records/read": anyone,

	// These answer from the visitor's own profile.
	"/settings": anyone, "/settings/change": anyone,
	"/history/{kind}": anyoneIn(reading), "/progress/{kind}": anyoneIn(reading), "/drills-due": anyoneIn(reading),
	"/games/{id}": anyoneIn(reading), "/games/{id}/delete": anyone, "/games/{id}/record": anyoneIn(reading),
	"/games/{id}/blackjack/{round}": anyoneIn(study), "/games/{id}/riichi/{round}": anyoneIn(reading),
	"/games/{id}/riichi/{round}/{event}": anyoneIn(study),
	"/drills/{kind}":                     anyoneIn(reading), "/drills/{kind}/drop": anyone,
	"/drills/{kind}/next": anyoneIn(study), "/drills/{kind}/answer": anyoneIn(study),

	// These need the table's id, and most a seat's token.
	"/tables": anyone, "/tables/{id}": anyone, "/tables/{id}/join": anyone, "/tables/{id}/qr": anyone, "/tables/{id}/events": anyone,
	"/tables/{id}/start": anyone, "/tables/{id}/act": anyone, "/tables/{id}/take-back": anyone, "/tables/{id}/hold": anyone,
	"/tables/{id}/options": anyone, "/tables/{id}/hand-over": anyone, "/tables/{id}/return": anyone, "/tables/{id}/leave": anyone,
	"/tables/{id}/rematch": anyone, "/tables/{id}/record": anyoneIn(reading),
	"/tables/{id}/coach": anyoneIn(coaching), "/tables/{id}/comparison": anyoneIn(study),
}

// handle registers a path under apiRoot for one method. Every route but the pages comes through here.
func (s *Server) handle(method, path string, serve func(http.ResponseWriter, *http.Request) error) {
	s.paths = append(s.paths, path)
	guests := accesses[path].guests
	s.mux.HandleFunc(apiRoot+path, func(w http.ResponseWriter, r *http.Request) {
		var err error
		switch {
		case !guests && !visitorOf(r).owner:
			err = message.Refuse("refusals/hosting.owner_only")
		case r.Method != method:
			w.Header().Set("Allow", method)
			err = message.Refuse("refusals/http.method", "method", method)
		default:
			err = serve(w, r)
		}
		if err != nil {
			s.fail(w, r, err)
		}
	})
}

// discreet keeps the place of the owner's data, which the store's troubles name, from a guest.
func discreet(r *http.Request, m message.Message) message.Message {
	if _, named := m.Args["path"]; named && m.ID != "refusals/http.no_route" && !visitorOf(r).owner {
		return message.New("refusals/hosting.not_saving")
	}
	return m
}
