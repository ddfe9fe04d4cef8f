package app

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// CountAnswer compares counting systems under one set of rules.
type CountAnswer struct {
	Systems []CountSystem `json:"systems"`
}

// CountSystem is one system, and how well it does.
type CountSystem struct {
	Name      string       `json:"name"`
	Tags      []float64    `json:"tags"` // A, 2 to 9, T
	Balanced  bool         `json:"balanced"`
	Start     float64      `json:"start"`             // the running count off a full shoe
	Betting   float64      `json:"betting"`           // correlation with the effects of removal
	Insurance float64      `json:"insurance"`         // correlation with the tens
	Running   *float64     `json:"running,omitempty"` // of the cards seen, if some were given
	True      *float64     `json:"true,omitempty"`    // likewise, for a balanced system
	Ramp      []count.Step `json:"ramp,omitempty"`    // if a spread was given
}

// IndicesAnswer is a system's playing indices, the one with the most to gain first.
type IndicesAnswer struct {
	System   string       `json:"system"`
	Balanced bool         `json:"balanced"` // the indices are true counts, rounded down; otherwise running counts
	Start    float64      `json:"start"`
	Indices  []CountIndex `json:"indices"`
}

// CountIndex is the count from which a play is made; or, with Below, under which it is.
type CountIndex struct {
	Kind   solve.RowKind    `json:"kind,omitzero"`  // absent for insurance
	Total  int              `json:"total,omitzero"` // of a pair, the value of one card
	Up     blackjack.Card   `json:"up"`
	Action blackjack.Action `json:"action"`
	Index  int              `json:"index"`
	Below  bool             `json:"below"`
	Gain   float64          `json:"gain"` // roughly, in minimum bets per 100 rounds at a spread of 1-12
}

// CountingSystems names the built-in systems.
func CountingSystems() (names []string) {
	for _, system := range count.Systems() {
		names = append(names, system.Name)
	}
	return names
}

// BlackjackCountFields lists the fields that choose a counting system and a ramp.
func BlackjackCountFields() []Field {
	names := CountingSystems()
	return []Field{
		{Name: "count", Help: message.New("count.field.count", "systems", names), Values: names},
		{Name: "spread", Help: message.New("count.field.spread")},
	}
}

// blackjackCount reads a query's system, which is Hi-Lo unless it says otherwise, and its ramp if it has one.
func blackjackCount(query Query, rules blackjack.Rules) (system count.System, ramp count.Ramp, err error) {
	if system, err = count.ParseSystem(cmp.Or(query["count"], count.Systems()[0].Name)); err != nil {
		return system, nil, err
	}
	if query["spread"] == "" {
		return system, nil, system.Check(rules)
	}
	ramp, err = count.ParseRamp(query["spread"], rules, system)
	return system, ramp, err
}

// tableCount is blackjackCount for a coach, who needs no system where none can count and none was asked for.
func tableCount(query Query, rules blackjack.Rules) (count.System, count.Ramp, error) {
	if rules.Decks == blackjack.InfiniteDecks && query["count"]+query["spread"] == "" {
		return count.System{}, nil, nil
	}
	return blackjackCount(query, rules)
}

func countAnalysis() Analysis {
	fields := append(BlackjackCountFields(), Field{Name: "seen", Help: message.New("count.field.seen")})
	return Analysis{Game: "blackjack", Name: "count", Fields: append(fields, BlackjackRuleFields()...), answer: compareCounts}
}

func compareCounts(_ context.Context, query Query) (any, error) {
	_, rules, rulesErr := blackjackRules(query)
	seen, seenErr := blackjack.ParseCards(query["seen"])
	if err := cmp.Or(rulesErr, seenErr); err != nil {
		return nil, err
	}
	chosen, _, err := blackjackCount(query, rules)
	if err := cmp.Or(err, rules.CheckCards(seen)); err != nil {
		return nil, err
	}
	systems := count.Systems()
	if query["count"] != "" {
		systems = []count.System{chosen}
	}
	effects, err := solve.EffectsOfRemoval(rules, nil)
	if err != nil {
		return nil, err
	}
	var answer CountAnswer
	for _, system := range systems {
		row := CountSystem{
			Name: system.Name, Tags: system.Tags[:], Balanced: system.Balanced(rules), Start: system.Running(rules, nil),
			Betting: system.BettingCorrelation(rules, effects), Insurance: system.InsuranceCorrelation(rules),
		}
		if len(seen) > 0 {
			row.Running = new(system.Running(rules, seen))
		}
		if len(seen) > 0 && row.Balanced {
			row.True = new(count.True(*row.Running, rules.ShoeSize()-len(seen)))
		}
		if query["spread"] != "" {
			if row.Ramp, err = count.ParseRamp(query["spread"], rules, system); err != nil {
				return nil, err
			}
		}
		answer.Systems = append(answer.Systems, row)
	}
	return answer, nil
}

func indicesAnalysis() Analysis {
	fields := []Field{BlackjackCountFields()[0], {Name: "top", Help: message.New("count.field.top")}}
	return Analysis{Game: "blackjack", Name: "indices", Fields: append(fields, BlackjackRuleFields()...), answer: listIndices}
}

func listIndices(_ context.Context, query Query) (any, error) {
	const all = 1000 // more than a chart has questions
	_, rules, rulesErr := blackjackRules(query)
	top, topErr := all, error(nil)
	if query["top"] != "" {
		top, topErr = typed.Int("top", query["top"], 1, all)
	}
	if err := cmp.Or(rulesErr, topErr); err != nil {
		return nil, err
	}
	system, _, err := blackjackCount(query, rules)
	if err != nil {
		return nil, err
	}
	indices, err := blackjackcoach.IndicesFor(rules, system)
	if err != nil {
		return nil, err
	}
	answer := IndicesAnswer{System: system.Name, Balanced: system.Balanced(rules), Start: system.Running(rules, nil), Indices: []CountIndex{}}
	list := indices.List()
	for _, i := range list[:min(top, len(list))] {
		answer.Indices = append(answer.Indices, CountIndex{i.Row.Kind, i.Row.Total, i.Up, i.Action, i.Count, i.Below, i.Gain})
	}
	return answer, nil
}
