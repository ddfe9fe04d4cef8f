package count

import (
	"slices"
	"testing"
)

func TestParseRamp(t *testing.T) {
	rules, hiLo := rulesOf(t, "vegas"), systemOf("hi-lo")
	for text, want := range map[string]string{
		"1-9": "1:1,2:3,3:5,4:7,5:9", "２－３": "2:2,3:3", "5": "0:5", "-1:0, 0:1 +2:4": "-1:0,0:1,2:4",
	} {
		if ramp, err := ParseRamp(text, rules, hiLo); err != nil || ramp.String() != want {
			t.Errorf("%q is %v (%v), want %s", text, ramp, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "count.bad_spread", "12-1": "count.bad_spread", "0-4": "count.bad_spread", "1-1001": "count.bad_spread",
		"2:1,2:4": "count.ramp_order", "0:0": "count.no_bet", "0:1,5": "input.not_int", "0:-1": "input.not_int",
	} {
		if _, err := ParseRamp(text, rules, hiLo); causeOf(err) != want {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestRampBets(t *testing.T) {
	ramp := Ramp{{-1, 0}, {0, 1}, {3, 8}}
	for count, want := range map[int]int{-9: 0, -1: 0, 0: 1, 2: 1, 3: 8, 40: 8} {
		if got := ramp.Bet(count); got != want {
			t.Errorf("bet at %d is %d, want %d", count, got, want)
		}
	}
}

func TestASpreadStartsLowAndReachesItsTop(t *testing.T) {
	for _, text := range []string{"vegas", "vegas decks=1", "vegas decks=8 penetration=0.9", "vegas decks=2 tens=3", "vegas penetration=0"} {
		for _, system := range append(Systems(), systemOf("-1,0,0,0,1,0,0,0,0,0"), systemOf("0,0,0,0,1,0,0,0,0,0")) {
			rules := rulesOf(t, text)
			ramp := must(ParseRamp("1-12", rules, system))
			first := ramp.Bet(system.Count(rules, system.Running(rules, nil), rules.ShoeSize()))
			// With no penetration, a running count has no room to climb.
			if first != 1 || ramp.Bet(10000) != 12 && rules.Penetration > 0 {
				t.Errorf("%s, %v: %v", text, system, ramp)
			}
		}
	}
}

func FuzzParseRamp(f *testing.F) {
	f.Add("1-12")
	f.Add("-1:0,0:1,2:4")
	f.Fuzz(func(t *testing.T, text string) {
		rules, ko := rulesOf(t, "vegas"), systemOf("ko")
		ramp, err := ParseRamp(text, rules, ko)
		if err != nil {
			return
		}
		if again, err := ParseRamp(ramp.String(), rules, ko); err != nil || !slices.Equal(again, ramp) {
			t.Errorf("%q is %v, which reads back as %v (%v)", text, ramp, again, err)
		}
	})
}
