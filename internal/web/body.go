package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
)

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
