package sim

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"github.com/parlor/parlor/blackjack"
)

const (
	// room holds the cards before the deepest cut and the longest round after it: 28 hands of 21 aces, and the dealer's.
	room = 1024
	// endlessCut is how many cards of infinite decks are drawn at a time.
	endlessCut = 256
)

// shoe is an order of ranks that is decided only as far as it is needed. Past
// ready it holds cards in no useful order, so a round may read on unchecked and
// then be dealt again if it went too far.
type shoe struct {
	cards [room]uint8
	ready int
	size  int // 0 with infinite decks
	cut   int // a round that ends here or beyond is the last
	deck  []uint8
	rng   rand.PCG
}

func newShoe(rules blackjack.Rules) shoe {
	s := shoe{size: rules.ShoeSize(), cut: max(1, rules.ShoeSize()-rules.CutCard())}
	if rules.Decks == blackjack.InfiniteDecks {
		s.cut = endlessCut
	}
	for range 4 {
		for _, rank := range rules.Ranks() {
			s.deck = append(s.deck, uint8(rank))
		}
	}
	return s
}

// open brings in new decks, and the stream of shuffles that the two numbers name.
func (s *shoe) open(seed, stream uint64) {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], stream)
	scrambled := rand.NewChaCha8(key)
	s.rng.Seed(scrambled.Uint64(), scrambled.Uint64())
	for at := 0; at < room; at += len(s.deck) {
		copy(s.cards[at:], s.deck)
	}
	s.ready = 0
}

func (s *shoe) card(at uint) uint8 { return s.cards[at%room] }

// pair packs two cards as an index of handStates.twice.
func (s *shoe) pair(first, second uint) uint8 { return s.card(first)<<4 | s.card(second) }

// decide fixes the order of the cards before end, or of all that the shoe has, by carrying on a Fisher-Yates shuffle.
func (s *shoe) decide(end int) {
	if s.size == 0 {
		s.drawEndless(end)
		return
	}
	at, size, cards := uint64(s.ready), uint64(s.size), &s.cards
	for stop := uint64(min(end, s.size-3)); at < stop; at += 4 {
		left := size - at
		word := s.rng.Uint64()
		a, rest := bits.Mul64(word, left)
		b, rest := bits.Mul64(rest, left-1)
		c, rest := bits.Mul64(rest, left-2)
		d, rest := bits.Mul64(rest, left-3)
		if rest < mostOutcomes && isSurplus(rest, left*(left-1)*(left-2)*(left-3)) {
			at -= 4
			continue
		}
		next := (*[4]uint8)(cards[at%room:])
		a, b, c, d = (at+a)%room, (at+b+1)%room, (at+c+2)%room, (at+d+3)%room
		next[0], cards[a] = cards[a], next[0]
		next[1], cards[b] = cards[b], next[1]
		next[2], cards[c] = cards[c], next[2]
		next[3], cards[d] = cards[d], next[3]
	}
	if s.ready = int(at); s.ready < min(end, s.size) {
		s.mix(cards[at:size])
		s.ready = s.size
	}
}

// mostOutcomes exceeds the ways to pick four cards of any shoe.
const mostOutcomes = 1 << 36

// isSurplus reports whether a random word must be thrown away, given what was
// left of it after it chose among so many outcomes. The other words divide
// evenly among the outcomes, so the choice has no bias at all.
func isSurplus(rest, outcomes uint64) bool { return rest < -outcomes%outcomes }

func (s *shoe) drawEndless(end int) {
	n := uint64(len(s.deck))
	for s.ready < min(end, room) {
		rest := s.rng.Uint64()
		for i := range 4 {
			var pick uint64
			pick, rest = bits.Mul64(rest, n)
			s.cards[s.ready+i] = s.deck[pick]
		}
		if rest >= mostOutcomes || !isSurplus(rest, n*n*n*n) {
			s.ready += 4
		}
	}
}

// extend readies more cards for the round that began at start, and reports
// whether they follow a shuffle. As at a table, an empty shoe is refilled from
// the discards, and after those from a new deck.
func (s *shoe) extend(start int) (refilled bool) {
	if s.size == 0 || s.ready < s.size {
		s.decide(s.ready + 8)
		return false
	}
	refill := s.deck
	if s.ready == s.size && start > 0 {
		refill = s.cards[:start]
	}
	added := s.cards[s.ready:][:copy(s.cards[s.ready:], refill)]
	s.mix(added)
	s.ready += len(added)
	return true
}

func (s *shoe) mix(cards []uint8) {
	rand.New(&s.rng).Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
}
