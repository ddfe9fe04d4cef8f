package review

import (
	"context"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
)

// BlackjackReplay is a round, from the deal to the result.
type BlackjackReplay struct {
	Steps []BlackjackMoment `json:"steps"`
	// Hole is the dealer's face-down card, or none if the round never turned it up.
	Hole blackjack.Card `json:"hole,omitzero"`
	// Names are by seat, at a shared table. A bot's hand has none.
	Names []string `json:"names,omitempty"`
}

// BlackjackMoment is the table before one of the seat's moves, before the dealer turns the hole card up, or at the end.
type BlackjackMoment struct {
	Event  int                    `json:"event"` // how many of the round's events came before
	View   games.BlackjackView    `json:"view"`
	Played blackjack.Action       `json:"played,omitzero"`
	Advice *blackjackcoach.Advice `json:"advice,omitempty"` // with Played, unless Auto
	Auto   bool                   `json:"auto,omitzero"`    // a clock or a bot made the move, which is not graded
}

// Blackjack replays a round of one of the profile's games.
func Blackjack(ctx context.Context, profile store.Profile, id string, number int) (replay BlackjackReplay, _ error) {
	header, round, err := stored[history.BlackjackHeader, history.BlackjackRound](ctx, profile, history.Blackjack, id, number)
	if err != nil {
		return replay, err
	}
	rules, err := header.Rules()
	if err != nil {
		return replay, err
	}
	replay.Names = round.Names
	view := round.Before(rules, header.Seats, number)
	decisions := round.Decisions(view, header.Seat)
	for i, e := range round.Events {
		switch at := slices.IndexFunc(decisions, func(d history.BlackjackDecision) bool { return d.Event == i }); {
		case at >= 0:
			advice, err := grading.Blackjack(header, round, decisions[at])
			if err != nil {
				return replay, err
			}
			replay.Steps = append(replay.Steps, BlackjackMoment{Event: i, View: games.BlackjackViewOf(header, view), Played: e.Action, Advice: &advice})
		case e.Kind == blackjack.Acted && e.Seat == header.Seat:
			replay.Steps = append(replay.Steps, BlackjackMoment{Event: i, View: games.BlackjackViewOf(header, view), Played: e.Action, Auto: true})
		case e.Kind == blackjack.HoleRevealed:
			replay.Hole = e.Card
			replay.Steps = append(replay.Steps, BlackjackMoment{Event: i, View: games.BlackjackViewOf(header, view)})
		}
		view.Apply(e)
	}
	replay.Steps = append(replay.Steps, BlackjackMoment{Event: len(round.Events), View: games.BlackjackViewOf(header, view)})
	for _, step := range replay.Steps {
		for seat := range step.View.Seats {
			step.View.Seats[seat].BotsHand = slices.Contains(round.Bots, seat)
		}
	}
	return replay, nil
}
