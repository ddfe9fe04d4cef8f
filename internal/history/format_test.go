package history

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
)

type tallies = map[string]int64

// firstFormat is what the rounds in testdata/v1 mean. Those files are never rewritten: people's stores hold the like.
var firstFormat = map[string][]Outcome{
	"blackjack-casino": {{1.5, tallies{Bankroll: 30_000}}, {-0.5, tallies{Bankroll: -10_000}}, {1.5, tallies{Bankroll: 30_000}}},
	"blackjack-house":  {{1, tallies{"wins/five-card": 1}}},
	"riichi-east": {
		{-8000, tallies{"hands": 1, "calls": 1, "deal_ins": 1, "deal_in_points": 8000}},
		{-1500, tallies{"hands": 1, "calls": 1}},
		{0, tallies{"hands": 1, "calls": 1, "games": 1, "place4": 1}},
	},
	"riichi-kans": {{48000, tallies{"hands": 1, "riichis": 1, "wins": 1, "win_points": 48000, "games": 1, "place1": 1}}},
	"riichi-solo": {{24000, tallies{"solo_hands": 1, "solo_wins": 1}}},
}

func sample(t testing.TB, name string) (kind, header string, rounds []string) {
	text, err := os.ReadFile("testdata/v1/" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	kind, _, _ = strings.Cut(name, "-")
	return kind, strings.TrimSpace(lines[0]), lines[1:]
}

func rewritten[T any](text string) string {
	value, _ := Read[T](1, text)
	return Write(value)
}

func rewrite(kind, header, round string) (string, string) {
	if kind == Blackjack {
		return rewritten[BlackjackHeader](header), rewritten[BlackjackRound](round)
	}
	return rewritten[RiichiHeader](header), rewritten[RiichiHand](round)
}

func check(kind, header, round string) (Outcome, error) {
	validate, err := Validate(kind, 1, header)
	if err != nil {
		return Outcome{}, err
	}
	return validate(round)
}

func TestTheFirstFormatIsReadAndWrittenAsEver(t *testing.T) {
	for name, outcomes := range firstFormat {
		kind, header, rounds := sample(t, name)
		for i, want := range outcomes {
			if got, err := check(kind, header, rounds[i]); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s, round %d: %v, not %v: %v", name, i+1, got, want, err)
			}
			if h, r := rewrite(kind, header, rounds[i]); h != header || r != strings.TrimSpace(rounds[i]) {
				t.Errorf("%s, round %d is now written\n%s\n%s", name, i+1, h, r)
			}
		}
	}
}

func TestWhatNoTableCouldHaveStoredIsRefused(t *testing.T) {
	for name, changes := range map[string][][2]string{
		"blackjack-casino": {
			{`"preset":"vegas"`, `"preset":"reno"`}, {`"seats":1`, `"seats":99`}, {`"decks":"2"`, `"decks":"9"`},
			{`"seats":1`, `"seats":1,"names":["\u001b[2J"]`}, {`"basis":"shoe"`, `"basis":"luck"`}, {`"basis":"shoe"`, `"count":"none"`},
			{`"event":"bet","seat":0`, `"event":"bet","seat":1`}, {`"amount":20,`, `"amount":0,`}, {`"hand":1`, `"hand":2`},
			{`"action":"double"`, `"action":"fold"`}, {`"event":"settled"`, `"event":"peek"`}, {`"amount":-10`, `"amount":1e9`},
			{`"basis":"shoe"`, `"bots":[1]`},
		},
		"riichi-east": {
			{`"seat":0`, `"seat":4`}, {`"place":4`, `"place":5`}, {`"length":"east"`, `"length":"solo"`}, {`"wall":"`, `"wall":"1m`},
			{`"event":"draw","seat":1`, `"event":"draw","seat":2`}, {`"liable":-1`, `"liable":7`}, {`[-8000,`, `[-8000000,`},
			{`"concealed":"5m6m7m4p5p6p7p7p1s`, `"concealed":"5m6m7m4p5p6p7p7p9s`}, {`"round":0`, `"round":-1`},
		},
	} {
		kind, header, rounds := sample(t, name)
		for _, change := range changes {
			h, r, _ := strings.Cut(strings.Replace(header+"\n"+rounds[0], change[0], change[1], 1), "\n")
			if _, err := check(kind, h, r); err == nil {
				t.Errorf("%s passed with %s for %s", name, change[1], change[0])
			}
		}
	}
}

func TestEveryPlayedHandIsValidAndOnlyARecordMayBeCutShort(t *testing.T) {
	header := RiichiHeader{Settings: riichi.Rules{}.Settings()}
	for seed := range uint64(6) {
		for _, hand := range playedHands(t, seed, func(int, int, RiichiDecision) {}) {
			if err := hand.Validate(header); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			hand.Events = hand.Events[:2]
			if hand.Validate(header) == nil || hand.Validate(RiichiHeader{Record: "mjai"}) != nil || hand.Tallies(0) != nil {
				t.Fatalf("seed %d: an unfinished hand was misjudged", seed)
			}
		}
	}
}

func FuzzAValidRoundMeansTheSameOnceRewritten(f *testing.F) {
	for name := range firstFormat {
		kind, header, rounds := sample(f, name)
		f.Add(kind, header, rounds[0])
	}
	f.Fuzz(func(t *testing.T, kind, header, round string) {
		want, err := check(kind, header, round)
		if err != nil {
			return
		}
		header, round = rewrite(kind, header, round)
		if got, err := check(kind, header, round); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v became %v: %v", want, got, err)
		}
	})
}
