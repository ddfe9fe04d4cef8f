package sim

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// move is an action. Standing and doubling equal the cards that they take.
type move = uint8

const (
	stand move = iota
	double
	hit
	split
	surrender
)

// spot is where a hand finds itself, which decides what it may do.
type spot = uint8

const (
	firstHand  spot = iota
	earlyOffer      // asked to surrender before the peek
	splitHand
	splitHandFull // the seat holds as many hands as it may
	splitAce
	splitAceFull
	spots
)

// plays is a strategy at one count: a move by spot, up card and state.
type plays [spots][16][256]move

// chooser picks among the allowed actions, as solve.Chart.Play does.
type chooser func(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action

// tabulate asks about every decision that the rules can pose.
func (h *house) tabulate(choose chooser) *plays {
	moves := map[blackjack.Action]move{blackjack.Double: double, blackjack.Hit: hit, blackjack.Split: split, blackjack.Surrender: surrender}
	table, ranks := new(plays), h.rules.Ranks()
	for where := range spots {
		for s, example := range h.player.examples {
			hand, legal := h.pose(where, example)
			for _, up := range ranks {
				if allowed := h.offer(where, up, legal); len(allowed) > 0 {
					table[where][up][s] = moves[choose(hand, blackjack.NewCard(up, blackjack.NoSuit), allowed)]
				}
			}
		}
	}
	return table
}

// pose puts a hand in a spot, and lists what the rules let it do there.
func (h *house) pose(where spot, example blackjack.Hand) (blackjack.Hand, []blackjack.Action) {
	// The rules know a split ace by its coming first.
	hand, hands := slices.Sorted(slices.Values(example)), 1
	if where < splitAce {
		slices.Reverse(hand)
	}
	switch where {
	case splitHand, splitAce:
		hands = 2
	case splitHandFull, splitAceFull:
		hands = max(2, h.rules.MaxHands)
	}
	return hand, h.rules.Allowed(hand, hands)
}

// offer narrows the legal actions for an up card against which surrender is a question of its own.
func (h *house) offer(where spot, up blackjack.Rank, legal []blackjack.Action) []blackjack.Action {
	asked := h.earlyOffer[up] && slices.Contains(legal, blackjack.Surrender)
	switch {
	case where == earlyOffer && asked:
		return []blackjack.Action{blackjack.Surrender, blackjack.Decline}
	case where == earlyOffer:
		return nil
	case asked:
		return slices.DeleteFunc(slices.Clone(legal), func(a blackjack.Action) bool { return a == blackjack.Surrender })
	}
	return legal
}
