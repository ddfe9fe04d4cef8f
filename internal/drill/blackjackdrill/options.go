package blackjackdrill

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// amount is an option that takes any whole number in a range, and offers the usual ones.
type amount struct {
	name        string
	least, most int
	usual       []int // the default first
}

var (
	speed  = amount{"speed", 10, 600, []int{40, 60, 90, 120, 180}} // cards a minute
	length = amount{"cards", 2, 208, []int{10, 20, 50, 100}}
	group  = amount{"group", 1, 4, []int{1, 2, 3, 4}} // cards at a time
)

func (a amount) option() drill.Option {
	option := drill.Option{Name: a.name, Label: message.New("blackjack-drill.option." + a.name)}
	for _, n := range a.usual {
		option.Choices = append(option.Choices, drill.Choice{Value: strconv.Itoa(n), Label: message.New("blackjack-drill.amount", "amount", n)})
	}
	return option
}

func (a amount) read(options map[string]string) (int, error) {
	return typed.Int(a.name, cmp.Or(options[a.name], strconv.Itoa(a.usual[0])), a.least, a.most)
}

func (a amount) holds(n int) bool { return n >= a.least && n <= a.most }

func systemOption(onlyBalanced bool) drill.Option {
	option := drill.Option{Name: "count", Label: message.New("count.choose_system")}
	for _, system := range count.Systems() {
		if !onlyBalanced || system.Balanced(usualRules()) {
			option.Choices = append(option.Choices, drill.Choice{Value: system.Name, Label: systemName(system)})
		}
	}
	return option
}

func systemName(system count.System) message.Message {
	if name, builtIn := blackjackcoach.SystemName(system.Name).(message.Message); builtIn {
		return name
	}
	return message.New("count.name", "name", system.Name)
}

func marksOption() drill.Option {
	return drill.Option{Name: "marks", Label: message.New("blackjack-drill.option.marks"), Choices: []drill.Choice{
		{Value: "true", Label: message.New("blackjack.value.true")}, {Value: "false", Label: message.New("blackjack.value.false")},
	}}
}

// usualRules stand in where the person's own leave nothing to ask.
func usualRules() blackjack.Rules {
	rules, _ := blackjack.Preset(blackjack.Presets()[0])
	return rules
}

func (p *position) fallBack(why string) { p.rules, p.Opponent, p.Instead = usualRules(), false, why }

// setUp starts a position with the rules and the system that the options ask for.
func setUp(name string, options map[string]string) (position, error) {
	presets := blackjack.Presets()
	at, err := typed.Choice("rules", cmp.Or(strings.TrimSpace(options["rules"]), presets[0]), presets...)
	if err != nil {
		return position{}, err
	}
	p := position{Drill: name, Opponent: blackjackcoach.SideAt(presets[at]) == blackjackcoach.Opponent}
	p.rules, err = blackjack.Preset(presets[at])
	for _, s := range blackjack.Switches() {
		if value := options[s.Key]; err == nil && strings.TrimSpace(value) != "" {
			err = p.rules.Set(s.Key, value)
		}
	}
	if err != nil || name == basicStrategy {
		return p, err
	}
	if p.system, err = parseSystem(options["count"]); err != nil {
		return p, err
	}
	p.Count = spellSystem(p.system)
	if p.rules.Decks == blackjack.InfiniteDecks || p.rules.Penetration == 0 {
		p.fallBack(noCounting)
	}
	return p, nil
}

// spellSystem writes a system as parseSystem reads it, at a bounded length.
func spellSystem(system count.System) string {
	if known, err := parseSystem(system.Name); err == nil && known == system {
		return system.Name
	}
	tags := make([]string, len(system.Tags))
	for i, tag := range system.Tags {
		tags[i] = strconv.FormatFloat(tag, 'f', -1, 64)
	}
	return system.Name + ":" + strings.Join(tags, ",")
}
