package blackjack

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSettingsRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	all := []Rules{}
	for _, name := range Presets() {
		all = append(all, rulesOf(t, name), randomRules(rng), randomRules(rng))
	}
	for _, rules := range all {
		var again Rules
		for key, value := range rules.Settings() {
			if err := again.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		if err := rules.Validate(); err != nil || again != rules {
			t.Errorf("%+v came back as %+v (%v)", rules, again, err)
		}
	}
}

func TestSwitchesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ key, typed, want string }{
		{"decks", " INF ", "infinite"}, {"das", "No", "false"}, {"soft17", "HIT", "hit"}, {"natural", "Ace Jack", "ace-jack"},
		{"penetration", "0,8", "0.8"}, {"penetration", "50%", "0.5"}, {"charlie", "off", "0"},
		{"blackjack_pays", "1.2", "6:5"}, {"blackjack_pays", "7 to 5", "1.4"}, {"blackjack_pays", "2/1", "2"},
	} {
		rules := rulesOf(t, "vegas")
		if err := rules.Set(c.key, c.typed); err != nil || rules.Settings()[c.key] != c.want {
			t.Errorf("%s=%q: got %s (%v), want %s", c.key, c.typed, rules.Settings()[c.key], err, c.want)
		}
	}
}

func TestBadSwitchesAreNamedAndChangeNothing(t *testing.T) {
	for _, setting := range strings.Fields(`decks=0 decks=900 tens=0 penetration=0.95 penetration=NaN soft17=maybe double=8-11 das=2
		max_hands=5 blackjack_pays=4:3 blackjack_pays=3:0 blackjack_pays=-1 card_limit=2 charlie=8 surender=late`) {
		key, value, _ := strings.Cut(setting, "=")
		rules := rulesOf(t, "vegas")
		if err := rules.Set(key, value); err == nil || !strings.Contains(err.Error(), key) || rules != rulesOf(t, "vegas") {
			t.Errorf("%s: got %v", setting, err)
		}
	}
	rules := rulesOf(t, "vegas")
	rules.Double = "ANY"
	if _, err := NewGame(rules, 1, nil); err == nil || !strings.Contains(err.Error(), "double") {
		t.Errorf("a value set past Set: got %v", err)
	}
}

func FuzzSet(f *testing.F) {
	f.Add("blackjack_pays", "3:2")
	f.Add("penetration", "75%")
	f.Fuzz(func(t *testing.T, key, value string) {
		rules := rulesOf(t, "vegas")
		_ = rules.Set(key, value)
		if err := rules.Validate(); err != nil {
			t.Errorf("%s=%q left invalid rules: %v", key, value, err)
		}
	})
}
