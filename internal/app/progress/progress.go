// Package progress sums up what a person has played: what their decisions cost, what luck gave, and where they leak.
package progress

import (
	"context"

	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// mostStretches is how many points a plot has at most. They fit across a terminal, and a finger can pick one.
const mostStretches = 40

// Stats is the progress in the games asked about. But for the drills that have fallen due, it depends only on what is stored.
type Stats struct {
	Blackjack *Progress `json:"blackjack,omitempty"`
	Riichi    *Progress `json:"riichi,omitempty"`
	DrillsDue int       `json:"drills_due"`
}

// Progress is one game's. Amounts are in initial bets or in points.
type Progress struct {
	Totals
	Exact     bool      `json:"exact"`     // whether cost, expected and luck are; otherwise they are estimates
	Stretches []Stretch `json:"stretches"` // the oldest first
	Leaks     []Leak    `json:"leaks"`     // the costliest first
	DrillsDue int       `json:"drills_due"`

	Heat  *HeatMap `json:"heat,omitempty"`  // blackjack's
	Purse *Purse   `json:"purse,omitempty"` // blackjack's
	Rates *Rates   `json:"rates,omitempty"` // riichi's
}

// Totals add up graded rounds. Net = Expected - Cost + Luck.
type Totals struct {
	Rounds    int     `json:"rounds"`
	Decisions int     `json:"decisions"`
	Mistakes  int     `json:"mistakes"`
	Cost      float64 `json:"cost"`
	Net       float64 `json:"net"`
	Expected  float64 `json:"expected"` // with best play and average luck
	Luck      float64 `json:"luck"`
}

// Stretch is a run of play. Each holds as many minutes of play as the others, however long the breaks were.
type Stretch struct {
	From store.Time `json:"from"` // its first and last minutes, in Unix milliseconds
	To   store.Time `json:"to"`
	Totals
}

// DrillsDue counts the cards that are due in each game.
type DrillsDue struct {
	Blackjack int `json:"blackjack"`
	Riichi    int `json:"riichi"`
}

// CostEach is the mean cost of a decision, or 0 without one.
func (t Totals) CostEach() float64 { return t.Cost / float64(max(t.Decisions, 1)) }

// Sum sums up some kinds of game, or with none named, both.
func Sum(ctx context.Context, profile store.Profile, kinds ...string) (stats Stats, _ error) {
	if len(kinds) == 0 {
		kinds = []string{history.Blackjack, history.Riichi}
	}
	for _, kind := range kinds {
		p, err := Of(ctx, profile, kind)
		if err != nil {
			return Stats{}, err
		}
		if stats.DrillsDue += p.DrillsDue; kind == history.Blackjack {
			stats.Blackjack = &p
		} else {
			stats.Riichi = &p
		}
	}
	return stats, nil
}

// Of sums up one kind of game, having graded whatever was waiting.
func Of(ctx context.Context, profile store.Profile, kind string) (Progress, error) {
	if kind != history.Blackjack && kind != history.Riichi {
		return Progress{}, message.Refuse("refusals/progress.no_game", "name", kind)
	}
	if err := grading.CatchUp(ctx, profile); err != nil {
		return Progress{}, err
	}
	stretches, err := profile.Stretches(ctx, kind, mostStretches)
	if err != nil {
		return Progress{}, err
	}
	spots, err := profile.Spots(ctx, kind)
	if err != nil {
		return Progress{}, err
	}
	tallies, err := profile.Tallies(ctx, kind)
	if err != nil {
		return Progress{}, err
	}
	p := overTime(stretches)
	if kind == history.Blackjack {
		p.Exact, p.Leaks, p.Heat, p.Purse = true, leaks(spots, blackjackdrill.TopicName), heatMap(spots), purse(tallies)
	} else {
		p.Leaks, p.Rates = leaks(spots, riichidrill.TopicName), rates(tallies)
	}
	p.DrillsDue, err = practice.Due(ctx, profile, kind)
	return p, err
}

// Due counts the due cards, having graded whatever was waiting.
func Due(ctx context.Context, profile store.Profile) (due DrillsDue, err error) {
	if err = grading.CatchUp(ctx, profile); err == nil {
		due.Blackjack, err = practice.Due(ctx, profile, history.Blackjack)
	}
	if err == nil {
		due.Riichi, err = practice.Due(ctx, profile, history.Riichi)
	}
	return due, err
}

func overTime(stretches []store.Stretch) Progress {
	p := Progress{Stretches: make([]Stretch, len(stretches))}
	var all store.Sums
	for i, s := range stretches {
		p.Stretches[i] = Stretch{s.From, s.To, totals(s.Sums)}
		all.Rounds += s.Rounds
		all.Decisions += s.Decisions
		all.Mistakes += s.Mistakes
		all.Cost += s.Cost
		all.Net += s.Net
		all.Expected += s.Expected
	}
	p.Totals = totals(all)
	return p
}

func totals(s store.Sums) Totals {
	return Totals{s.Rounds, s.Decisions, s.Mistakes, s.Cost.Units(), s.Net.Units(), s.Expected.Units(), (s.Net - s.Expected + s.Cost).Units()}
}
