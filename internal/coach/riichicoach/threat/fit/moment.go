package main

import (
	"iter"
	"math/rand/v2"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// moment is a seat about to discard, with what the record knows and the seat does not.
type moment struct {
	seat      int
	discard   tile.Tile
	inRiichi  bool // or declaring it
	unseen    tile.Counts
	hands     [riichi.Seats]hidden
	offered   tile.Set // what the others discarded before the seat's next moment
	next      *moment  // the seat's next in this hand
	result    *result
	drawsLeft int
}

// hidden is the truth about an opponent.
type hidden struct {
	tenpai bool
	suit   tile.Suit // of its flush, if it is tenpai for one; else tile.Honours
	safe   tile.Set  // its genbutsu
	ron    tile.Set
	wins   []win // one for each of ron
}

type win struct {
	tile   tile.Tile
	points int
}

// result is how a hand ended.
type result struct {
	wins []riichi.Event
	draw *riichi.Draw
}

func newGame(rules riichi.Rules, events []riichi.Event, random *rand.Rand) game {
	g := game{rules: rules, events: events}
	var (
		latest  [riichi.Seats]*moment
		ippatsu [riichi.Seats]bool
		ending  *result
	)
	for i, views := range g.views() {
		switch e := events[i]; e.Kind {
		case riichi.Dealt:
			latest, ippatsu, ending = [riichi.Seats]*moment{}, [riichi.Seats]bool{}, &result{}
		case riichi.RiichiAccepted:
			ippatsu[e.Seat] = true
		case riichi.Called, riichi.KanAdded, riichi.KanConcealed:
			clear(ippatsu[:])
		case riichi.Won:
			ending.wins = append(ending.wins, e)
		case riichi.HandDrawn:
			ending.draw = e.Draw
		case riichi.Discarded:
			view := views[e.Seat]
			m := &moment{
				seat: e.Seat, discard: e.Tile, inRiichi: view.Me().Riichi != riichi.NoRiichi,
				unseen: view.Unseen(), result: ending, drawsLeft: view.TilesLeft / riichi.Seats,
			}
			for seat := range m.opponents() {
				m.hands[seat] = uncover(views[seat], ippatsu[seat], random)
				if before := latest[seat]; before != nil {
					before.offered = before.offered.With(e.Tile.Kind())
				}
			}
			if before := latest[e.Seat]; before != nil {
				before.next = m
			}
			latest[e.Seat], ippatsu[e.Seat] = m, false
			g.moments = append(g.moments, m)
		}
	}
	return g
}

// uncover scores a seat's waits from its own view. Ura dora, and whether a
// winning five is red, are drawn from the tiles that it has not seen.
func uncover(view *riichi.View, ippatsu bool, random *rand.Rand) hidden {
	me := view.Me()
	h := hidden{tenpai: view.Waits() != 0, suit: tile.Honours, safe: me.Discarded | me.Passed}
	if !h.tenpai {
		return h
	}
	hand := score.Hand{Seat: view.Round.SeatWind(view.Seat), Round: view.Round.Wind(), Dora: view.Indicators}
	tiles, unseen := view.Hand(), view.Unseen()
	hand.Add(tiles...)
	for _, meld := range me.Melds {
		hand.Melds, tiles = append(hand.Melds, meld.Meld), append(tiles, meld.First().Tile())
	}
	h.suit = flushSuit(tiles)
	if view.Waits()&h.safe != 0 {
		return h
	}
	if me.Riichi != riichi.NoRiichi {
		hand.Flags = score.FlagRiichi
		for range view.Indicators {
			hand.Ura = append(hand.Ura, anyOf(&unseen, random))
		}
	}
	if ippatsu {
		hand.Flags |= score.FlagIppatsu
	}
	for k := range view.Waits().All() {
		complete := hand
		complete.Win = k.Tile()
		if red := tile.RedMan + tile.Tile(k.Suit()); red.Kind() == k && red <= tile.RedSou && view.UnseenCopies(red) > 0 && random.IntN(int(unseen[k])) == 0 {
			complete.Win = red
		}
		complete.Add(complete.Win)
		if scored, _ := score.Unchecked(&complete, view.Rules.Scoring); scored.Points > 0 {
			h.ron, h.wins = h.ron.With(k), append(h.wins, win{complete.Win, scored.Points})
		}
	}
	return h
}

// flushSuit is the only numbered suit among the tiles, or else tile.Honours.
func flushSuit(tiles []tile.Tile) tile.Suit {
	found := tile.Honours
	for _, t := range tiles {
		if suit := t.Kind().Suit(); suit != tile.Honours && suit != found {
			if found != tile.Honours {
				return tile.Honours
			}
			found = suit
		}
	}
	return found
}

func anyOf(counts *tile.Counts, random *rand.Rand) tile.Tile {
	for {
		if k := random.IntN(tile.Kinds); random.IntN(tile.Copies) < int(counts[k]) {
			return tile.Tile(k)
		}
	}
}

func (m *moment) opponents() iter.Seq[int] {
	return func(yield func(int) bool) {
		for seat := range riichi.Seats {
			if seat != m.seat && !yield(seat) {
				return
			}
		}
	}
}

// later is the seat's moment so many go-arounds on, or nil if the hand ended first.
func (m *moment) later(ahead int) *moment {
	for ; m != nil && ahead > 0; ahead-- {
		m = m.next
	}
	return m
}

// winsAfter returns the wins that ended the hand before the seat's next moment.
// It reports false if the seat itself won, dealt in or saw the hand drawn, so
// that the go-around was not played out.
func (m *moment) winsAfter() (wins []riichi.Event, played bool) {
	if m.next != nil {
		return nil, true
	}
	for _, w := range m.result.wins {
		if w.From == m.seat || w.Seat == m.seat {
			return nil, w.Seat == w.From // Its own tsumo came after a whole go-around.
		}
	}
	return m.result.wins, m.result.draw == nil && len(m.result.wins) > 0
}

// shareOf is the share of the seat's unseen tiles that are of these kinds.
func (m *moment) shareOf(kinds tile.Set) float64 {
	const everything = tile.Set(1<<tile.Kinds - 1)
	return float64(kinds.Among(&m.unseen)) / float64(everything.Among(&m.unseen))
}

// exhausted returns who was tenpai when the wall ran out, or nil if it did not.
func (m *moment) exhausted() *[riichi.Seats]bool {
	if draw := m.result.draw; draw != nil && draw.Reason == riichi.Exhaustive {
		return &draw.Tenpai
	}
	return nil
}

// offers yields the kinds that the seat could be waiting on, each with the
// chance of drawing it. It yields none early in a hand, when few seats wait.
func (m *moment) offers(view *riichi.View) iter.Seq2[tile.Kind, float64] {
	const firstTurn = 6
	return func(yield func(tile.Kind, float64) bool) {
		me := view.Me()
		if _, played := m.winsAfter(); !played || len(me.River) < firstTurn {
			return
		}
		furiten := me.Discarded.With(m.discard.Kind())
		if me.Riichi == riichi.InRiichi {
			furiten |= me.Passed
		}
		for k := range tile.Kind(tile.Kinds) {
			if m.unseen[k] > 0 && !furiten.Has(k) && !yield(k, m.shareOf(tile.Set(0).With(k))) {
				return
			}
		}
	}
}
