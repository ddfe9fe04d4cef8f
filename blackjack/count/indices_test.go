package count

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// shuffledGain is the twin of a curve. It shuffles real shoes, keeps those that deal
// one of the hands at the count, and averages what the solver says that yes gains over no.
func shuffledGain(rules blackjack.Rules, system System, hands []string, up blackjack.Card, yes, no blackjack.Action, count int) (gain float64) {
	const shoes = 300
	rng := rand.New(rand.NewPCG(3, 4))
	for kept := 0; kept < shoes; {
		hand := cardsOf(hands[rng.IntN(len(hands))])
		shown := append(blackjack.Hand{up}, hand...)
		rest := fullShoe(rules).plus(-1, shoeOf(shown)).cards()
		rng.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
		gone := rest[:rng.IntN(rules.ShoeSize()-rules.CutCard())]
		if system.Count(rules, system.Running(rules, slices.Concat(shown, gone)), len(rest)-len(gone)) == count {
			advice := must(solve.Advise(rules, solve.Position{Cards: hand, Up: up, Removed: gone}))
			gain, kept = gain+(valueOf(advice, yes)-valueOf(advice, no))/shoes, kept+1
		}
	}
	return gain
}

func TestIndicesAreWithinOneOfShuffledShoes(t *testing.T) {
	rules := rulesOf(t, "vegas decks=2 max_hands=1")
	for _, system := range []System{systemOf("hi-lo"), systemOf("ko")} {
		indices := must(Generate(rules, system))
		for _, c := range []struct {
			hands, up string // each hand as often as it is dealt
			yes, no   blackjack.Action
		}{
			{"T2 T2 T2 T2 93 84 75", "3", blackjack.Stand, blackjack.Hit},
			{"T5 T5 T5 T5 96 87", "T", blackjack.Stand, blackjack.Hit},
			{"T4 T4 T4 T4 95 86", "T", blackjack.Surrender, blackjack.Hit},
			{"TT T2 T5 T8 93 74", "A", blackjack.Insure, blackjack.Decline},
		} {
			hands, up := strings.Fields(c.hands), cardsOf(c.up)[0]
			_, used := indices.Explain(cardsOf(hands[0]), up, []blackjack.Action{c.yes, c.no}, 0)
			for _, count := range []int{used[0].Count - 2, used[0].Count + 1} {
				if gain := shuffledGain(rules, system, hands, up, c.yes, c.no, count); gain > 0 != used[0].Holds(count) {
					t.Errorf("%s has %+v, but at %d it gains %.4f", system.Name, used[0], count, gain)
				}
			}
		}
	}
}

func valueOf(advice solve.Advice, action blackjack.Action) float64 {
	for _, value := range append(advice.Values, solve.Value{Action: blackjack.Insure, EV: advice.Insurance}) {
		if value.Action == action {
			return value.EV
		}
	}
	return 0
}

func TestPlay(t *testing.T) {
	rules := rulesOf(t, "vegas decks=1 soft17=hit surrender=early")
	indices := must(Generate(rules, systemOf("hi-lo")))
	offer, insure := []blackjack.Action{blackjack.Surrender, blackjack.Decline}, []blackjack.Action{blackjack.Insure, blackjack.Decline}
	for _, c := range []struct {
		cards, up    string
		hands, count int
		allowed      []blackjack.Action
		want         blackjack.Action
	}{
		{"TT", "6", 1, 0, nil, blackjack.Stand}, {"TT", "6", 1, 9, nil, blackjack.Split}, {"TT", "6", 4, 99, nil, blackjack.Stand},
		{"55", "6", 1, 0, nil, blackjack.Double}, {"235", "6", 1, 0, nil, blackjack.Hit}, {"22", "9", 4, 0, nil, blackjack.Hit},
		{"A7", "6", 1, 0, nil, blackjack.Double}, {"A34", "6", 1, 0, nil, blackjack.Stand}, {"A56", "5", 1, -9, nil, blackjack.Hit},
		{"T6", "A", 1, 0, offer, blackjack.Surrender}, {"T9", "A", 1, 0, offer, blackjack.Decline}, {"AT", "A", 1, 0, offer, blackjack.Decline},
		{"T9", "A", 1, 0, insure, blackjack.Decline}, {"T9", "A", 1, 3, insure, blackjack.Insure},
	} {
		hand := cardsOf(c.cards)
		if c.allowed == nil {
			c.allowed = rules.Allowed(hand, c.hands)
		}
		if got := indices.Play(hand, cardsOf(c.up)[0], c.allowed, c.count); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestGenerateRepeatsUnderOddRules(t *testing.T) {
	for _, preset := range []string{"pocket", "five-card"} {
		rules, aceFive := rulesOf(t, preset+" decks=1"), systemOf("-1,0,0,0,1,0,0,0,0,0")
		first, again := must(Generate(rules, aceFive)), must(Generate(rules, aceFive))
		if len(first.List()) == 0 || !reflect.DeepEqual(first.List(), again.List()) {
			t.Errorf("%s: %v, then %v", preset, first.List(), again.List())
		}
	}
	if _, err := Generate(rulesOf(t, "endless"), systemOf("hi-lo")); causeOf(err) != "count.infinite" {
		t.Errorf("an infinite deck: %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	rules, hiLo := rulesOf(b, "vegas"), systemOf("hi-lo")
	for b.Loop() {
		must(Generate(rules, hiLo))
	}
}
