package web

import (
	"cmp"
	"log"
	"net/http"
	"strconv"

	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

// failure is the body of every answer with an error status.
type failure struct {
	Error struct {
		Code    string `json:"code"`
		Message string `json:"message"`
	} `json:"error"`
}

// statuses holds the refusals whose status is not 400.
var statuses = map[string]int{
	"refusals/hosting.owner_only":     http.StatusForbidden,
	"refusals/hosting.bad_key":        http.StatusForbidden,
	"refusals/hosting.stranger":       http.StatusForbidden,
	"refusals/hosting.not_saving":     http.StatusConflict,
	"refusals/hosting.many_guests":    http.StatusConflict,
	"refusals/hosting.too_fast":       http.StatusTooManyRequests,
	"refusals/hosting.busy":           http.StatusTooManyRequests,
	"refusals/http.foreign_host":      http.StatusForbidden,
	"refusals/http.foreign_origin":    http.StatusForbidden,
	"refusals/http.no_route":          http.StatusNotFound,
	"refusals/http.method":            http.StatusMethodNotAllowed,
	"refusals/http.too_large":         http.StatusRequestEntityTooLarge,
	"refusals/progress.no_game":       http.StatusNotFound,
	"refusals/store.not_found":        http.StatusNotFound,
	"refusals/store.no_profile":       http.StatusNotFound,
	"refusals/store.name_taken":       http.StatusConflict,
	"refusals/store.not_saving":       http.StatusConflict,
	"refusals/store.in_memory":        http.StatusConflict,
	"refusals/store.damaged":          http.StatusConflict,
	"refusals/table.bad_token":        http.StatusUnauthorized,
	"refusals/table.not_host":         http.StatusForbidden,
	"refusals/table.not_found":        http.StatusNotFound,
	"refusals/table.full":             http.StatusConflict,
	"refusals/table.started":          http.StatusConflict,
	"refusals/table.stale":            http.StatusConflict,
	"refusals/table.spectator":        http.StatusForbidden,
	"refusals/table.no_coach":         http.StatusForbidden,
	"refusals/table.moved":            http.StatusConflict,
	"refusals/table.not_started":      http.StatusConflict,
	"refusals/table.not_over":         http.StatusConflict,
	"refusals/table.present":          http.StatusConflict,
	"refusals/table.window_closed":    http.StatusConflict,
	"refusals/blackjack.seat_in_play": http.StatusConflict,
	"refusals/table.not_resumed":      http.StatusGone,
	"refusals/table.too_many":         http.StatusTooManyRequests,
}

func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	status, body := s.explain(r, err)
	if status == http.StatusTooManyRequests {
		seconds, _ := message.AsRefusal(err).Args["seconds"].(int)
		w.Header().Set("Retry-After", strconv.Itoa(cmp.Or(seconds, 30)))
	}
	reply(w, status, body)
}

// explain words an error in the request's language.
func (s *Server) explain(r *http.Request, err error) (int, failure) {
	language := cmp.Or(s.config.Language, locale.English)
	if header := r.Header.Get("Accept-Language"); header != "" {
		language = locale.FromHeader(header)
	}
	var body failure
	status := http.StatusInternalServerError
	if refusal := message.AsRefusal(err); refusal != nil {
		refusal = &message.Refusal{Message: discreet(r, refusal.Message)}
		status = cmp.Or(statuses[refusal.ID], http.StatusBadRequest)
		body.Error.Code, body.Error.Message = refusal.Code(), language.Render(refusal.Message)
	} else {
		if r.Context().Err() == nil {
			log.Printf("%s %q: %v", r.Method, r.Pattern, err)
		}
		body.Error.Code, body.Error.Message = "fault", language.Say("app.fault")
	}
	return status, body
}
