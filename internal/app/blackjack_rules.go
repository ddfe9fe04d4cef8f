package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// BlackjackPresets is what a rules screen offers.
type BlackjackPresets struct {
	Presets  []BlackjackPreset  `json:"presets"`
	Switches []blackjack.Switch `json:"switches"`
	Grades   coach.Steps        `json:"grades"`  // the cost, in bets, at which each begins
	Systems  []string           `json:"systems"` // of counting, the usual one first
}

// BlackjackPreset is a named rule set.
type BlackjackPreset struct {
	Name     string            `json:"name"`
	House    bool              `json:"house"` // a tally and no chips
	Settings map[string]string `json:"settings"`
}

// Presets lists the presets and the switches that change them.
func Presets() BlackjackPresets {
	all := BlackjackPresets{Switches: blackjack.Switches(), Grades: blackjackcoach.Steps}
	for _, name := range blackjack.Presets() {
		rules, _ := blackjack.Preset(name)
		all.Presets = append(all.Presets, BlackjackPreset{name, history.IsHouseGame(name), rules.Settings()})
	}
	for _, system := range count.Systems() {
		all.Systems = append(all.Systems, system.Name)
	}
	return all
}

// BlackjackRuleFields lists the fields that choose the rules: a preset, then each switch.
func BlackjackRuleFields() []Field {
	fields := []Field{{Name: "rules", Help: message.New("command.field.rules", "presets", blackjack.Presets()), Values: blackjack.Presets()}}
	for _, s := range blackjack.Switches() {
		help := message.New("command.field.switch", "about", message.New("blackjack.explain."+s.Key), "values", s.Values)
		fields = append(fields, Field{Name: s.Key, Help: help, Values: s.Values, Toggle: slices.Contains(s.Values, "true")})
	}
	return fields
}

// blackjackRules reads a query's preset, and the switches that change it.
func blackjackRules(query Query) (preset string, rules blackjack.Rules, err error) {
	presets := blackjack.Presets()
	index, err := typed.Choice("rules", cmp.Or(strings.TrimSpace(query["rules"]), presets[0]), presets...)
	if err != nil {
		return "", rules, err
	}
	rules, err = blackjack.Preset(presets[index])
	for _, s := range blackjack.Switches() {
		if value := query[s.Key]; err == nil && strings.TrimSpace(value) != "" {
			err = rules.Set(s.Key, value)
		}
	}
	return presets[index], rules, err
}

// CheckBlackjackRules says what is wrong with a query's preset or switches.
func CheckBlackjackRules(query Query) error {
	_, _, err := blackjackRules(query)
	return err
}
