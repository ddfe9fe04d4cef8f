package count

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack/solve"
)

func TestParseSystem(t *testing.T) {
	for text, want := range map[string]string{
		"HiLo": "hi-lo", "Hi-Opt II": "hi-opt-2", "omega2": "omega-2", "Wong Halves": "halves", "ＫＯ": "ko",
		"-1,0,0,0,1,0,0,0,0,0": "custom", "Ace: five: -1 0 0 0 +1 0 0 0 0 0": "Ace: five",
	} {
		if system, err := ParseSystem(text); err != nil || system.Name != want {
			t.Errorf("%q is %q (%v), want %q", text, system.Name, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "count.unknown_system", "hi-low!": "count.unknown_system", "1,2,3": "count.ten_tags",
		"1,1,1,1,1,1,1,1,1,1": "count.same_tags", "0.3,1,1,1,1,1,1,1,1,1": "count.bad_tag", "1,NaN,1,1,1,1,1,1,1,1": "count.bad_tag",
	} {
		if _, err := ParseSystem(text); causeOf(err) != want {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestAWholeShoeEndsOnTheSumOfADeck(t *testing.T) {
	rules := rulesOf(t, "vegas")
	for _, system := range Systems() {
		want := map[string]float64{"ko": 4}[system.Name]
		if got := system.Running(rules, fullShoe(rules).cards()); got != want || system.Balanced(rules) != (want == 0) {
			t.Errorf("%s ends on %v, want %v", system.Name, got, want)
		}
	}
	if systemOf("hi-lo").Balanced(rulesOf(t, "vegas tens=3")) {
		t.Error("Hi-Lo is balanced without the tens")
	}
}

func TestCountRoundsDown(t *testing.T) {
	rules := rulesOf(t, "vegas")
	for _, c := range []struct {
		system       string
		running      float64
		unseen, want int
	}{{"hi-lo", 6, 104, 3}, {"hi-lo", 6, 105, 2}, {"hi-lo", -1, 300, -1}, {"halves", 2.5, 26, 5}, {"ko", -7, 52, -7}} {
		if got := systemOf(c.system).Count(rules, c.running, c.unseen); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestCorrelations(t *testing.T) {
	rules := rulesOf(t, "vegas decks=1")
	effects := must(solve.EffectsOfRemoval(rules, nil))
	betting := func(name string) float64 { return systemOf(name).BettingCorrelation(rules, effects) }
	if halves, hiLo, noAces := betting("halves"), betting("hi-lo"), betting("hi-opt-2"); !(halves > hiLo && hiLo > noAces && noAces > 0.85) {
		t.Errorf("betting correlations of Halves, Hi-Lo and Hi-Opt II: %v, %v, %v", halves, hiLo, noAces)
	}
	// Against the perfect tags, 4 for each other card and -9 for a ten, Hi-Lo has 208 / sqrt(40 × 1872).
	for text, want := range map[string]float64{"4,4,4,4,4,4,4,4,4,-9": 1, "hi-lo": 208 / math.Sqrt(40*1872)} {
		if got := systemOf(text).InsuranceCorrelation(rules); math.Abs(got-want) > 1e-12 {
			t.Errorf("insurance correlation of %s is %v, want %v", text, got, want)
		}
	}
}

func TestTypicalKeepsTheCountAndCanBeDealt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		rules, system := rulesOf(t, "vegas"), Systems()[rng.IntN(len(Systems()))]
		rules.Decks = 1 + rng.IntN(8)
		cards := fullShoe(rules).cards()
		rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		shown, gone := cards[:3], cards[3:3+rng.IntN(len(cards)*9/10)]
		typical := system.Typical(rules, shown, gone)
		if err := rules.CheckCards(slices.Concat(shown, typical)); err != nil || len(typical) != len(gone) {
			t.Fatalf("%d cards for %d: %v", len(typical), len(gone), err)
		}
		if got, want := system.Running(rules, typical), system.Running(rules, gone); got != want {
			t.Fatalf("%s counts %v for %v, and %v for %v", system.Name, got, typical, want, gone)
		}
	}
}

func TestTypicalKnowsOnlyTheCount(t *testing.T) {
	rules, hiLo, shown := rulesOf(t, "vegas"), systemOf("hi-lo"), cardsOf("T6T")
	if a, b := hiLo.Typical(rules, shown, cardsOf("555555AA")), hiLo.Typical(rules, shown, cardsOf("23467889")); !slices.Equal(a, b) {
		t.Errorf("one count, two shoes: %v and %v", a, b)
	}
}

func FuzzParseSystem(f *testing.F) {
	f.Add("Omega II")
	f.Add("mine:-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1")
	f.Fuzz(func(t *testing.T, text string) {
		system, err := ParseSystem(text)
		if err == nil && system.Check(rulesOf(t, "vegas")) != nil || err != nil && causeOf(err) == "" {
			t.Errorf("%q gives %v, %v", text, system, err)
		}
	})
}
