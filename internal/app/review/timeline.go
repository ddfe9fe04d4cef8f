package review

import (
	"context"
	"fmt"
	"slices"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// roundsAPage bounds a timeline, since a blackjack game may have any number of rounds.
const roundsAPage = 100

// Timeline is a game, and the costs in one page of its rounds.
type Timeline struct {
	Game   PastGame        `json:"game"`
	Rounds []TimelineRound `json:"rounds"`
	Before TimelineEdge    `json:"before"`
	After  TimelineEdge    `json:"after"`
}

// TimelineRound is a round and its graded decisions.
type TimelineRound struct {
	Number int            `json:"number"`
	Label  string         `json:"label"` // in riichi, the round and honba, such as "E2-0"
	Marks  []TimelineMark `json:"marks"`
	Reckoning
}

// TimelineMark is a graded decision.
type TimelineMark struct {
	Round   int     `json:"round"`
	Event   int     `json:"event"` // how many of the round's events came before
	Grade   string  `json:"grade"`
	Mistake bool    `json:"mistake"`
	Cost    float64 `json:"cost"`
}

// TimelineEdge is what lies nearest beyond one end of a page.
type TimelineEdge struct {
	Round   int           `json:"round"` // 0 if there is none
	Mistake *TimelineMark `json:"mistake"`
}

// TimelineOf returns the page that holds a round, or with 0 the first.
func TimelineOf(ctx context.Context, profile store.Profile, id string, round int) (line Timeline, err error) {
	game, err := profile.Game(ctx, id)
	if err != nil {
		return line, err
	}
	sums, err := profile.Summed(ctx, game)
	if err != nil {
		return line, err
	}
	if line.Game, err = pastGame(sums); err != nil {
		return line, err
	}
	if round == 0 {
		if _, round, err = profile.RoundsAround(ctx, id, 0, 0); err != nil {
			return line, err
		}
	}
	first := (round-1)/roundsAPage*roundsAPage + 1
	last := first + roundsAPage - 1
	if line.Rounds, err = timelineRounds(ctx, profile, game, first, last); err != nil {
		return line, err
	}
	if !slices.ContainsFunc(line.Rounds, func(r TimelineRound) bool { return r.Number == round }) {
		return line, message.Refuse("refusals/store.not_found")
	}
	if line.Before.Round, line.After.Round, err = profile.RoundsAround(ctx, id, first, last); err != nil {
		return line, err
	}
	before, after, err := profile.MistakesAround(ctx, id, first, last)
	line.Before.Mistake, line.After.Mistake = markOf(before), markOf(after)
	return line, err
}

func timelineRounds(ctx context.Context, profile store.Profile, game store.Game, first, last int) ([]TimelineRound, error) {
	sums, err := profile.Timeline(ctx, game.ID, first, last)
	if err != nil {
		return nil, err
	}
	decisions, err := profile.DecisionsIn(ctx, game.ID, first, last)
	if err != nil {
		return nil, err
	}
	marks := map[int][]TimelineMark{}
	for _, d := range decisions {
		marks[d.Round] = append(marks[d.Round], *markOf(d))
	}
	labels, err := roundLabels(ctx, profile, game, first, last)
	rounds := make([]TimelineRound, len(sums))
	for i, r := range sums {
		rounds[i] = TimelineRound{r.Number, labels[r.Number], append([]TimelineMark{}, marks[r.Number]...), reckon(r.Sums, r.Waiting)}
	}
	return rounds, err
}

// roundLabels names a riichi game's hands. One that cannot be read has no name, and is refused when it is opened.
func roundLabels(ctx context.Context, profile store.Profile, game store.Game, first, last int) (map[int]string, error) {
	if game.Kind != history.Riichi {
		return nil, nil
	}
	rounds, err := profile.Rounds(ctx, game.ID, first, last)
	labels := map[int]string{}
	for _, round := range rounds {
		hand, err := history.Read[history.RiichiHand](game.Version, round.Events)
		if err == nil && len(hand.Events) > 0 && hand.Events[0].Deal != nil {
			deal := hand.Events[0].Deal
			labels[round.Number] = fmt.Sprintf("%v-%d", deal.Round, deal.Honba)
		}
	}
	return labels, err
}

func markOf(d store.Decision) *TimelineMark {
	if d.Round == 0 {
		return nil
	}
	return &TimelineMark{d.Round, d.Event, d.Grade, d.Mistake, d.Cost.Units()}
}
