package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// EdgeAnswer is the player's return for one round, in initial bets.
type EdgeAnswer struct {
	EV      float64 `json:"ev"`
	ByChart bool    `json:"by_chart,omitempty"` // rather than by each hand's exact cards
}

// RuleCostsAnswer is the return under some rules, and with each one changed on its own.
type RuleCostsAnswer struct {
	EdgeAnswer
	Changes []RuleChange `json:"changes"` // in the order of the switches
}

// RuleChange is the return with one switch set to another value.
type RuleChange struct {
	Rule  string  `json:"rule"`
	From  string  `json:"from"`
	To    string  `json:"to"`
	EV    float64 `json:"ev"`
	Delta float64 `json:"delta"` // above zero where the player gains
}

// RemovalAnswer is the return off a shoe, and with one card of each value taken out.
type RemovalAnswer struct {
	EV      float64         `json:"ev"`
	Effects []RemovalEffect `json:"effects"` // A, 2 to 9, T; without the values that have run out
}

// RemovalEffect is the return with one card fewer.
type RemovalEffect struct {
	Card  string  `json:"card"`
	EV    float64 `json:"ev"`
	Delta float64 `json:"delta"`
}

var strategies = []string{"composition", "total"}

func strategyField() Field {
	return Field{Name: "strategy", Help: message.New("chart.field.strategy"), Values: strategies}
}

func edgeAnalysis() Analysis {
	fields := []Field{removedField, strategyField(), {Name: "chart", Help: message.New("chart.field.chart")}}
	return Analysis{Game: "blackjack", Name: "edge", Fields: append(fields, BlackjackRuleFields()...), answer: edge}
}

// edge reads the field "chart" as CSV text, never as the name of a file.
func edge(_ context.Context, query Query) (any, error) {
	_, rules, rulesErr := blackjackRules(query)
	removed, removedErr := blackjack.ParseCards(query["removed"])
	price, strategyErr := pricing(query)
	if err := cmp.Or(rulesErr, removedErr, strategyErr); err != nil {
		return nil, err
	}
	return price(rules, removed)
}

// pricing returns the function that gives the return of the query's strategy.
func pricing(query Query) (func(blackjack.Rules, []blackjack.Card) (EdgeAnswer, error), error) {
	usual, chartOf := "composition", solve.BasicStrategy
	if text := query["chart"]; text != "" {
		usual = "total"
		chartOf = func(rules blackjack.Rules) (*solve.Chart, error) { return readChart(rules, strings.NewReader(text)) }
	}
	index, err := typed.Choice("strategy", cmp.Or(query["strategy"], usual), strategies...)
	switch {
	case err != nil:
		return nil, err
	case strategies[index] == "composition" && usual == "total":
		return nil, message.Refuse("refusals/chart.chart_composition")
	}
	return func(rules blackjack.Rules, removed []blackjack.Card) (EdgeAnswer, error) {
		if strategies[index] == "composition" {
			ev, err := solve.Edge(rules, removed)
			return EdgeAnswer{EV: ev}, err
		}
		chart, err := chartOf(rules)
		if err != nil {
			return EdgeAnswer{}, err
		}
		ev, err := chart.Edge(removed)
		return EdgeAnswer{EV: ev, ByChart: true}, err
	}, nil
}

func ruleCostsAnalysis() Analysis {
	return Analysis{Game: "blackjack", Name: "costs", Fields: append([]Field{strategyField()}, BlackjackRuleFields()...), answer: ruleCosts}
}

func ruleCosts(ctx context.Context, query Query) (any, error) {
	_, rules, rulesErr := blackjackRules(query)
	price, strategyErr := pricing(query)
	if err := cmp.Or(rulesErr, strategyErr); err != nil {
		return nil, err
	}
	now, err := price(rules, nil)
	if err != nil {
		return nil, err
	}
	answer := RuleCostsAnswer{EdgeAnswer: now, Changes: ruleChanges(rules)}
	for i := range answer.Changes {
		change, changed := &answer.Changes[i], rules
		if err := cmp.Or(ctx.Err(), changed.Set(change.Rule, change.To)); err != nil {
			return nil, err
		}
		then, err := price(changed, nil)
		if err != nil {
			return nil, err
		}
		change.EV, change.Delta = then.EV, then.EV-now.EV
	}
	return answer, nil
}

// ruleChanges lists the other values of each switch that can change one round off a full shoe.
// Of the long lists it takes the values that are met at tables.
func ruleChanges(rules blackjack.Rules) (changes []RuleChange) {
	usual := map[string][]string{
		"decks": {"1", "2", "4", "6", "8", "infinite"}, "tens": {"3", "4"}, "card_limit": {"0", "5"}, "penetration": nil, "insurance": nil,
	}
	settings := rules.Settings()
	for _, s := range blackjack.Switches() {
		values, isShort := usual[s.Key]
		for _, value := range s.Values {
			if value != settings[s.Key] && (!isShort || slices.Contains(values, value)) {
				changes = append(changes, RuleChange{Rule: s.Key, From: settings[s.Key], To: value})
			}
		}
	}
	return changes
}

func removalAnalysis() Analysis {
	return Analysis{Game: "blackjack", Name: "removal", Fields: append([]Field{removedField}, BlackjackRuleFields()...), answer: removal}
}

func removal(_ context.Context, query Query) (any, error) {
	_, rules, rulesErr := blackjackRules(query)
	removed, removedErr := blackjack.ParseCards(query["removed"])
	if err := cmp.Or(rulesErr, removedErr); err != nil {
		return nil, err
	}
	effects, effectsErr := solve.EffectsOfRemoval(rules, removed)
	ev, err := solve.Edge(rules, removed)
	answer := RemovalAnswer{EV: ev}
	for i, delta := range effects {
		card := blackjack.NewCard(blackjack.Rank(i+1), blackjack.NoSuit)
		if rules.CheckCards(append(slices.Clip(removed), card)) == nil {
			answer.Effects = append(answer.Effects, RemovalEffect{card.String(), ev + delta, delta})
		}
	}
	return answer, cmp.Or(effectsErr, err)
}
