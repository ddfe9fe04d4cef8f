package web

import (
	"encoding/json"
	"net/http"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
)

// moves is what a seat may post to its table, by the last part of the route. Each answers with the seat's state.
func moves() map[string]func(*http.Request, *app.Seat) error {
	return map[string]func(*http.Request, *app.Seat) error{
		"act": act, "hold": hold, "options": chooseOptions,
		"start":     func(_ *http.Request, seat *app.Seat) error { return seat.Start() },
		"take-back": func(_ *http.Request, seat *app.Seat) error { return seat.TakeBack() },
		"return":    func(_ *http.Request, seat *app.Seat) error { return seat.Return() },
		"rematch":   func(_ *http.Request, seat *app.Seat) error { return seat.Rematch() },
		"hand-over": func(r *http.Request, seat *app.Seat) error { return toSeat(r, seat.Index(), seat.HandOver) },
		"leave":     func(r *http.Request, seat *app.Seat) error { return toSeat(r, seat.Index(), seat.Vacate) },
	}
}

type acting struct {
	Decision *int            `json:"decision"`
	Action   json.RawMessage `json:"action"`
}

func act(r *http.Request, seat *app.Seat) error {
	var body acting
	switch err := readJSON(r, &body); {
	case err != nil:
		return err
	case body.Decision == nil:
		return message.Refuse("refusals/input.missing_field", "name", "decision")
	case body.Action == nil:
		return message.Refuse("refusals/input.missing_field", "name", "action")
	}
	return seat.Act(*body.Decision, body.Action)
}

type holding struct {
	Seq     *int `json:"seq"`
	Release bool `json:"release"`
}

func hold(r *http.Request, seat *app.Seat) error {
	var body holding
	if err := readJSON(r, &body); err != nil {
		return err
	} else if body.Seq == nil {
		return message.Refuse("refusals/input.missing_field", "name", "seq")
	}
	return seat.Hold(*body.Seq, !body.Release)
}

func chooseOptions(r *http.Request, seat *app.Seat) error {
	query, err := readQuery(r)
	if err != nil {
		return err
	}
	return app.ChooseOptions(seat, query)
}

type namedSeat struct {
	Seat int `json:"seat"`
}

// toSeat does something to the seat that the body names, or else to the caller's own.
func toSeat(r *http.Request, own int, do func(seat int) error) error {
	body := namedSeat{own}
	if err := readJSON(r, &body); err != nil {
		return err
	}
	return do(body.Seat)
}
