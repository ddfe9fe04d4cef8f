package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/app"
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

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if limit, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, message.Refuse("refusals/http.too_large", "most", int(limit.Limit))
	} else if err != nil {
		return nil, message.Refuse("refusals/hosting.cut_short")
	}
	return body, nil
}

// readJSON fills target from the request's body. An empty body is an empty object.
func readJSON(r *http.Request, target any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	if body = bytes.TrimPrefix(body, []byte("\ufeff")); len(bytes.TrimSpace(body)) > 0 {
		err = json.Unmarshal(body, target)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return message.Refuse("refusals/input.bad_type", "name", mismatch.Field)
	}
	if err != nil {
		return message.Refuse("refusals/http.bad_json")
	}
	return nil
}

// readQuery reads a JSON object as the text that a person would have typed:
// numbers and booleans as they are written, null as nothing, a list with spaces between.
func readQuery(r *http.Request) (app.Query, error) {
	var object map[string]json.RawMessage
	if err := readJSON(r, &object); err != nil {
		return nil, err
	}
	query := app.Query{}
	for name, value := range object {
		items := []json.RawMessage{value}
		if value[0] == '[' {
			items = nil
			_ = json.Unmarshal(value, &items) // readJSON has checked the syntax.
		}
		words := make([]string, len(items))
		for i, item := range items {
			if item[0] == '[' || item[0] == '{' {
				return nil, message.Refuse("refusals/input.bad_type", "name", name)
			}
			if json.Unmarshal(item, &words[i]) != nil {
				words[i] = string(item)
			}
		}
		query[name] = strings.Join(words, " ")
	}
	return query, nil
}
