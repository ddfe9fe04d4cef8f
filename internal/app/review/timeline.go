package review

import (
	"context"
	"fmt"
	"math"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// Timeline is a game, and the costs in each of its rounds.
type Timeline struct {
	Game   PastGame        `json:"game"`
	Rounds []TimelineRound `json:"rounds"`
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

// TimelineOf reads one of the profile's games, as far as it has been graded.
func TimelineOf(ctx context.Context, profile store.Profile, id string) (line Timeline, err error) {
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
	if sums.Rounds == 0 {
		return line, message.Refuse("refusals/store.not_found")
	}
	line.Rounds, err = timelineRounds(ctx, profile, game)
	return line, err
}

func timelineRounds(ctx context.Context, profile store.Profile, game store.Game) ([]TimelineRound, error) {
	sums, err := profile.Timeline(ctx, game.ID)
	if err != nil {
		return nil, err
	}
	decisions, err := profile.Decisions(ctx, game.ID)
	if err != nil {
		return nil, err
	}
	marks := map[int][]TimelineMark{}
	for _, d := range decisions {
		marks[d.Round] = append(marks[d.Round], TimelineMark{d.Round, d.Event, d.Grade, d.Mistake, d.Cost.Units()})
	}
	labels, err := roundLabels(ctx, profile, game)
	rounds := make([]TimelineRound, len(sums))
	for i, r := range sums {
		rounds[i] = TimelineRound{r.Number, labels[r.Number], append([]TimelineMark{}, marks[r.Number]...), reckon(r.Sums, r.Waiting)}
	}
	return rounds, err
}

// roundLabels names a riichi game's hands. One that cannot be read has no name, and is refused when it is opened.
func roundLabels(ctx context.Context, profile store.Profile, game store.Game) (map[int]string, error) {
	if game.Kind != history.Riichi {
		return nil, nil
	}
	rounds, err := profile.Rounds(ctx, game.ID, 1, math.MaxInt)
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
