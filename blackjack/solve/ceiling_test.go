package solve

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/blackjack"
)

// A shoe with no points has no drift, so its search takes none of the shortcuts that rest on one.
func TestCeilingsChangeNoValue(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		rules, _ := blackjack.Preset("vegas")
		rules.Decks, rules.Tens = 1+random.IntN(8), 1+random.IntN(4)
		rules.Peek, rules.HitSoft17 = random.IntN(2) == 0, random.IntN(2) == 0
		rules.Natural = []blackjack.NaturalRule{blackjack.NaturalAceTen, blackjack.NaturalAceJack, blackjack.NaturalNone}[random.IntN(3)]
		from := newShoe(rules, nil)
		for k := range kind(values) {
			for range random.IntN(from.count[k]) {
				from = from.without(handOf(k))
			}
		}
		up := kind(random.IntN(values))
		quick, slow := newSearch(rules, from, up, &memory{}), newSearch(rules, from, up, &memory{})
		slow.points = 0
		want := slow.round(func(o opening) float64 {
			best := slow.stand(o.hand)
			for _, action := range rules.Allowed(o.cards, 1) {
				best = max(best, slow.value(action, o.hand, 1))
			}
			return best
		})
		if got := bestRound(quick); !(math.Abs(got-want) < 1e-13) {
			t.Errorf("%+v\nfrom %v against %v: %v with ceilings, %v without", rules, from.count, up.card(), got, want)
		}
	}
}
