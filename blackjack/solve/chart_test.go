package solve_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

func chartOf(t *testing.T, rules blackjack.Rules) *solve.Chart {
	t.Helper()
	chart, err := solve.BasicStrategy(rules)
	if err != nil {
		t.Fatal(err)
	}
	return chart
}

func TestChartPlays(t *testing.T) {
	t.Parallel()
	// Each play is the hand, the up card, the action, and the actions allowed if they are not the usual ones.
	for name, plays := range map[string][]string{
		"vegas": {
			"T,2 3 hit", "T,2 4 stand", "6,5 T double", "6,3,2 T hit", "6,5 A hit", "A,7 6 double", "A,4,3 6 stand",
			"T,6 T surrender", "T,6 9 hit hit stand", "8,8 A split", "8,8 7 hit hit stand", "5,5 6 double", "K,Q 6 stand",
			"A,A 6 split stand split", "A,A 6 stand stand", "T,5,5 A stand", "A,K 6 stand", "T,T,5 6 stand",
			"T,6 A decline insure decline",
		},
		"vegas soft17=hit":      {"6,5 A double", "8,8 A surrender", "8,8 A split hit stand split", "T,7 A stand hit stand"},
		"vegas surrender=early": {"4,3 A surrender surrender decline", "4,3 A hit hit stand", "5,4 A decline surrender decline"},
		"vegas decks=1":         {"7,7 T stand hit stand", "5,3 6 double"},
		"european":              {"8,8 T hit", "A,A A hit", "6,5 T hit"},
		"pocket":                {"8,8 6 stand", "2,2 6 hit", "A,A 6 hit", "T,T 6 stand"},
		// Only a jack can hide a natural, so only a jack is worth an early surrender here.
		"vegas natural=ace-jack surrender=early": {"T,4 J surrender", "T,4 K hit", "T,4 T hit"},
	} {
		rules := rulesOf(t, name)
		chart := chartOf(t, rules)
		for _, play := range plays {
			words := strings.Fields(play)
			hand := cards(t, words[0])
			allowed := rules.Allowed(hand, 1)
			if len(words) > 3 {
				allowed = nil
				for _, word := range words[3:] {
					allowed = append(allowed, blackjack.Action(word))
				}
			}
			if got := chart.Play(hand, cards(t, words[1])[0], allowed); string(got) != words[2] {
				t.Errorf("%s: %s: got %s", name, play, got)
			}
		}
	}
}

// With replacement and no count of cards in the rules, a total is all that
// matters, so the chart must make the best play of every hand.
func TestChartIsExactForAnInfiniteDeck(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 10))
	for range 6 {
		rules := randomRules(t, random)
		rules.Decks, rules.CardLimit, rules.Charlie = blackjack.InfiniteDecks, 0, 0
		chart, ranks := chartOf(t, rules), rules.Ranks()
		deal := func() blackjack.Card { return blackjack.NewCard(ranks[random.IntN(len(ranks))], blackjack.Spades) }
		for range 100 {
			p := solve.Position{Cards: blackjack.Hand{deal(), deal(), deal()}[:2+random.IntN(2)], Up: deal()}
			allowed := rules.Allowed(p.Cards, 1)
			if len(allowed) == 0 {
				continue
			}
			advice, play := advise(t, rules, p), chart.Play(p.Cards, p.Up, allowed)
			if !slices.Contains(allowed, play) || !near(valueOf(t, advice, play), valueOf(t, advice, advice.Best)) {
				t.Fatalf("%+v\n%v against %v: the chart says %s, not %s", rules, p.Cards, p.Up, play, advice.Best)
			}
		}
	}
}
