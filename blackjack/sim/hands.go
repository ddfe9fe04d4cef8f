package sim

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// state stands for all the hands that play and settle alike.
type state = uint8

const (
	noCards state = iota
	givenUp       // a surrendered hand
)

// ending is how a hand stands at the showdown: its total, or one of these.
type ending = uint8

const (
	bust ending = 22 + iota
	natural
	charlie
	surrendered
	endings = 32
)

// handStates follows one side's hand card by card. A rank of 0 is no card, and
// neither it nor any card for a finished hand changes the state.
type handStates struct {
	next     [256][16]state
	twice    [256][256]state // two cards at once, as shoe.pair packs them
	ending   [256]ending
	cards    [256]uint8 // how many are held, for the dealer
	finished [256]bool
	examples []blackjack.Hand
}

// likeness is all that matters about a hand.
type likeness struct {
	ending     ending
	soft, pair bool
	cards      int
	only       blackjack.Card // of a hand of one card
}

func endingOf(rules blackjack.Rules, hand blackjack.Hand) ending {
	if rules.IsNatural(hand) {
		return natural
	}
	total, _ := hand.Total()
	return min(ending(total), bust)
}

func (h *handStates) forPlayer(rules blackjack.Rules) {
	h.explore(func(hand blackjack.Hand) (likeness, bool) {
		like := likeness{ending: endingOf(rules, hand), pair: hand.IsPair(), cards: len(hand)}
		if len(hand) == rules.Charlie && like.ending != bust {
			like.ending = charlie
		}
		if rules.Charlie == 0 && rules.CardLimit == 0 {
			like.cards = min(like.cards, 3)
		}
		return like, rules.Check(blackjack.Stand, hand, 1) != nil
	})
}

func (h *handStates) forDealer(rules blackjack.Rules) {
	h.explore(func(hand blackjack.Hand) (likeness, bool) {
		total, soft := hand.Total()
		stands := total > 17 || total == 17 && (!soft || !rules.HitSoft17) || len(hand) == rules.CardLimit
		return likeness{ending: endingOf(rules, hand), cards: len(hand)}, stands
	})
}

// explore finds every state, given what sets a hand apart and whether it is finished.
func (h *handStates) explore(describe func(blackjack.Hand) (like likeness, finished bool)) {
	h.examples = []blackjack.Hand{noCards: nil, givenUp: nil}
	h.ending[givenUp], h.finished[givenUp] = surrendered, true
	known := map[likeness]state{}
	find := func(hand blackjack.Hand) state {
		like, finished := describe(hand)
		if len(hand) == 1 {
			like.only, finished = hand[0], false
		}
		if _, soft := hand.Total(); !finished {
			like.soft = soft
		}
		s, ok := known[like]
		if !ok {
			s = state(len(h.examples))
			known[like], h.examples = s, append(h.examples, hand)
			h.ending[s], h.cards[s], h.finished[s] = like.ending, uint8(len(hand)), finished
		}
		return s
	}
	for s := 0; s < len(h.examples); s++ {
		for rank := range blackjack.King + 1 {
			h.next[s][rank] = state(s)
			if rank > 0 && !h.finished[s] {
				h.next[s][rank] = find(append(slices.Clone(h.examples[s]), blackjack.NewCard(rank, blackjack.NoSuit)))
			}
		}
	}
	for s := range h.examples {
		for pair := range 256 {
			h.twice[s][pair] = h.next[h.next[s][pair>>4]][pair&15]
		}
	}
}
