package sim

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
)

func randomRules(t *testing.T, random *rand.Rand) blackjack.Rules {
	t.Helper()
	rules := preset(t, "vegas")
	for _, s := range blackjack.Switches() {
		// Half of the switches keep their usual value, or few hands would live to split.
		if random.IntN(2) == 0 {
			continue
		}
		if err := rules.Set(s.Key, s.Values[random.IntN(len(s.Values))]); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

// whimsy is a strategy that reaches every corner of the rules: arbitrary, fond of splitting, but the same each time.
func whimsy(salt int) chooser {
	return func(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action {
		total, _ := hand.Total()
		whim := rand.NewPCG(uint64(salt), uint64(total<<16|int(up.Rank())<<8|len(allowed))).Uint64()
		for _, favourite := range []blackjack.Action{blackjack.Split, blackjack.Hit} {
			if whim >>= 8; whim%3 > 0 && slices.Contains(allowed, favourite) {
				return favourite
			}
		}
		return allowed[(whim>>8)%uint64(len(allowed))]
	}
}

// player is the slow, obvious twin of the simulated player.
type player struct {
	system *count.System
	ramp   count.Ramp
	choose func(count int) chooser
	theirs chooser
}

// count reads a view as a counter at a table would.
func (p player) count(view blackjack.View) int {
	if p.system == nil {
		return 0
	}
	unseen := view.Left
	if view.HoleDown {
		unseen++
	}
	return p.system.Count(view.Rules, p.system.Running(view.Rules, view.Seen()), unseen)
}

// referee deals a shoe with the fast loop, and then the same cards with blackjack.Game.
func referee(t *testing.T, fast *table, p player, stream uint64) (refilled bool) {
	t.Helper()
	type round struct {
		net, end, level int
		bet             float64
	}
	var rounds []round
	for fast.open(1, stream); !fast.spent(); {
		level, bet := fast.bet()
		rounds = append(rounds, round{fast.next(), int(fast.at), level, bet})
	}
	rules, seats := fast.house.rules, int(fast.others)+1
	game := stackedGame(t, rules, seats, &fast.shoe, int(fast.at))
	bets := slices.Repeat([]blackjack.Bet{{Stake: blackjack.Chip, Reserve: 100 * blackjack.Chip}}, seats)
	dealt := 0
	for i, want := range rounds {
		view := game.View()
		if i == 0 {
			view.Left = rules.ShoeSize()
		}
		if n := min(max(p.count(view), -flatLevel), flatLevel-1); n != want.level-flatLevel || float64(p.ramp.Bet(n)) != want.bet {
			t.Fatalf("%+v, round %d: bet %v at a count of %d, not %d at %d", rules, i, want.bet, want.level-flatLevel, p.ramp.Bet(n), n)
		}
		start, events := dealt, p.play(t, game, bets)
		view, dealt = game.View(), dealt+len(ranksDealt(events))
		if rules.Decks != blackjack.InfiniteDecks && dealt > rules.ShoeSize() {
			want.net, want.end = followRefill(t, fast, start, events)
			refilled = true
		}
		if net := int(view.Seats[seats-1].Net()); net != want.net || dealt != want.end {
			t.Fatalf("%+v, round %d: won %d by card %d, but the referee says %d by card %d\n%+v against %v",
				rules, i, want.net, want.end, net, dealt, view.Seats, view.Dealer)
		}
		if rules.Decks != blackjack.InfiniteDecks && (view.Left <= rules.CutCard() || dealt > rules.ShoeSize()) != (i == len(rounds)-1) {
			t.Fatalf("%+v: the shoe lasted %d rounds, and round %d leaves %d cards", rules, len(rounds), i, view.Left)
		}
	}
	return refilled
}

// ranksDealt lists a round's cards in the order that they left the shoe.
func ranksDealt(events []blackjack.Event) (ranks []uint8) {
	hole := 0
	for _, e := range events {
		switch e.Kind {
		case blackjack.CardDealt:
			ranks = append(ranks, uint8(e.Card.Rank()))
		case blackjack.HoleDealt:
			hole, ranks = len(ranks), append(ranks, 0)
		case blackjack.HoleRevealed:
			ranks[hole] = uint8(e.Card.Rank())
		}
	}
	return ranks
}

// followRefill deals again a round that emptied the shoe, since each side shuffled the discards in its own way.
func followRefill(t *testing.T, fast *table, start int, events []blackjack.Event) (net, end int) {
	t.Helper()
	s := &fast.shoe
	sorted := func(cards []uint8) []uint8 { return slices.Sorted(slices.Values(cards)) }
	if !slices.Equal(sorted(s.cards[:start]), sorted(s.cards[s.size:][:start])) {
		t.Fatalf("the shoe %v was refilled with %v", s.cards[:s.size], s.cards[s.size:s.ready])
	}
	copy(s.cards[start:], ranksDealt(events))
	fast.at, s.ready = uint(start), s.size
	for _, e := range events[slices.IndexFunc(events, func(e blackjack.Event) bool { return e.Kind == blackjack.BetPlaced }):] {
		if e.Kind == blackjack.Shuffled {
			s.ready += e.Cards
			fast.recount(s.ready - e.Cards)
		}
	}
	return fast.next(), int(fast.at)
}

func (p player) play(t *testing.T, game *blackjack.Game, bets []blackjack.Bet) (all []blackjack.Event) {
	t.Helper()
	for events, err := game.Deal(bets...); ; {
		if err != nil {
			t.Fatal(err)
		}
		view := game.View()
		if all = append(all, events...); view.Turn == nil {
			return all
		}
		seat, choose := view.Turn.Seat, p.theirs
		if seat == len(bets)-1 {
			choose = p.choose(p.count(view))
		}
		action := choose(view.Seats[seat].Hands[view.Turn.Hand].Cards, view.Dealer[0], view.Actions(seat))
		if view.Phase == blackjack.Insuring && p.system == nil {
			action = blackjack.Decline
		}
		events, err = game.Act(seat, action)
	}
}

// stackedGame is a game that will deal the first cards of this shoe.
func stackedGame(t *testing.T, rules blackjack.Rules, seats int, s *shoe, used int) *blackjack.Game {
	t.Helper()
	if s.size > 0 {
		used = min(used, s.size)
	}
	var cards blackjack.Hand
	var copies [16]blackjack.Suit
	for _, rank := range s.cards[:used] {
		cards = append(cards, blackjack.NewCard(blackjack.Rank(rank), blackjack.Spades+copies[rank]%4))
		copies[rank]++
	}
	game, err := blackjack.NewGame(rules, seats, rand.NewPCG(1, 1))
	if err == nil {
		err = game.Stack(cards)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestSettlesShoesAsTheRefereeDoes(t *testing.T) {
	random, refills := rand.New(rand.NewPCG(7, 7)), 0
	for i := range 200 {
		rules := randomRules(t, random)
		if i%5 == 0 {
			rules.Decks, rules.Penetration = 1, 0.9
		}
		h, mine := newHouse(rules), whimsy(2*i)
		p := player{choose: func(int) chooser { return mine }, theirs: whimsy(2*i + 1)}
		fast := newTable(newGame(h, mine, p.theirs, max(0, random.IntN(12)-5)))
		for stream := range uint64(3) {
			if referee(t, fast, p, stream) {
				refills++
			}
		}
	}
	if refills < 10 {
		t.Errorf("only %d shoes ran out in mid-round", refills)
	}
}

func TestCountsAndPlaysAsACounterAtTheTableDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for i, name := range []string{"hi-lo", "ko", "halves"} {
		system := must(count.ParseSystem(name))(t)
		rules := randomRules(t, random)
		rules.Decks, rules.Penetration, rules.MaxHands = 1+i%2, 0.9, 2
		rules.HitSplitAces, rules.BothBustPush, rules.Charlie, rules.CardLimit = false, false, 0, 0 // These are slow to index.
		config := counting(t, rules, system, "-2:0,-1:1,2:3,4:8")
		config.Others = (2 + i) % 3 * 3
		p := player{system: &system, ramp: config.Ramp, theirs: basicStrategy(t, rules).Play, choose: func(n int) chooser {
			return func(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action {
				return config.Indices.Play(hand, up, allowed, n)
			}
		}}
		fast := newTable(simulator(t, config).game)
		for stream := range uint64(60) {
			referee(t, fast, p, stream)
		}
	}
}
