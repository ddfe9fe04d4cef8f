package blackjack

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Switch is one rule as a person sets it, by a flag, a file or a screen.
type Switch struct {
	Key string `json:"key"`
	// Values lists every value, or the usual ones for penetration and blackjack_pays.
	Values []string `json:"values"`

	get func(Rules) string
	set func(*Rules, string) error
}

var switches = []Switch{
	count("decks", func(r *Rules) *int { return &r.Decks }, "infinite", 1, maxDecks),
	count("tens", func(r *Rules) *int { return &r.Tens }, "", 1, 4),
	{
		Key: "penetration", Values: []string{"0", "0.5", "0.6", "0.65", "0.75", "0.85", "0.9"},
		get: func(r Rules) string { return strconv.FormatFloat(r.Penetration, 'f', -1, 64) }, set: setPenetration,
	},
	either("soft17", func(r *Rules) *bool { return &r.HitSoft17 }, "stand", "hit"),
	choice("double", func(r *Rules) *DoubleRule { return &r.Double }, "none", "any", "9-11", "10-11"),
	toggle("das", func(r *Rules) *bool { return &r.DAS }),
	count("max_hands", func(r *Rules) *int { return &r.MaxHands }, "", 1, 4),
	toggle("resplit_aces", func(r *Rules) *bool { return &r.ResplitAces }),
	toggle("hit_split_aces", func(r *Rules) *bool { return &r.HitSplitAces }),
	choice("surrender", func(r *Rules) *SurrenderRule { return &r.Surrender }, "none", "late", "early"),
	toggle("insurance", func(r *Rules) *bool { return &r.Insurance }),
	toggle("peek", func(r *Rules) *bool { return &r.Peek }),
	{Key: "blackjack_pays", Values: []string{"3:2", "6:5", "1:1"}, get: getPays, set: setPays},
	choice("natural", func(r *Rules) *NaturalRule { return &r.Natural }, "ace-ten", "ace-jack", "none"),
	choice("natural_tie", func(r *Rules) *TieRule { return &r.NaturalTie }, "push", "dealer", "player"),
	either("both_bust", func(r *Rules) *bool { return &r.BothBustPush }, "dealer", "push"),
	count("card_limit", func(r *Rules) *int { return &r.CardLimit }, "0", 3, 10),
	count("charlie", func(r *Rules) *int { return &r.Charlie }, "0", 5, 7),
}

// Switches lists every switch.
func Switches() []Switch {
	all := slices.Clone(switches)
	for i := range all {
		all[i].Values = slices.Clone(all[i].Values)
	}
	return all
}

// Set changes one switch, such as "soft17" to "hit". Letter case and spaces do not matter.
// Switches lists the keys and their values.
func (r *Rules) Set(key, value string) error {
	keys := make([]string, len(switches))
	for i, s := range switches {
		if keys[i] = s.Key; s.Key == typed.Fold(key) {
			return s.set(r, value)
		}
	}
	return message.Refuse("refusals/blackjack.unknown_switch", "key", key, "hint", typed.Hint(key, keys))
}

// Settings returns the value of every switch by key, as Set reads it.
func (r Rules) Settings() map[string]string {
	settings := make(map[string]string, len(switches))
	for _, s := range switches {
		settings[s.Key] = s.get(r)
	}
	return settings
}

// Validate names the first switch whose value is out of range.
func (r Rules) Validate() error {
	for _, s := range switches {
		scratch := r
		if err := s.set(&scratch, s.get(r)); err != nil {
			return err
		}
		if scratch != r {
			return badValue(s.Key, s.get(r), s.Values)
		}
	}
	return nil
}

func badValue(key, value string, values []string) error {
	hint := message.New("refusals/input.choose_from", "names", values)
	if typed.Closest(value, values) == "infinite" {
		hint = typed.Hint(value, values)
	}
	return message.Refuse("refusals/input.not_choice", "name", key, "value", value, "hint", hint)
}

// count is a switch from least to most. Unless zero is empty, it names the value 0.
func count(key string, field func(*Rules) *int, zero string, least, most int) Switch {
	var values []string
	for n := least; n <= most; n++ {
		values = append(values, strconv.Itoa(n))
	}
	synonyms := []string{"0", "none", "off", "no"}
	if zero == "infinite" {
		values, synonyms = append(values, zero), []string{zero, "inf", "∞"}
	} else if zero != "" {
		values = append([]string{zero}, values...)
	}
	get := func(r Rules) string {
		if *field(&r) == 0 && zero != "" {
			return zero
		}
		return strconv.Itoa(*field(&r))
	}
	set := func(r *Rules, text string) error {
		n := 0
		if zero == "" || !slices.Contains(synonyms, strings.ToLower(typed.Trim(typed.Narrow(text)))) {
			var err error
			if n, err = typed.Int(key, text, 0, most); err != nil || n < least && (n != 0 || zero != "0") {
				return badValue(key, text, values)
			}
		}
		*field(r) = n
		return nil
	}
	return Switch{key, values, get, set}
}

func choice[T ~string](key string, field func(*Rules) *T, values ...string) Switch {
	set := func(r *Rules, text string) error {
		index, err := typed.Choice(key, text, values...)
		if err == nil {
			*field(r) = T(values[index])
		}
		return err
	}
	return Switch{key, values, func(r Rules) string { return string(*field(&r)) }, set}
}

// either is a bool switch with a word for each side.
func either(key string, field func(*Rules) *bool, off, on string) Switch {
	get := func(r Rules) string {
		if *field(&r) {
			return on
		}
		return off
	}
	set := func(r *Rules, text string) error {
		index, err := typed.Choice(key, text, off, on)
		if err == nil {
			*field(r) = index == 1
		}
		return err
	}
	return Switch{key, []string{off, on}, get, set}
}

func toggle(key string, field func(*Rules) *bool) Switch {
	s := either(key, field, "false", "true")
	s.set = func(r *Rules, text string) error {
		on, err := typed.Bool(key, text)
		if err == nil {
			*field(r) = on
		}
		return err
	}
	return s
}

func setPenetration(r *Rules, text string) error {
	digits, isPercent := strings.CutSuffix(strings.TrimSpace(typed.Narrow(text)), "%")
	share, ok := typed.Decimal(digits)
	if isPercent {
		share /= 100
	}
	if !ok || share < 0 || share > 0.9 {
		return message.Refuse("refusals/blackjack.bad_penetration", "value", text)
	}
	r.Penetration = share
	return nil
}

func getPays(r Rules) string {
	if odds, ok := map[float64]string{1.5: "3:2", 1.2: "6:5", 1: "1:1"}[r.BlackjackPays]; ok {
		return odds
	}
	return strconv.FormatFloat(r.BlackjackPays, 'f', -1, 64)
}

// setPays takes only whole thousandths of a bet, so that Money pays them exactly.
func setPays(r *Rules, text string) error {
	won, staked, isOdds := strings.Cut(strings.NewReplacer("/", ":", "to", ":").Replace(strings.ToLower(typed.Narrow(text))), ":")
	pays, ok := typed.Decimal(won)
	if isOdds {
		stake, stakeOK := typed.Decimal(staked)
		pays, ok = pays/stake, ok && stakeOK && stake > 0
	}
	thousandths := math.Round(pays * 1000)
	if !ok || pays < 1 || pays > 10 || math.Abs(pays*1000-thousandths) > 1e-9 {
		return message.Refuse("refusals/blackjack.bad_pays", "value", text)
	}
	r.BlackjackPays = thousandths / 1000
	return nil
}
