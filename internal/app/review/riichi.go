package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi"
)

// RiichiReplay is a stored hand, event by event. Its seats count from the first dealer.
type RiichiReplay struct {
	Number int          `json:"number"`
	Steps  []RiichiStep `json:"steps"`
	Retry  bool         `json:"retry"` // every tile that was drawn is known, so the hand can be played again
}

// RiichiReplayOf asks the coach nothing, so that a hand opens at once.
func RiichiReplayOf(ctx context.Context, profile store.Profile, id string, number int) (RiichiReplay, error) {
	hand, err := storedHand(ctx, profile, id, number)
	if err != nil {
		return RiichiReplay{}, err
	}
	events := hand.Events
	if events[len(events)-1].Kind == riichi.GameEnded {
		events = events[:len(events)-1]
	}
	steps, err := riichiSteps(hand.rules, hand.seat, events)
	if err != nil {
		return RiichiReplay{}, err
	}
	moves, err := history.RiichiHand{Events: hand.Events}.Decisions(hand.rules, hand.seat) // with those in Auto
	for _, d := range moves {
		step := &steps[d.Event-1]
		step.Played, step.Forced, step.Auto = new(tablecoach.ActionOf(d.Played)), len(d.Actions) == 1, slices.Contains(hand.Auto, d.Event)
	}
	return RiichiReplay{number, steps, !slices.ContainsFunc(events, func(e riichi.Event) bool { return e.Hidden })}, err
}

// RiichiVerdictOn grades the decision that followed so many of a hand's events, which is then the verdict's Decision.
func RiichiVerdictOn(ctx context.Context, profile store.Profile, id string, number, event int) (app.RiichiVerdict, error) {
	hand, err := storedHand(ctx, profile, id, number)
	at := slices.IndexFunc(hand.decisions, func(d history.RiichiDecision) bool { return d.Event == event })
	if at < 0 {
		return app.RiichiVerdict{}, cmp.Or(err, message.Refuse("refusals/riichi-review.no_decision", "event", event))
	}
	advice, err := grading.Riichi(ctx, hand.RiichiHand, hand.decisions[at])
	if err != nil {
		return app.RiichiVerdict{}, err
	}
	return app.RiichiVerdict{Decision: event, Played: advice.Find(hand.decisions[at].Played).Action, Advice: advice}, nil
}

// seatedHand is a hand that begins with a deal, as its game's seat played it.
type seatedHand struct {
	history.RiichiHand
	rules     riichi.Rules
	seat      int
	decisions []history.RiichiDecision
}

func storedHand(ctx context.Context, profile store.Profile, id string, number int) (seatedHand, error) {
	header, hand, err := stored[history.RiichiHeader, history.RiichiHand](ctx, profile, history.Riichi, id, number)
	rules, rulesErr := header.Rules()
	if err := cmp.Or(err, rulesErr); err != nil {
		return seatedHand{}, err
	}
	if len(hand.Events) == 0 || hand.Events[0].Kind != riichi.Dealt || header.Seat < 0 || header.Seat >= riichi.Seats {
		return seatedHand{}, message.Refuse("refusals/history.unreadable", "cause", "deal")
	}
	decisions, err := hand.Decisions(rules, header.Seat)
	return seatedHand{hand, rules, header.Seat, decisions}, err
}
