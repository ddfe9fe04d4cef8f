package sim

import (
	"math"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/message"
)

// A level is a whole count, offset so that it indexes a table. The outermost hold every count beyond.
const (
	levels    = 256
	flatLevel = levels / 2
)

// perDeckBits is the binary point of the factor that turns a running count into a true count.
const perDeckBits = 40

// counter is a counting player as tables. Running counts are in halves.
type counter struct {
	tags    [16]int64
	initial int64
	perDeck [room]int64 // by the number of unseen cards
	plays   [levels]*plays
	insures [levels]bool
	bets    [levels]float64
}

// newCounter tabulates a counter, who plays by the chart unless there are indices.
func newCounter(h *house, config Config, chart *plays) (*counter, error) {
	rules, system := h.rules, *config.System
	if err := checkCounter(config); err != nil {
		return nil, err
	}
	c := &counter{initial: int64(2 * system.Running(rules, nil))}
	for _, rank := range rules.Ranks() {
		c.tags[rank] = int64(2 * system.Tags[blackjack.NewCard(rank, blackjack.NoSuit).Value()-1])
	}
	for unseen := range c.perDeck {
		half := 0.5
		if system.Balanced(rules) {
			half = count.True(half, unseen)
		}
		c.perDeck[unseen] = int64(math.Round(math.Ldexp(half, perDeckBits)))
	}
	for level := range levels {
		c.plays[level], c.bets[level] = chart, float64(config.Ramp.Bet(level-flatLevel))
	}
	if config.Indices != nil {
		c.follow(h, config.Indices)
	}
	return c, nil
}

func checkCounter(config Config) error {
	if err := config.System.Check(config.Rules); err != nil {
		return err
	}
	counts := []int{int(config.System.Running(config.Rules, nil))}
	for _, step := range config.Ramp {
		counts = append(counts, step.Count)
	}
	if config.Indices != nil {
		for _, index := range config.Indices.List() {
			counts = append(counts, index.Count)
		}
	}
	for _, n := range counts {
		if n <= -flatLevel || n >= flatLevel {
			return message.Refuse("refusals/sim.far_count", "count", n, "most", flatLevel-1)
		}
	}
	if len(config.Ramp) == 0 {
		return nil
	}
	return config.Ramp.Validate()
}

// follow tabulates the play at each count at which some index changes it.
func (c *counter) follow(h *house, indices *count.Indices) {
	changes := [levels]bool{0: true}
	for _, index := range indices.List() {
		changes[index.Count+flatLevel] = true
	}
	insurance := []blackjack.Action{blackjack.Insure, blackjack.Decline}
	aceUp := blackjack.NewCard(blackjack.Ace, blackjack.NoSuit)
	var current *plays
	for level := range levels {
		choose := func(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action {
			return indices.Play(hand, up, allowed, level-flatLevel)
		}
		if changes[level] {
			current = h.tabulate(choose)
		}
		c.plays[level] = current
		c.insures[level] = h.rules.OffersInsurance(aceUp) && choose(nil, aceUp, insurance) == blackjack.Insure
	}
}

func levelOf(running, perDeck int64) int {
	// The nudge keeps a count that is exactly whole from being rounded to the level below.
	const nudge = 1 << (perDeckBits - 22)
	return int(uint8(min(max((running*perDeck+nudge)>>perDeckBits+flatLevel, 0), levels-1)))
}

// bet is the count between rounds, when every card dealt has been seen, and the bet that it calls for.
func (t *table) bet() (level int, bet float64) {
	if t.counter == nil {
		return flatLevel, 1
	}
	level = levelOf(t.running[t.at%room], t.perDeck[(t.at+1)%room])
	return level, t.counter.bets[level]
}

// level is the count at a place in a round, while the hole card is hidden.
func (t *table) level(at uint, hole uint8) int {
	return levelOf(t.running[at%room]-t.counter.tags[hole%16], t.perDeck[at%room])
}

// strategy is how the player plays at a place in a round.
func (t *table) strategy(at uint, hole uint8) *plays {
	if t.counter == nil {
		return t.mine
	}
	return t.counter.plays[t.level(at, hole)]
}

// count carries a running count over the cards readied from a place on.
func (t *table) count(from int, running int64) {
	if t.counter == nil {
		return
	}
	tags, cards := &t.counter.tags, t.shoe.cards[from:t.shoe.ready]
	after := t.running[from+1:][:len(cards)]
	for i, card := range cards {
		running += tags[card%16]
		after[i] = running
	}
}

func (t *table) resetDecksLeft() {
	if t.counter != nil {
		t.running[0] = t.counter.initial
		t.setDecksLeft(0, t.shoe.size)
	}
}

func (t *table) setDecksLeft(from, end int) {
	for at := from; at <= end; at++ {
		t.perDeck[at] = t.counter.perDeck[end-at+1]
	}
}

// recount starts again from the cards on the table, for a shoe refilled in mid-round at a place.
func (t *table) recount(from int) {
	if t.counter == nil {
		return
	}
	running := t.counter.initial
	for _, card := range t.shoe.cards[t.at:from] {
		running += t.counter.tags[card]
	}
	t.count(from, running)
	t.setDecksLeft(from+1, t.shoe.ready)
}
