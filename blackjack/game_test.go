package blackjack

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func randomRules(rng *rand.Rand) Rules {
	var rules Rules
	for _, s := range Switches() {
		if err := rules.Set(s.Key, s.Values[rng.IntN(len(s.Values))]); err != nil {
			panic(err)
		}
	}
	return rules
}

// step makes one random legal move, or deals to some of the seats.
func step(t *testing.T, game *Game, rng *rand.Rand) []Event {
	t.Helper()
	var events []Event
	var err error
	if view := game.View(); view.Turn != nil {
		actions := view.Actions(view.Turn.Seat)
		events, err = game.Act(view.Turn.Seat, actions[rng.IntN(len(actions))])
	} else {
		bets := make([]Bet, len(view.Seats))
		for i := range bets {
			bets[i] = Bet{Stake: Money(rng.IntN(8)) * Chip, Reserve: Money(rng.IntN(40)) * Chip}
		}
		bets[rng.IntN(len(bets))].Stake += Chip
		events, err = game.Deal(bets...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return events
}

func eachRandomGame(t *testing.T, check func(game *Game, rng *rand.Rand)) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		game, err := NewGame(randomRules(rng), 1+rng.IntN(MaxSeats), rand.NewPCG(seed, 1))
		if err != nil {
			t.Fatal(err)
		}
		if check(game, rng); t.Failed() {
			t.Fatalf("seed %d, rules %v", seed, game.view.Rules.Settings())
		}
	}
}

func TestCardsAreConserved(t *testing.T) {
	eachRandomGame(t, func(game *Game, rng *rand.Rand) {
		rules := game.view.Rules
		full := slices.Sorted(slices.Values(slices.Repeat(game.shoe.deck, rules.Decks)))
		opened := false // a round has used up every card, and a new deck was opened
		for range 100 {
			for _, event := range step(t, game, rng) {
				opened = opened && event.Phase != Dealing || event.Kind == Shuffled && game.refilled && len(game.view.onTable()) >= len(full)-1
			}
			all := slices.Concat(game.shoe.cards, game.view.Seen())
			if game.view.HoleDown {
				all = append(all, game.hole)
			}
			slices.Sort(all)
			if rules.Decks != InfiniteDecks && !opened && (!slices.Equal(all, full) || game.view.Left != len(game.shoe.cards)) {
				t.Errorf("%d cards, %d of them said to be left, for a shoe of %d", len(all), game.view.Left, len(full))
				return
			}
		}
	})
}

func TestMoneyIsConserved(t *testing.T) {
	eachRandomGame(t, func(game *Game, rng *rand.Rand) {
		brought, paid := map[int]Money{}, map[int]Money{}
		for range 100 {
			for _, event := range step(t, game, rng) {
				switch {
				case event.Phase == Dealing:
					clear(brought)
					clear(paid)
				case event.Kind == BetPlaced:
					brought[event.Seat] = event.Amount + event.Reserve
				case event.Kind == HandSettled || event.Kind == InsuranceSettled:
					paid[event.Seat] += event.Amount
				}
			}
			for index, seat := range game.view.Seats {
				staked := seat.Insurance
				for _, hand := range seat.Hands {
					staked += hand.Stake
					if (hand.Outcome != "") != (game.view.Phase == Settled) {
						t.Errorf("outcome %q in phase %s", hand.Outcome, game.view.Phase)
					}
				}
				if seat.Reserve < 0 || staked+seat.Reserve != brought[index] || seat.Net() != paid[index] || seat.Net() < -staked {
					t.Errorf("seat %+v brought %v and was paid %v", seat, brought[index], paid[index])
					return
				}
			}
		}
	})
}

func TestEventsRebuildTheViewAndOnlyListedActionsAreTaken(t *testing.T) {
	eachRandomGame(t, func(game *Game, rng *rand.Rand) {
		view := NewView(game.view.Rules, len(game.view.Seats))
		for range 30 {
			for _, event := range step(t, game, rng) {
				view.Apply(event)
			}
			for seat := -1; seat <= len(view.Seats); seat++ {
				for _, action := range append(Actions(), "fold") {
					if slices.Contains(view.Actions(seat), action) {
						continue
					}
					if _, err := game.Act(seat, action); err == nil {
						t.Errorf("seat %d took %s, which was not listed", seat, action)
					}
				}
			}
			if !reflect.DeepEqual(view.Clone(), game.View()) {
				t.Errorf("rebuilt %+v, want %+v", view, game.View())
				return
			}
		}
	})
}

// Two games that differ only in the hole card and the order of the undealt
// cards must say the same things, until one of those cards is shown.
func TestNoHiddenCardReachesASeat(t *testing.T) {
	compared := 0
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rules, seats := randomRules(rng), 1+rng.IntN(3)
		rules.Decks = 1 + rng.IntN(maxDecks)
		one, _ := NewGame(rules, seats, rand.NewPCG(seed, 1))
		other, _ := NewGame(rules, seats, rand.NewPCG(seed, 1))
		hole, last := 2*seats+1, len(other.shoe.cards)-1
		hidden := other.shoe.cards
		hidden[hole], hidden[last] = hidden[last], hidden[hole]
		slices.Reverse(hidden[min(hole+25, last):])

		var told [2][]Event
		for i, game := range []*Game{one, other} {
			moves := rand.New(rand.NewPCG(seed, 2))
			told[i], _ = game.Deal(slices.Repeat([]Bet{{Stake: 2 * Chip, Reserve: 4 * Chip}}, seats)...)
			for game.view.Turn != nil && rules.ShoeSize()-game.view.Left < 25 {
				told[i] = append(told[i], step(t, game, moves)...)
			}
			// The peek and the dealer's turn are where the hole card rightly has a say.
			if end := slices.IndexFunc(told[i], func(e Event) bool { return e.Phase == DealerPlays }); end >= 0 {
				told[i] = told[i][:end]
			}
		}
		shared := min(len(told[0]), len(told[1]))
		peekDiffers := rules.Peek && rules.IsNatural(Hand{one.view.Dealer[0], one.hole}) != rules.IsNatural(Hand{other.view.Dealer[0], other.hole})
		if !slices.Equal(told[0][:shared], told[1][:shared]) || len(told[0]) != len(told[1]) && !peekDiffers {
			t.Fatalf("seed %d:\n%v\n%v", seed, told[0], told[1])
		}
		if one.hole != other.hole {
			compared++
		}
	}
	if compared < 400 {
		t.Errorf("only %d games had different hole cards", compared)
	}
}
