package app

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/blackjack/showdown"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/message"
)

// AdviseAnswer is the value of each legal action, and the coach's reading of them.
type AdviseAnswer struct {
	blackjackcoach.Advice
	// EV assumes, under rules with a peek, that the dealer has no natural.
	EV        map[blackjack.Action]float64 `json:"ev"`
	Insurance *float64                     `json:"insurance,omitempty"` // where it is offered
}

// JudgeAnswer compares hands by their totals.
type JudgeAnswer struct {
	Hands   []blackjack.Hand `json:"hands"`
	Totals  []int            `json:"totals"`
	Winners []int            `json:"winners"` // indexes of the best hands that are not bust
}

var removedField = Field{Name: "removed", Help: message.New("command.field.removed")}

func adviseAnalysis() Analysis {
	fields := []Field{
		{Name: "cards", Help: message.New("command.field.cards"), Required: true, Argument: true},
		{Name: "up", Help: message.New("command.field.up"), Required: true},
		removedField,
	}
	return Analysis{Game: "blackjack", Name: "advise", Fields: append(fields, BlackjackRuleFields()...), answer: advise}
}

func advise(_ context.Context, query Query) (any, error) {
	preset, rules, rulesErr := blackjackRules(query)
	cards, cardsErr := blackjack.ParseCards(query["cards"])
	up, upErr := blackjack.ParseCard(query["up"])
	removed, removedErr := blackjack.ParseCards(query["removed"])
	if err := cmp.Or(rulesErr, cardsErr, upErr, removedErr); err != nil {
		return nil, err
	}
	position := solve.Position{Cards: cards, Up: up, Removed: removed}
	solved, err := solve.Advise(rules, position)
	if err != nil {
		return nil, err
	}
	advice := blackjackcoach.Explain(rules, blackjackcoach.SideAt(preset), position, solved)
	answer := AdviseAnswer{Advice: advice, EV: byAction(solved.Values)}
	if rules.OffersInsurance(up) {
		answer.Insurance = &solved.Insurance
	}
	return answer, nil
}

// Judge compares typed hands, which must all fit in one shoe of the query's rules.
func Judge(query Query, typedHands []string) (JudgeAnswer, error) {
	_, rules, err := blackjackRules(query)
	if err != nil {
		return JudgeAnswer{}, err
	}
	if len(typedHands) < 2 {
		return JudgeAnswer{}, message.Refuse("refusals/blackjack.judge_hands")
	}
	var answer JudgeAnswer
	var all blackjack.Hand
	for index, text := range typedHands {
		hand, err := blackjack.ParseCards(text)
		if err != nil {
			return JudgeAnswer{}, err
		}
		if len(hand) == 0 {
			return JudgeAnswer{}, message.Refuse("refusals/blackjack.empty_hand", "index", index+1)
		}
		total, _ := hand.Total()
		answer.Hands, answer.Totals, all = append(answer.Hands, hand), append(answer.Totals, total), append(all, hand...)
	}
	answer.Winners = showdown.Winners(answer.Hands...)
	return answer, rules.CheckCards(all)
}
