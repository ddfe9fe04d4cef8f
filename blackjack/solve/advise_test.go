package solve_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
)

// allBut lists the cards of one deck, less those in kept, which must be written with T for every ten.
func allBut(kept string) string {
	deck := strings.Repeat("A23456789TTTT", 4)
	for _, card := range strings.ReplaceAll(kept, ",", "") {
		deck = strings.Replace(deck, string(card), "", 1)
	}
	return deck
}

func TestValuesFollowTheAllowedActions(t *testing.T) {
	for _, c := range []struct {
		rules, hand string
		hands       int
		want        string
	}{
		{"vegas", "8,8", 0, "hit stand double split surrender"},
		{"vegas", "8,8", 2, "hit stand double split"},
		{"vegas das=false", "8,8", 4, "hit stand"},
		{"vegas", "A,5", 2, "stand"},
		{"vegas resplit_aces=true", "A,A", 2, "stand split"},
		{"vegas", "A,K", 0, "stand"},
		{"vegas", "7,7,7", 0, "stand"},
		{"five-card", "2,2,3,3,4", 0, "stand"},
	} {
		p := position(t, c.hand, "6", "")
		p.Hands = c.hands
		var got []string
		for _, v := range advise(t, rulesOf(t, c.rules), p).Values {
			got = append(got, string(v.Action))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

func TestSettledHands(t *testing.T) {
	const natural = 4.0 / 13
	for _, c := range []struct {
		rules, hand string
		action      blackjack.Action
		want        float64
	}{
		{"vegas", "A,K", blackjack.Stand, 1.5},
		{"european", "A,K", blackjack.Stand, 1.5 * (1 - natural)},
		{"european natural_tie=dealer", "A,K", blackjack.Stand, 1.5*(1-natural) - natural},
		{"five-card", "A,J", blackjack.Stand, 1},
		{"vegas charlie=5", "2,2,3,3,4", blackjack.Stand, 1},
		{"european charlie=5", "2,2,3,3,4", blackjack.Stand, 1 - 2*natural},
		{"vegas", "T,6", blackjack.Surrender, -0.5},
		{"european surrender=early", "T,6", blackjack.Surrender, -0.5},
		{"european surrender=late", "T,6", blackjack.Surrender, -0.5 - natural/2},
	} {
		advice := advise(t, rulesOf(t, c.rules+" decks=infinite"), position(t, c.hand, "A", ""))
		if got := valueOf(t, advice, c.action); !near(got, c.want) {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

func TestEarlySurrenderIsWeighedBeforeThePeek(t *testing.T) {
	p := position(t, "4,3", "A", "")
	early := advise(t, rulesOf(t, "vegas surrender=early"), p)
	hit := valueOf(t, early, blackjack.Hit)
	if early.Best != blackjack.Surrender || hit < -0.5 || !near(early.PlayOn, (1-early.Natural)*hit-early.Natural) {
		t.Errorf("early: %+v", early)
	}
	if late := advise(t, rulesOf(t, "vegas"), p); late.Best != blackjack.Hit {
		t.Errorf("late: %+v", late)
	}
}

func TestInsurance(t *testing.T) {
	rules := rulesOf(t, "single-deck")
	if got := advise(t, rules, position(t, "5,4", "A", "")).Insurance; !near(got, 0.5*(3*16.0/49-1)) {
		t.Errorf("under an ace: %v", got)
	}
	if got := advise(t, rules, position(t, "5,4", "T", "")).Insurance; got != 0 {
		t.Errorf("under a ten: %v", got)
	}
}

func TestAnyTenMayBeAJack(t *testing.T) {
	rules := rulesOf(t, "european decks=1 natural=ace-jack")
	stand := func(up string) float64 {
		return valueOf(t, advise(t, rules, position(t, "J,9,2", up, "Q,K,K")), blackjack.Stand)
	}
	// Three of the twelve tens that are left are jacks.
	if got, want := stand("T"), (3*stand("J")+9*stand("Q"))/12; !near(got, want) || near(stand("J"), stand("Q")) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := advise(t, rules, position(t, "T,9", "A", "T,T")).Natural; !near(got, 13.0/4/47) {
		t.Errorf("unnamed tens changed the share of jacks: %v", got)
	}
}

func TestCertainNatural(t *testing.T) {
	advice := advise(t, rulesOf(t, "vegas decks=1"), position(t, "8,8", "A", allBut("8,8,A,T,T,T")))
	wins := slices.ContainsFunc(advice.Values, func(v solve.Value) bool { return v.EV != -1 })
	if wins || advice.Dealer.Natural != 1 || advice.Insurance != 1 || advice.PlayOn != -1 {
		t.Errorf("%+v", advice)
	}
}

func TestHandsStandWhenTheShoeRunsOut(t *testing.T) {
	advice := advise(t, rulesOf(t, "single-deck"), position(t, "T,3", "6", allBut("T,3,6,5")))
	if advice.Dealer.Totals[11] != 1 || valueOf(t, advice, blackjack.Hit) != 1 || valueOf(t, advice, blackjack.Double) != 2 {
		t.Errorf("%+v", advice)
	}
}

func TestLongestHands(t *testing.T) {
	rules := rulesOf(t, "vegas decks=8 soft17=hit both_bust=push resplit_aces=true hit_split_aces=true")
	// Nothing but aces: every split hand and the dealer draw to a soft 18 or more.
	removed := strings.Repeat("23456789TTTT", 32)
	advice := advise(t, rules, position(t, "A,A", "A", removed))
	if advice.Dealer.Totals[18] < 1-1e-12 || math.IsNaN(valueOf(t, advice, blackjack.Split)) || !near(valueOf(t, advice, blackjack.Hit), 1) {
		t.Errorf("%+v", advice)
	}
	if got := advise(t, rules, position(t, strings.Repeat("A", 21), "2", "")); !near(got.Bust, 1) {
		t.Errorf("21 aces: %+v", got)
	}
}

func TestRefusals(t *testing.T) {
	splitThrice := position(t, "8,3", "6", "")
	splitThrice.Hands = 3
	for _, c := range []struct {
		rules string
		p     solve.Position
		want  string
	}{
		{"vegas", position(t, "T,T,5", "6", ""), "total of 25"},
		{"vegas", position(t, "T", "6", ""), "two cards"},
		{"vegas", solve.Position{Cards: cards(t, "T,6")}, "has no ?"},
		{"single-deck", position(t, "A,A,A", "A", "A"), "Too many A"},
		{"five-card", position(t, "2,2,2,2,2,2", "6", ""), "card_limit = 5"},
		{"vegas charlie=5", position(t, "2,2,2,2,2,2", "6", ""), "charlie = 5"},
		{"european", splitThrice, "max_hands = 2"},
		{"single-deck", position(t, "T,3", "6", allBut("T,3,6")), "empty"},
	} {
		if _, err := solve.Advise(rulesOf(t, c.rules), c.p); message.AsRefusal(err) == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v", c, err)
		}
	}
	if _, err := solve.Edge(rulesOf(t, "single-deck"), cards(t, allBut("T,3,6"))); err == nil || !strings.Contains(err.Error(), "only 3") {
		t.Errorf("three cards: got %v", err)
	}
	_, adviseErr := solve.Advise(blackjack.Rules{}, position(t, "T,6", "6", ""))
	_, edgeErr := solve.Edge(blackjack.Rules{}, nil)
	_, chartErr := solve.BasicStrategy(blackjack.Rules{})
	if adviseErr == nil || edgeErr == nil || chartErr == nil {
		t.Errorf("empty rules: got %v, %v, %v", adviseErr, edgeErr, chartErr)
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	rules, p := rulesOf(t, "vegas"), position(t, "8,8", "T", "")
	want := advise(t, rules, p)
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() {
			if got, err := solve.Advise(rules, p); err != nil || !slices.Equal(got.Values, want.Values) {
				t.Errorf("got %v, %v, want %v", got.Values, err, want.Values)
			}
		})
	}
	calls.Wait()
}
