package score

import (
	"strconv"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Rules are the ways in which tables differ on scoring. The zero value is Tenhou's.
type Rules struct {
	NoOpenTanyao     bool // tanyao needs a closed hand
	NoRedFives       bool
	RoundedMangan    bool // 4 han 30 fu and 3 han 60 fu are mangan
	NoCountedYakuman bool // 13 han or more is sanbaiman
	DoubleYakuman    bool // suuankou tanki, the 13-sided kokushi, junsei chuuren and daisuushii count twice
	DoubleWindTwoFu  bool // a pair that is both the seat's and the round's wind gives 2 fu, not 4
}

// toggle is a switch that is on or off. It is inverted if its field is true for off.
type toggle struct {
	key      string
	field    *bool
	inverted bool
}

func (r *Rules) toggles() []toggle {
	return []toggle{
		{"open_tanyao", &r.NoOpenTanyao, true},
		{"red_fives", &r.NoRedFives, true},
		{"rounded_mangan", &r.RoundedMangan, false},
		{"counted_yakuman", &r.NoCountedYakuman, true},
		{"double_yakuman", &r.DoubleYakuman, false},
	}
}

const doubleWindKey = "double_wind_fu"

func switches() []string {
	var keys []string
	for _, t := range new(Rules).toggles() {
		keys = append(keys, t.key)
	}
	return append(keys, doubleWindKey)
}

// Set changes one switch, such as "open_tanyao" to "off". Letter case and
// spaces do not matter. Settings lists the keys: double_wind_fu is 2 or 4, and
// the others are true or false.
func (r *Rules) Set(key, text string) error {
	folded := typed.Fold(key)
	if folded == doubleWindKey {
		index, err := typed.Choice(folded, text, "2", "4")
		if err == nil {
			r.DoubleWindTwoFu = index == 0
		}
		return err
	}
	for _, t := range r.toggles() {
		if t.key == folded {
			on, err := typed.Bool(folded, text)
			if err == nil {
				*t.field = on != t.inverted
			}
			return err
		}
	}
	return message.Refuse("refusals/score.unknown_switch", "key", key, "hint", typed.Hint(key, switches()))
}

// Settings returns the value of every switch by key, as Set reads it.
func (r Rules) Settings() map[string]string {
	settings := map[string]string{doubleWindKey: strconv.Itoa(r.doubleWindFu())}
	for _, t := range r.toggles() {
		settings[t.key] = strconv.FormatBool(*t.field != t.inverted)
	}
	return settings
}

func (r Rules) doubleWindFu() int {
	if r.DoubleWindTwoFu {
		return 2
	}
	return 4
}
