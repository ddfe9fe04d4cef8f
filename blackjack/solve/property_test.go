package solve_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// randomRules sets every switch at random, on two to eight decks.
func randomRules(t *testing.T, random *rand.Rand) blackjack.Rules {
	t.Helper()
	rules := rulesOf(t, "vegas")
	for _, s := range blackjack.Switches() {
		value := s.Values[random.IntN(len(s.Values))]
		if (s.Key == "card_limit" || s.Key == "charlie") && random.IntN(2) == 0 {
			value = "0"
		}
		if err := rules.Set(s.Key, value); err != nil {
			t.Fatal(err)
		}
	}
	rules.Decks = 2 + random.IntN(7)
	return rules
}

// randomShoe keeps that many cards, of a few ranks so that the twin stays quick, and removes the others.
func randomShoe(rules blackjack.Rules, random *rand.Rand, size, ranks int) (kept blackjack.Hand, removed []blackjack.Card) {
	// The ten-valued cards are jacks and kings, since a Ten with no suit would be any of them.
	usable := append([]blackjack.Rank{1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9}, blackjack.Jack, blackjack.Jack, blackjack.Jack)
	if rules.Tens > 1 {
		usable = append(usable, blackjack.King, blackjack.King)
	}
	chosen := map[blackjack.Rank]bool{}
	for len(chosen) < ranks {
		chosen[usable[random.IntN(len(usable))]] = true
	}
	var all blackjack.Hand
	for _, rank := range rules.Ranks() {
		for i := range 4 * rules.Decks {
			all = append(all, blackjack.NewCard(rank, blackjack.Spades+blackjack.Suit(i%4)))
		}
	}
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	for _, card := range all {
		if chosen[card.Rank()] && len(kept) < size {
			kept = append(kept, card)
		} else {
			removed = append(removed, card)
		}
	}
	return kept, removed
}

func pileOf(cards []blackjack.Card) (p pile) {
	for _, card := range cards {
		p[card.Rank()]++
	}
	return p
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-10 }

// seesJacks reports whether the twin's split hands would play by the jacks that they hold, which the solver's do not.
func seesJacks(rules blackjack.Rules, up blackjack.Card) bool {
	return rules.Natural == blackjack.NaturalAceJack && up.Rank() == blackjack.Ace && rules.Tens > 1
}

func TestAdviseMatchesTheTwin(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		rules := randomRules(t, random)
		kept, removed := randomShoe(rules, random, 5+random.IntN(20), 2+random.IntN(4))
		held := 2 + random.IntN(2)*random.IntN(2)
		p := solve.Position{Up: kept[0], Cards: kept[1 : 1+held], Removed: removed}
		if total, _ := p.Cards.Total(); total > 21 {
			continue
		}
		advice, w := advise(t, rules, p), newTwin(rules, p.Up, pileOf(kept[1:]))
		expect := func(name string, got, want float64) {
			if !near(got, want) {
				t.Fatalf("%+v\n%v against %v from %v: %s is %v, want %v", rules, p.Cards, p.Up, kept[1+held:], name, got, want)
			}
		}
		expect("natural", advice.Natural, pileOf(kept[1+held:]).mean(rules, func(hole blackjack.Card, _ pile) float64 {
			return share(w.isNatural(hole))
		}))
		if rules.IsNatural(p.Cards) {
			expect("playing on", advice.PlayOn, w.opening(p.Cards))
			continue
		}
		if rules.Peek && advice.Natural == 1 {
			continue
		}
		for _, v := range advice.Values {
			if v.Action != blackjack.Split {
				expect(string(v.Action), v.EV, w.value(v.Action, p.Cards, 1))
			}
		}
		bust, _ := w.overHoles(p.Cards, func(_ blackjack.Card, rest pile) float64 {
			return rest.mean(rules, func(card blackjack.Card, _ pile) float64 {
				total, _ := with(p.Cards, card).Total()
				return share(total > 21)
			})
		})
		expect("the chance to bust", advice.Bust, bust)
		for total, got := range advice.Dealer.Totals {
			want, _ := w.overHoles(p.Cards, func(hole blackjack.Card, rest pile) float64 {
				return share(!w.isNatural(hole)) * w.dealer(hole, rest)[total]
			})
			expect("a dealer total", got, want)
		}
	}
}

func share(happens bool) float64 {
	if happens {
		return 1
	}
	return 0
}

func TestSplitsMatchTheTwin(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for compared := 0; compared < 60; {
		rules := randomRules(t, random)
		rules.MaxHands = 2 + random.IntN(3)
		kept, removed := randomShoe(rules, random, 22+random.IntN(12), 2+random.IntN(2))
		p := solve.Position{Up: kept[0], Cards: kept[1:3], Removed: removed, Hands: 1 + random.IntN(2)*random.IntN(3)}
		if rules.Check(blackjack.Split, p.Cards, p.Hands) != nil || seesJacks(rules, p.Up) {
			continue
		}
		w := newTwin(rules, p.Up, pileOf(kept[1:]))
		want := w.value(blackjack.Split, p.Cards, p.Hands)
		if w.ranOut || w.gaveUp() {
			continue
		}
		compared++
		if got := valueOf(t, advise(t, rules, p), blackjack.Split); !near(got, want) {
			t.Fatalf("%+v\n%v of %d hands against %v from %v: got %v, want %v", rules, p.Cards, p.Hands, p.Up, kept[3:], got, want)
		}
	}
}

