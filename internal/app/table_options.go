package app

import (
	"cmp"
	"strings"

	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// Times are in seconds.
const (
	usualClock        = 30
	longestClock      = 600
	usualCallWindow   = 3
	longestCallWindow = 10
)

// optionFields are those that the host may change later.
func optionFields() []string { return []string{"clock", "call_window", "coach"} }

// tableFields are those that any game's table takes.
func tableFields() []string { return append(optionFields(), "game", "pace") }

func openingOptions(query Query) (table.Options, error) {
	paces := []string{string(table.Normal), string(table.Instant)}
	pace, err := typed.Choice("pace", cmp.Or(query["pace"], paces[0]), paces...)
	if err != nil {
		return table.Options{}, err
	}
	usual := table.Options{Pace: table.Pace(paces[pace]), Clock: usualClock, Coach: true}
	if usual.Pace == table.Normal {
		usual.CallWindow = usualCallWindow
	}
	return withOptions(usual, query)
}

// withOptions changes those that the query gives. A clock that was asked for runs even for a person alone.
func withOptions(options table.Options, query Query) (table.Options, error) {
	var clockErr, windowErr, coachErr error
	if text := query["clock"]; text != "" {
		options.Clock, clockErr = seconds("clock", text, longestClock)
		options.ClockAlone = true
	}
	if text := query["call_window"]; text != "" {
		options.CallWindow, windowErr = seconds("call_window", text, longestCallWindow)
	}
	if text := query["coach"]; text != "" {
		options.Coach, coachErr = typed.Bool("coach", text)
	}
	return options, cmp.Or(clockErr, windowErr, coachErr)
}

func seconds(name, text string, most int) (int, error) {
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return 0, nil
	}
	return typed.Int(name, text, 0, most)
}

// ChooseOptions has the host change the options that a query gives.
func ChooseOptions(seat *Seat, query Query) error {
	if err := query.check(optionFields()); err != nil {
		return err
	}
	return seat.Choose(func(options table.Options) (table.Options, error) { return withOptions(options, query) })
}
