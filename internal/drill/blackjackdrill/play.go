package blackjackdrill

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
)

// HandScene is a decision, with all that its basis goes by.
type HandScene struct {
	Cards   blackjack.Hand      `json:"cards"`
	Total   int                 `json:"total"`
	Soft    bool                `json:"soft"`
	Natural bool                `json:"natural"`
	Up      blackjack.Card      `json:"up"`
	Against blackjackcoach.Side `json:"against"`
	Notes   []message.Message   `json:"notes"` // what bars a move that the cards would allow
	Count   *ShownCount         `json:"count,omitempty"`
	Unseen  []UnseenCards       `json:"unseen,omitempty"` // for the real shoe, from the ace to the tens
}

// ShownCount is the count that the indices go by, the cards on the table included.
type ShownCount struct {
	System message.Message `json:"system"`
	Name   message.Message `json:"name"` // true or running
	Value  int             `json:"value"`
}

// UnseenCards is how many of one card are in the shoe or face down.
type UnseenCards struct {
	Card blackjack.Card `json:"card"`
	Left int            `json:"left"`
}

// HandDetails is each option's value, graded as the drill marks it.
type HandDetails struct {
	Advice blackjackcoach.Advice `json:"advice"`
}

func (p position) askHand(question *drill.Question) (*HandScene, error) {
	view, err := p.view()
	if err != nil {
		return nil, err
	}
	h := p.Hand
	question.Topic, question.Spot = Classify(view)
	if p.Drill == indexPlays {
		question.Topic = indexPlays
	}
	question.Input, question.Prompt = drill.OneChoice, map[blackjack.Phase]message.Message{
		blackjack.Playing:      message.New("blackjack-drill.prompt.play"),
		blackjack.Insuring:     message.New("felt.offer_insurance"),
		blackjack.Surrendering: message.New("felt.offer_surrender"),
	}[h.Phase]
	for _, action := range view.Actions(0) {
		question.Choices = append(question.Choices, drill.Choice{Value: string(action), Label: actionName(action), Key: Keys[action]})
	}
	scene := &HandScene{Cards: h.Cards, Natural: view.HasNatural(0), Up: h.Up, Against: p.side(), Notes: []message.Message{}}
	scene.Total, scene.Soft = h.Cards.Total()
	if h.Hands > 1 {
		scene.Notes = append(scene.Notes, message.New("blackjack-drill.note.split", "hands", h.Hands))
	}
	if h.Short {
		scene.Notes = append(scene.Notes, message.New("blackjack-drill.note.short"))
	}
	switch h.Basis {
	case blackjackcoach.CountedShoe:
		scene.Count = &ShownCount{systemName(p.system), message.New("count.running"), p.countAt(view)}
		if p.system.Balanced(p.rules) {
			scene.Count.Name = message.New("count.true")
		}
	case blackjackcoach.RealShoe:
		full, seen := countBare(p.rules, shoeOf(p.rules)), countBare(p.rules, view.Seen())
		for rank := blackjack.Ace; rank <= blackjack.Jack; rank++ {
			if card := blackjack.NewCard(rank, blackjack.NoSuit); full[card] > 0 {
				scene.Unseen = append(scene.Unseen, UnseenCards{card, full[card] - seen[card]})
			}
		}
	}
	return scene, nil
}

// weighed is a hand with the coach's view of it.
type weighed struct {
	view   *blackjack.View
	advice blackjackcoach.Advice
	right  []blackjack.Action // in the order of blackjack.Actions
	play   blackjack.Action   // the one to learn: the chart's, the indices', or on the real shoe the best
}

