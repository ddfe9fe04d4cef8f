package app

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/parlor/parlor/blackjack/count"
)

func TestRoundsAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]int64{
		"5000000": 5e6, "5,000,000": 5e6, "5 000 000": 5e6, "5e6": 5e6, "5M": 5e6, "1.5m": 1.5e6, "1,5M": 1.5e6, "２ｋ": 2000, "1B": 1e9, "1,000": 1000,
		"1,25M": 1.25e6, "2,5e6": 2.5e6, "10.000": 10_000, "5.000.000": 5e6,
		"0": 0, "-5": 0, "2.5": 0, "2B": 0, "many": 0, "1,00,0": 0, "NaN": 0,
	} {
		if got, err := readRounds("rounds", text, 1e9); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
}

func TestSittingOutKeepsTheRestOfTheRamp(t *testing.T) {
	ramp := count.Ramp{{Count: 1, Bet: 1}, {Count: 2, Bet: 4}, {Count: 4, Bet: 8}}
	for least, want := range map[int]string{-1: "-2:0,-1:1,1:1,2:4,4:8", 2: "1:0,2:4,4:8", 3: "2:0,3:4,4:8"} {
		if got := sitOutBelow(ramp, least).String(); got != want {
			t.Errorf("below %d: %s, not %s", least, got, want)
		}
	}
}

// FuzzSim checks that whatever settings are taken give an answer that JSON can hold.
func FuzzSim(f *testing.F) {
	f.Add("1", "5%", "1", "")
	f.Add("2k", "0,5", "1000000000", "90")
	f.Fuzz(func(t *testing.T, rounds, risk, bankroll, sitOut string) {
		query := Query{"rules": "pocket", "count": "hi-lo", "indices": "false", "rounds": rounds, "risk": risk, "bankroll": bankroll, "sit_out": sitOut}
		if simulation, err := NewSim(query, 10_000); err == nil {
			if _, err := json.Marshal(simulation.Run(context.Background(), nil)); err != nil {
				t.Error(err)
			}
		}
	})
}