// twinEdge is the twin's return for a round off these cards; void if they are too few for a split, or too many.
func twinEdge(rules blackjack.Rules, kept blackjack.Hand) (edge float64, void bool) {
	edge = pileOf(kept).mean(rules, func(up blackjack.Card, unseen pile) float64 {
		w := newTwin(rules, up, unseen)
		defer func() { void = void || w.ranOut && w.tables > 0 || w.gaveUp() }()
		return unseen.mean(rules, func(first blackjack.Card, rest pile) float64 {
			return rest.mean(rules, func(second blackjack.Card, _ pile) float64 { return w.opening(blackjack.Hand{first, second}) })
		})
	})
	return edge, void
}

func TestANaturalStandsEvenWhereDoublingPaysMore(t *testing.T) {
	t.Parallel()
	rules, kept := rulesOf(t, "single-deck blackjack_pays=6:5 max_hands=1"), cards(t, "A,A,6,6,6,J,J,J,J,K,K,K,K")
	removed := cards(t, "A,A,6"+strings.Repeat(",2,3,4,5,7,8,9,T,Q", 4))
	six, natural := kept[2], cards(t, "A,K")
	if doubled := newTwin(rules, six, pileOf(kept).less(rules, six)).value(blackjack.Double, natural, 1); doubled <= rules.BlackjackPays {
		t.Fatalf("doubling a natural is worth only %v in this shoe", doubled)
	}
	want, void := twinEdge(rules, kept)
	if got, err := solve.Edge(rules, removed); err != nil || void || !near(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

func TestEdgeMatchesTheTwin(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	for compared := 0; compared < 60; {
		rules := randomRules(t, random)
		rules.MaxHands = min(rules.MaxHands, 1+random.IntN(2))
		if rules.Natural == blackjack.NaturalAceJack {
			rules.MaxHands = 1
		}
		kept, removed := randomShoe(rules, random, 6+random.IntN(20), 3)
		want, void := twinEdge(rules, kept)
		if void {
			continue
		}
		compared++
		if got, err := solve.Edge(rules, removed); err != nil || !near(got, want) {
			t.Fatalf("%+v\nfrom %v: got %v, %v, want %v", rules, kept, got, err, want)
		}
	}
}

func TestInfiniteDeckMatchesTheTwin(t *testing.T) {
	t.Parallel()
	full := pile{1: 1, 1, 1, 1, 1, 1, 1, 1, 1, blackjack.Jack: 1, blackjack.King: 1}
	for _, c := range []struct{ rules, hand, up string }{
		{"vegas max_hands=2 both_bust=push card_limit=3 double=none", "K,K", "8"},
		{"vegas resplit_aces=true max_hands=3 card_limit=3", "A,A", "K"},
		{"european natural=ace-jack card_limit=3", "K,J", "A"},
		{"five-card charlie=5", "7,2,3", "J"},
	} {
		rules, p := rulesOf(t, c.rules+" decks=infinite tens=2"), position(t, c.hand, c.up, "")
		w := newTwin(rules, p.Up, full)
		w.patience = math.MaxInt
		for _, v := range advise(t, rules, p).Values {
			if want := w.value(v.Action, p.Cards, 1); !near(v.EV, want) {
				t.Errorf("%v: got %v, want %v", c, v, want)
			}
		}
	}
}

func TestTinyShoesGiveSoundValues(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	for range 600 {
		rules := randomRules(t, random)
		kept, removed := randomShoe(rules, random, 4+random.IntN(14), 1+random.IntN(4))
		if edge, err := solve.Edge(rules, removed); err != nil || !(edge >= -1-1e-9 && edge <= 8) {
			t.Fatalf("%+v\nfrom %v: edge %v, %v", rules, kept, edge, err)
		}
		advice := advise(t, rules, solve.Position{Up: kept[0], Cards: kept[1:3], Removed: removed})
		whole := advice.Dealer.Natural + advice.Dealer.Bust
		for _, chance := range advice.Dealer.Totals {
			whole += chance
		}
		wild := slices.ContainsFunc(advice.Values, func(v solve.Value) bool { return !(math.Abs(v.EV) <= 8+1e-9) })
		if wild || !near(whole, 1) || !(advice.Bust >= 0 && advice.Bust <= 1) || math.IsNaN(advice.PlayOn) {
			t.Fatalf("%+v\nfrom %v: %+v", rules, kept, advice)
		}
	}
}
