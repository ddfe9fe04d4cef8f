// Package blackjackcoach turns the solver's values into options, costs, grades and reasons.
package blackjackcoach

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/message"
)

// Advice is the coach's view of one decision. Values and costs are in initial bets.
type Advice struct {
	Best    blackjack.Action `json:"best"`
	Cards   blackjack.Hand   `json:"cards"`
	Up      blackjack.Card   `json:"up"`
	Against Side             `json:"against"` // who holds the up card
	Total   int              `json:"total"`
	Soft    bool             `json:"soft"`
	Bust    float64          `json:"bust"` // chance that one more card busts the hand
	Dealer  []DealerResult   `json:"dealer"`
	Options []Option         `json:"options"` // best first
	Reason  message.Message  `json:"reason"`  // why the best play beats the next
	// BeforePeek says that the options and the dealer's odds still allow for a
	// natural that the dealer is about to look for.
	BeforePeek bool `json:"before_peek"`
}

// Side is who the player is up against.
type Side string

// The sides. An opponent plays as a dealer does, and differs only in name.
const (
	Dealer   Side = "dealer"
	Opponent Side = "opponent"
)

// SideAt says who the player meets at a preset.
func SideAt(preset string) Side {
	if preset == "duel" {
		return Opponent
	}
	return Dealer
}

// Option is one legal action, weighed.
type Option struct {
	Action blackjack.Action `json:"action"`
	Value  float64          `json:"value"`
	Cost   float64          `json:"cost"` // how far it falls short of the best
	Grade  coach.Grade      `json:"grade"`
	Reason message.Message  `json:"reason"`
}

// DealerResult is the chance of one ending: "17" to "21", "low", "blackjack" or "bust".
type DealerResult struct {
	Result string  `json:"result"`
	Chance float64 `json:"chance"`
}

// Steps are the costs, in bets, at which a grade gets worse.
var Steps = coach.Steps{Tie: 1e-9, Inaccuracy: 0.005, Mistake: 0.03, Blunder: 0.15}

// Option returns the option for an action, if it was legal.
func (a Advice) Option(action blackjack.Action) (Option, bool) {
	at := slices.IndexFunc(a.Options, func(o Option) bool { return o.Action == action })
	if at < 0 {
		return Option{}, false
	}
	return a.Options[at], true
}

// Explain weighs every action that the rules allow in a solved position. An
// early surrender comes before the peek, so then all are weighed as of then.
func Explain(rules blackjack.Rules, against Side, position solve.Position, solved solve.Advice) Advice {
	d := decision{rules: rules, against: against, position: position, solved: solved}
	maySurrender := rules.Check(blackjack.Surrender, position.Cards, max(position.Hands, 1)) == nil
	d.beforePeek = rules.Peek && solved.Natural > 0 && rules.Surrender == blackjack.SurrenderEarly && maySurrender
	values := slices.Clone(solved.Values)
	for i, value := range values {
		if d.beforePeek && value.Action != blackjack.Surrender {
			values[i].EV = (1-solved.Natural)*value.EV - solved.Natural
		}
	}
	return d.weigh(values)
}

// decision is a solved position, and the moment of the round at which it is weighed.
type decision struct {
	rules      blackjack.Rules
	against    Side
	position   solve.Position
	solved     solve.Advice
	beforePeek bool
}

func (d decision) weigh(values []solve.Value) Advice {
	slices.SortStableFunc(values, func(a, b solve.Value) int { return cmp.Compare(b.EV, a.EV) })
	best := values[0]
	advice := Advice{
		Best: best.Action, Cards: d.position.Cards, Up: d.position.Up, Against: d.against, Bust: d.solved.Bust,
		Dealer: d.dealerResults(), Reason: d.reason(best, rival(values)), BeforePeek: d.beforePeek,
	}
	advice.Total, advice.Soft = d.position.Cards.Total()
	for _, value := range values {
		option := Option{Action: value.Action, Value: value.EV, Cost: best.EV - value.EV, Reason: advice.Reason}
		if option.Grade = Steps.Grade(option.Cost); option.Grade == coach.Best {
			option.Cost = 0
		} else if best.Action != blackjack.Surrender { // A surrender is weighed against the best way of playing on.
			option.Reason = d.reason(best, value)
		}
		advice.Options = append(advice.Options, option)
	}
	return advice
}

// rival is the play that the best one is explained against: the runner-up,
// unless that is a surrender which nobody would consider, or which would leave
// unsaid why a pair is split.
func rival(sorted []solve.Value) solve.Value {
	if len(sorted) > 2 && sorted[1].Action == blackjack.Surrender &&
		(sorted[0].Action == blackjack.Split || sorted[0].EV-sorted[1].EV >= Steps.Mistake) {
		return sorted[2]
	}
	return sorted[min(1, len(sorted)-1)]
}

// dealerOdds is how the dealer ends, as of the moment of the decision.
func (d decision) dealerOdds() solve.DealerOdds {
	odds := d.solved.Dealer
	if d.beforePeek {
		share := 1 - d.solved.Natural
		odds.Natural, odds.Bust = d.solved.Natural, odds.Bust*share
		for total := range odds.Totals {
			odds.Totals[total] *= share
		}
	}
	return odds
}

func (d decision) dealerResults() []DealerResult {
	odds := d.dealerOdds()
	var results []DealerResult
	if low := sum(odds.Totals[:17]); low > 0 {
		results = append(results, DealerResult{"low", low})
	}
	for total := 17; total <= 21; total++ {
		results = append(results, DealerResult{strconv.Itoa(total), odds.Totals[total]})
	}
	if odds.Natural > 0 {
		results = append(results, DealerResult{"blackjack", odds.Natural})
	}
	return append(results, DealerResult{"bust", odds.Bust})
}

func sum(chances []float64) (total float64) {
	for _, chance := range chances {
		total += chance
	}
	return total
}
