package grading

import (
	"cmp"
	"context"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
)

// pessimism is how far the coach's value of a four-player hand falls short on average, in points. It is fitted
// to rank options, and the four seats' values add up to about -1,600 where their results add up to nothing.
const pessimism = 400

// Riichi is the advice that the table showed for one of a hand's decisions. Its seats count from the first dealer.
func Riichi(ctx context.Context, hand history.RiichiHand, d history.RiichiDecision) (app.RiichiTableAdvice, error) {
	return app.AdviseRiichi(ctx, d.View, hand.Basis)
}

// gradeRiichi expects of a hand what the coach does of its best option at the seat's first
// decision. That is an estimate, and counts the luck of the deal as given.
func gradeRiichi(ctx context.Context, u store.Ungraded) (grading store.Grading, _ error) {
	header, headerErr := history.Read[history.RiichiHeader](u.Game.Version, u.Game.Header)
	hand, handErr := history.Read[history.RiichiHand](u.Game.Version, u.Events)
	rules, rulesErr := header.Rules()
	if err := cmp.Or(headerErr, handErr, rulesErr); err != nil {
		return grading, err
	}
	decisions, err := hand.Decisions(rules, header.Seat)
	for i, d := range decisions {
		if i > 0 && len(d.Actions) == 1 {
			continue
		}
		advice, err := Riichi(ctx, hand, d)
		played := advice.Find(d.Played)
		if err != nil || played == nil {
			continue
		}
		value, cost := inPoints(d, advice)
		if i == 0 && hand.Solo {
			grading.Expected = store.AmountOf(float64(value))
		} else if i == 0 {
			grading.Expected = store.AmountOf(float64(value + pessimism))
		}
		if len(advice.Options) == 1 {
			continue
		}
		graded := store.Decision{
			Event: d.Event, Played: spell(played.Action), Best: spell(advice.Options[0].Action),
			Grade: string(played.Grade), Cost: store.AmountOf(float64(cost)),
		}
		graded.Topic, graded.Spot = riichidrill.Classify(d.View, &advice.Advice, d.Played)
		add(&grading, graded, func() (drill.Mistake, error) { return riichidrill.Mistake(header, hand, d) })
	}
	return grading, err
}

// inPoints is the value of the best option, and the cost of the one played. Where a
// solo turn was graded by useful tiles, the table coach puts a price on the same two.
func inPoints(d history.RiichiDecision, advice app.RiichiTableAdvice) (value, cost int) {
	played := advice.Find(d.Played)
	if advice.InPoints() {
		return advice.Options[0].Value, played.Cost
	}
	priced := new(tablecoach.Coach).Advise(d.View, d.Actions)
	best, _ := advice.Options[0].Action.Parse() // The coach wrote it.
	if value = priced.Find(best).Value; played.Grade != coach.Best {
		cost = max(0, value-priced.Find(d.Played).Value)
	}
	return value, cost
}

// spell writes an action as its kind, and then its meld or its tile: "discard 3z", "chi 345m", "pass".
func spell(a tablecoach.Action) string {
	return strings.TrimSpace(a.Kind + " " + cmp.Or(a.Meld, a.Tile))
}
