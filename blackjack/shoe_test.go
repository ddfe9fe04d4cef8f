package blackjack

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// chiSquare measures how far counts stray from all being equal.
func chiSquare[K comparable](counts map[K]int, cells int) float64 {
	total, squares := 0.0, 0.0
	for _, n := range counts {
		total, squares = total+float64(n), squares+float64(n)*float64(n)
	}
	return squares*float64(cells)/total - total
}

// The bounds below are passed by a fair shuffle 999 times in 1,000.

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	s := newShoe(rulesOf(t, "pocket"), rand.NewPCG(1, 1))
	orders := map[string]int{}
	for range 60_000 {
		s.shuffle(Hand{1, 2, 3, 4, 5})
		orders[s.cards.String()]++
	}
	if got := chiSquare(orders, 120); got > 172.4 {
		t.Errorf("chi-square is %.0f over 120 orders", got)
	}
}

func TestEveryCardIsEquallyLikelyInEveryPlace(t *testing.T) {
	s := newShoe(rulesOf(t, "pocket"), rand.NewPCG(2, 2))
	places := map[[2]int]int{}
	for range 5_000 {
		s.fill()
		for place, card := range s.cards {
			places[[2]int{place, int(card)}]++
		}
	}
	if got := chiSquare(places, 52*52); got > 2890 {
		t.Errorf("chi-square is %.0f over 52 cards in 52 places", got)
	}
}

func TestInfiniteDecksDrawWithReplacement(t *testing.T) {
	s := newShoe(rulesOf(t, "endless"), rand.NewPCG(3, 3))
	pairs := map[[2]Card]int{}
	for range 100_000 {
		pairs[[2]Card{s.draw(), s.draw()}]++
	}
	if got := chiSquare(pairs, 52*52); got > 2936 {
		t.Errorf("chi-square is %.0f over pairs of draws", got)
	}
}

func TestASeedFixesTheDealAndNoSeedDoesNot(t *testing.T) {
	top := func(source rand.Source) string {
		game, _ := NewGame(rulesOf(t, "vegas"), 1, source)
		return game.shoe.cards[:20].String()
	}
	if a, b := top(rand.NewPCG(7, 0)), top(rand.NewPCG(7, 0)); a != b {
		t.Errorf("one seed dealt %s and %s", a, b)
	}
	if a, b := top(nil), top(nil); a == b {
		t.Errorf("two unseeded games both dealt %s", a)
	}
}

func TestTheCutCardDecidesTheShuffle(t *testing.T) {
	for rules, want := range map[string]int{"vegas": 78, "single-deck": 21, "pocket": 52} {
		game, _ := NewGame(rulesOf(t, rules), 1, rand.NewPCG(4, 4))
		rng := rand.New(rand.NewPCG(5, 5))
		for range 500 {
			before := game.View()
			events := step(t, game, rng)
			if shuffled := events[1].Kind == Shuffled; before.Phase == Settled && shuffled != (before.Left <= want) {
				t.Fatalf("%s with %d cards left: shuffled is %v", rules, before.Left, shuffled)
			}
		}
	}
}

func TestAnEmptyShoeIsRefilledFromTheDiscards(t *testing.T) {
	game := play(t, "single-deck", "T,7,K,Q", "stand")
	game.shoe.cards, game.view.Left, game.view.Rules.Penetration = game.shoe.cards[:2], 2, 1
	events, _ := game.Deal(Bet{Stake: Chip})
	at := slices.IndexFunc(events, func(e Event) bool { return e.Kind == Shuffled })
	if at < 0 || events[at].Cards != 4 || !slices.Contains([]Rank{7, Ten, Queen, King}, events[at+1].Card.Rank()) {
		t.Errorf("events: %v", events)
	}
}

func TestAStackOutlastsTheShuffleAndCannotExceedTheShoe(t *testing.T) {
	game := play(t, "pocket", "T,7,K,Q 9♥,8,9,Q", "stand")
	if _, err := game.Deal(Bet{Stake: Chip}); err != nil || game.view.Seats[0].Hands[0].Cards[0] != NewCard(9, Hearts) {
		t.Errorf("the second round began with %v (%v)", game.view.Seats[0].Hands, err)
	}
	fresh, _ := NewGame(rulesOf(t, "pocket"), 1, nil)
	if err := fresh.Stack(cardsOf(t, "T,T,T,T,T,K,K,K,Ks")); err != nil {
		t.Errorf("T should take any ten-valued card: %v", err)
	}
	if err := fresh.Stack(cardsOf(t, "A,A,A,A,A")); err == nil {
		t.Error("five aces were stacked from one deck")
	}
}
