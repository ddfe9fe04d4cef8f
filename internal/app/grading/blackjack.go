package grading

import (
	"cmp"

	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
)

// Blackjack is the advice that the table showed for one of a round's decisions, on the round's
// own basis. Its Option for the action played has the cost and the grade.
func Blackjack(header history.BlackjackHeader, round history.BlackjackRound, d history.BlackjackDecision) (blackjackcoach.Advice, error) {
	basis, system, err := basisOf(round)
	if err != nil {
		return blackjackcoach.Advice{}, err
	}
	return blackjackcoach.Advise(&d.View, blackjackcoach.SideAt(header.Preset), basis, system)
}

func basisOf(round history.BlackjackRound) (blackjackcoach.Basis, count.System, error) {
	basis, basisErr := blackjackcoach.ParseBasis("basis", cmp.Or(round.Basis, string(blackjackcoach.FreshShoe)))
	system, systemErr := count.ParseSystem(cmp.Or(round.Count, count.Systems()[0].Name))
	return basis, system, cmp.Or(basisErr, systemErr)
}

func gradeBlackjack(u store.Ungraded) (grading store.Grading, _ error) {
	header, headerErr := history.Read[history.BlackjackHeader](u.Game.Version, u.Game.Header)
	round, roundErr := history.Read[history.BlackjackRound](u.Game.Version, u.Events)
	rules, rulesErr := header.Rules()
	basis, system, basisErr := basisOf(round)
	if err := cmp.Or(headerErr, roundErr, rulesErr, basisErr); err != nil {
		return grading, err
	}
	expected, err := blackjackcoach.Expected(rules, round.DealtWithout(), basis, system)
	if err != nil {
		return grading, err
	}
	grading.Expected = store.AmountOf(expected)
	for _, d := range round.Decisions(round.Before(rules, header.Seats, u.Number), header.Seat) {
		advice, err := Blackjack(header, round, d)
		played, legal := advice.Option(d.Played)
		if err != nil || !legal || len(advice.Options) == 1 {
			continue
		}
		graded := store.Decision{
			Event: d.Event, Played: string(d.Played), Best: string(advice.Best), Grade: string(played.Grade), Cost: store.AmountOf(played.Cost),
		}
		graded.Topic, graded.Spot = blackjackdrill.Classify(&d.View)
		add(&grading, graded, func() (drill.Mistake, error) { return blackjackdrill.Mistake(header, round, d) })
	}
	return grading, nil
}
