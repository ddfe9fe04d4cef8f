package cli

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
)

// blackjackJSON tells a sitting as one object a line, each with an "event".
type blackjackJSON struct{ *screen }

func (blackjackJSON) welcome(games.BlackjackView)  {}
func (blackjackJSON) farewell(games.BlackjackView) {}

type blackjackResultLine struct {
	Event       string                `json:"event"`
	Net         blackjack.Money       `json:"net"`
	DealerTotal int                   `json:"dealer_total"`
	Dealer      blackjack.Hand        `json:"dealer"`
	Hands       []games.BlackjackHand `json:"hands"`
}

func (n blackjackJSON) event(e blackjack.Event, view games.BlackjackView) {
	if e.Kind != blackjack.RoundSettled {
		n.tell(e)
		return
	}
	n.tell(blackjackResultLine{"result", view.Seats[0].Net, view.Dealer.Total, view.Dealer.Cards, view.Seats[0].Hands})
}

type blackjackDecisionLine struct {
	Event   string             `json:"event"`
	Actions []blackjack.Action `json:"actions"`
	Up      blackjack.Card     `json:"up"`
	games.BlackjackCards
}

func (n blackjackJSON) prompt(actions []blackjack.Action, view games.BlackjackView) {
	n.tell(blackjackDecisionLine{"decision", actions, view.Dealer.Cards[0], view.Seats[0].Hands[view.Turn.Hand].BlackjackCards})
}

type blackjackHintLine struct {
	Event string `json:"event"`
	blackjackcoach.Advice
}

func (n blackjackJSON) hint(advice blackjackcoach.Advice) {
	n.tell(blackjackHintLine{"hint", advice})
}

// checkBet has nothing to check: a program plays every round for one unit.
func (blackjackJSON) checkBet(blackjackcoach.BetCheck) {}

type blackjackVerdictLine struct {
	Event string           `json:"event"`
	Best  blackjack.Action `json:"best"`
	blackjackcoach.Option
}

func (n blackjackJSON) judge(v app.BlackjackVerdict) {
	option, _ := v.Advice.Option(v.Played)
	n.tell(blackjackVerdictLine{"verdict", v.Advice.Best, option})
}
