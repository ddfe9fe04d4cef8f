package riichi

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

// Phase is what the table is waiting for.
type Phase uint8

// The phases. Those that name a seat mean View.Turn.
const (
	BetweenHands Phase = iota
	Drawing            // a tile is about to be drawn
	Choosing           // the seat has drawn, and discards, wins or makes a kan
	Discarding         // the seat has made a chi or a pon, and discards
	Claiming           // the others may claim the seat's discard
	Robbing            // the others may win on the tile that the seat added to a pon
	Over               // the game has ended
)

// View is all that one seat knows. It changes only through Apply.
type View struct {
	Rules Rules
	Seat  int
	Standing
	Phase      Phase
	Turn       int         // the seat that acted last, or is about to
	Tile       tile.Tile   // this seat's draw while it is Choosing; else the tile on offer or just called
	TilesLeft  int         // draws left in the wall
	Indicators []tile.Tile // of dora
	Players    [Seats]Player

	held        [tileVariety]uint8 // concealed, with red fives apart
	shape       distance.Hand      // the same tiles
	unseen      [tileVariety]uint8
	waits       tile.Set // as of the last time that the hand was not holding a draw
	swaps       tile.Set // what may not be discarded after the call just made
	kans        int
	replacement bool // the latest draw, or the next, is from the dead wall
	interrupted bool // there has been a call or a kan in this hand
}

// NewView returns a seat's view before the first deal. That of Nobody is an onlooker's, and has no hand.
func NewView(rules Rules, seat int) *View {
	return &View{Rules: rules, Seat: seat, Standing: Opening()}
}

// Clone returns a copy that shares no memory with v.
func (v *View) Clone() *View {
	clone := *v
	clone.Indicators = slices.Clone(v.Indicators)
	for seat := range clone.Players {
		p := &clone.Players[seat]
		p.River, p.Melds = slices.Clone(p.River), slices.Clone(p.Melds)
	}
	return &clone
}

// Me is this seat's own river, melds and riichi.
func (v *View) Me() *Player {
	if v.Seat == Nobody {
		return new(Player)
	}
	return &v.Players[v.Seat]
}

// Hand returns the concealed tiles, sorted, with the one just drawn among them.
func (v *View) Hand() []tile.Tile {
	hand := fill(make([]tile.Tile, 0, distance.MostTiles), v.held, nil)
	slices.SortFunc(hand, tile.Compare)
	return hand
}

// Counts returns the concealed tiles by kind.
func (v *View) Counts() tile.Counts { return byKind(&v.held) }

// Unseen returns the tiles that this seat has not seen, by kind.
func (v *View) Unseen() tile.Counts { return byKind(&v.unseen) }

// UnseenCopies is how many of exactly that tile, red or plain, this seat has not seen.
func (v *View) UnseenCopies(t tile.Tile) int { return int(v.unseen[t]) }

func byKind(copies *[tileVariety]uint8) tile.Counts {
	counts := tile.Counts(copies[:tile.Kinds])
	for red := tile.RedMan; red <= tile.RedSou; red++ {
		counts[red.Kind()] += copies[red]
	}
	return counts
}

// Shanten is how far the hand is from tenpai: 0 is tenpai and -1 complete.
func (v *View) Shanten() int { return v.shape.Shanten() }

// Waits is the kinds that complete the hand, leaving out a tile just drawn. It is empty unless the hand is tenpai.
func (v *View) Waits() tile.Set { return v.waits }

// Furiten is a reason that a tenpai hand may not ron.
type Furiten uint8

// The kinds of furiten.
const (
	NotFuriten       Furiten = iota
	DiscardFuriten           // a wait is in the seat's own river
	TemporaryFuriten         // a wait has gone by since the seat's last discard
	RiichiFuriten            // a wait has gone by since its riichi
)

// Furiten says whether the hand is furiten, and on account of which of its waits.
func (v *View) Furiten() (Furiten, tile.Set) {
	me := v.Me()
	switch discarded, passed := v.waits&me.Discarded, v.waits&me.Passed; {
	case discarded != 0:
		return DiscardFuriten, discarded
	case passed == 0:
		return NotFuriten, 0
	case me.Riichi == InRiichi:
		return RiichiFuriten, passed
	default:
		return TemporaryFuriten, passed
	}
}

// isFirstTurn reports whether a seat has yet to discard, in a hand with no call so far.
func (v *View) isFirstTurn(seat int) bool { return !v.interrupted && len(v.Players[seat].River) == 0 }

// kansAbort reports whether the next discard that passes ends the hand: there are four kans, and not all one seat's.
func (v *View) kansAbort() bool {
	return v.kans == maxKans && !slices.ContainsFunc(v.Players[:], func(p Player) bool { return p.kans() == maxKans })
}