// weigh passes a mistake's answers as the coach did at the table. The generated
// drills seek out close decisions, so they pass only the play to learn and whatever is best.
func (p position) weigh() (weighed, error) {
	view, err := p.view()
	if err != nil {
		return weighed{}, err
	}
	advice, err := blackjackcoach.Advise(view, p.side(), p.Hand.Basis, p.system)
	if err != nil {
		return weighed{}, err
	}
	w := weighed{view: view, advice: advice, play: advice.Best}
	switch allowed := view.Actions(0); {
	case p.Hand.Basis == blackjackcoach.CountedShoe:
		indices, err := blackjackcoach.IndicesFor(p.rules, p.system)
		if err != nil {
			return weighed{}, err
		}
		w.play = indices.Play(advice.Cards, advice.Up, allowed, p.countAt(view))
	case p.Hand.Basis == blackjackcoach.FreshShoe && view.Phase != blackjack.Insuring:
		chart, err := blackjackcoach.ChartFor(p.rules)
		if err != nil {
			return weighed{}, err
		}
		w.play = chart.Play(advice.Cards, advice.Up, allowed)
	}
	for i, option := range advice.Options {
		if p.Drill != drill.Mistakes && option.Grade == coach.Fine && option.Action != w.play {
			advice.Options[i].Grade = coach.Inaccuracy
		}
	}
	w.right = slices.DeleteFunc(view.Actions(0), func(action blackjack.Action) bool {
		option, _ := advice.Option(action)
		return option.Grade != coach.Best && option.Grade != coach.Fine
	})
	return w, nil
}

func (p position) markHand(answer string) (drill.Verdict, error) {
	w, err := p.weigh()
	if err != nil {
		return drill.Verdict{}, err
	}
	given, err := readAction(w.view, answer)
	if err != nil {
		return drill.Verdict{}, err
	}
	verdict := drill.Verdict{
		Given: string(given), Reasons: w.reasons(given, p.Hand.Basis == blackjackcoach.CountedShoe),
		Details: Details{Hand: &HandDetails{w.advice}},
	}
	for _, action := range w.right {
		verdict.Right = append(verdict.Right, string(action))
	}
	return verdict, nil
}

// reasons says why the play to learn is right, and then what became of the given one.
func (w weighed) reasons(given blackjack.Action, counted bool) []message.Message {
	because := func(action blackjack.Action, reason message.Message) message.Message {
		return message.New("blackjack-drill.reason.play", "action", actionName(action), "reason", reason)
	}
	play, _ := w.advice.Option(w.play)
	chosen, answered := w.advice.Option(given)
	why := play.Reason
	if answered && play.Grade == coach.Best && chosen.Grade != coach.Best {
		why = chosen.Reason
	}
	reasons := []message.Message{because(w.play, why)}
	if counted {
		// An index is only a rule, so the values behind it follow.
		rival := chosen
		if !answered || given == w.play {
			rival = w.advice.Options[slices.IndexFunc(w.advice.Options, func(o blackjackcoach.Option) bool { return o.Action != w.play })]
		}
		reasons = append(reasons, message.New("blackjack-drill.reason.at_count",
			"action", actionName(w.play), "value", play.Value, "other", actionName(rival.Action), "other_value", rival.Value))
	} else if play.Grade != coach.Best {
		reasons = append(reasons, because(w.advice.Best, w.advice.Reason))
	}
	switch {
	case !answered || given == w.play:
	case chosen.Grade == coach.Best && play.Grade == coach.Best:
		reasons = append(reasons, message.New("blackjack-drill.reason.tie", "action", actionName(given), "value", chosen.Value))
	case chosen.Grade == coach.Fine:
		reasons = append(reasons, message.New("blackjack-drill.reason.fine", "action", actionName(given), "cost", chosen.Cost))
	case chosen.Grade != coach.Best && chosen.Cost < blackjackcoach.Steps.Inaccuracy:
		reasons = append(reasons, message.New("blackjack-drill.reason.close", "action", actionName(given), "cost", chosen.Cost))
	case chosen.Grade != coach.Best:
		reasons = append(reasons, message.New("coach.cost", "action", actionName(given), "cost", chosen.Cost))
	}
	return reasons
}
