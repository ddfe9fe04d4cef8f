package riichi

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

// Apply brings the view up to date with the seat's next event, and ignores
// anything in it that the seat should not have been told. It refuses, changing
// nothing, an event that contradicts the tiles that the seat holds or has seen.
// It does not judge whether other seats played legally.
func (v *View) Apply(e Event) error {
	if !v.fits(&e) {
		return message.Refuse("refusals/referee.impossible_event", "event", e.Kind.String())
	}
	told := e.SeenBy(v.Seat)
	v.apply(&told)
	return nil
}

// apply trusts the event, which must be as the seat is told it.
func (v *View) apply(e *Event) {
	if (v.Phase == Claiming || v.Phase == Robbing) && e.Kind != Won && e.Kind != DoraShown {
		v.letPass()
	}
	player := &v.Players[e.Seat]
	switch e.Kind {
	case Dealt:
		v.deal(e.Deal)
	case Drew:
		v.draw(e)
	case Discarded:
		v.discard(e)
	case Called:
		v.call(e)
	case KanAdded:
		meld := &player.Melds[player.ponOf(e.Tile.Kind())]
		meld.Meld, meld.Added = e.Meld, true
		v.show(e.Seat, e.Tile)
		v.madeKan(e.Seat)
		v.Phase, v.Tile = Robbing, e.Tile
	case KanConcealed:
		player.Melds = append(player.Melds, PlacedMeld{Meld: e.Meld, From: e.Seat})
		v.show(e.Seat, e.Meld.Tiles()...)
		v.madeKan(e.Seat)
	case DoraShown:
		v.Indicators = append(v.Indicators, e.Tile)
		v.unseen[e.Tile]--
	case RiichiDeclared:
		player.Riichi, player.doubleRiichi = Declaring, v.isFirstTurn(e.Seat)
	case RiichiAccepted:
		player.Riichi, player.ippatsu = InRiichi, true
		v.Scores[e.Seat] -= RiichiDeposit
		v.Sticks++
	case Won:
		v.settle(e.Win.Deltas)
		v.Sticks = 0
	case HandDrawn:
		v.settle(e.Draw.Deltas)
	case GameEnded:
		v.Phase, v.Scores, v.Sticks = Over, e.Final.Scores, 0
	}
}

func (v *View) deal(deal *Deal) {
	*v = View{
		Rules: v.Rules, Seat: v.Seat, Standing: deal.Standing, Phase: Drawing, Turn: deal.Round.Dealer(), TilesLeft: liveTiles,
		Indicators: append(v.Indicators[:0], deal.Indicator), Players: v.Players, unseen: v.Rules.supply(),
	}
	if v.Rules.Length == SoloAlone {
		v.Turn, v.TilesLeft = 0, aloneDraws
	}
	for seat := range v.Players {
		p := &v.Players[seat]
		*p = Player{River: p.River[:0], Melds: p.Melds[:0]}
	}
	v.unseen[deal.Indicator]--
	for _, t := range deal.handOf(v.Seat) {
		v.held[t]++
		v.unseen[t]--
	}
	counts := v.Counts()
	v.shape.Set((*[tile.Kinds]uint8)(&counts))
	v.findWaits()
}

func (v *View) draw(e *Event) {
	if v.replacement {
		v.interrupt() // Only now does an added kan stand, since it could have been robbed.
	}
	if !v.replacement || v.Rules.Length != SoloAlone {
		v.TilesLeft--
	}
	v.Phase, v.Turn, v.Tile = Choosing, e.Seat, e.Tile
	if e.Seat == v.Seat {
		v.held[e.Tile]++
		v.unseen[e.Tile]--
		v.shape.Draw(uint8(e.Tile.Kind()))
	}
}

func (v *View) discard(e *Event) {
	player := &v.Players[e.Seat]
	player.River = append(player.River, RiverTile{Tile: e.Tile, Drawn: e.Drawn, Riichi: player.Riichi == Declaring})
	player.Discarded, player.ippatsu = player.Discarded.With(e.Tile.Kind()), false
	if player.Riichi != InRiichi {
		player.Passed = 0
	}
	v.show(e.Seat, e.Tile)
	if e.Seat == v.Seat && (v.Phase != Choosing || e.Tile != v.Tile) {
		v.findWaits()
	}
	v.Phase, v.Turn, v.Tile, v.replacement, v.swaps = Claiming, e.Seat, e.Tile, false, 0
}

// letPass notes that nobody won on the tile on offer.
func (v *View) letPass() {
	kind := v.Tile.Kind()
	for seat := nextSeat(v.Turn); seat != v.Turn; seat = nextSeat(seat) {
		v.Players[seat].Passed = v.Players[seat].Passed.With(kind)
	}
	v.Phase = Drawing
}

func (v *View) call(e *Event) {
	river := v.Players[e.From].River
	river[len(river)-1].Called = true
	player := &v.Players[e.Seat]
	player.Melds = append(player.Melds, PlacedMeld{Meld: e.Meld, From: e.From, Claimed: e.Tile})
	v.show(e.Seat, Action{Kind: Pon, Tile: e.Tile, Meld: e.Meld}.FromHand()...)
	v.interrupt()
	v.Phase, v.Turn, v.swaps = Discarding, e.Seat, swapsAfter(e.Meld, e.Tile.Kind())
	if e.Meld.Call() == tile.Kan {
		v.madeKan(e.Seat)
	}
}

func (v *View) madeKan(seat int) {
	v.kans++
	v.Phase, v.replacement = Drawing, true
	if seat == v.Seat {
		v.findWaits()
	}
}

// interrupt ends the first go-around and every ippatsu.
func (v *View) interrupt() {
	v.interrupted = true
	for seat := range v.Players {
		v.Players[seat].ippatsu = false
	}
}

// show moves tiles from a seat's concealed hand into sight.
func (v *View) show(seat int, tiles ...tile.Tile) {
	for _, t := range tiles {
		if seat == v.Seat {
			v.held[t]--
			v.shape.Discard(uint8(t.Kind()))
		} else {
			v.unseen[t]--
		}
	}
}

func (v *View) findWaits() { v.waits = waitsOf(&v.shape) }

func waitsOf(shape *distance.Hand) tile.Set {
	if shape.Len() == 0 || shape.Shanten() != 0 {
		return 0
	}
	return tile.Set(shape.Outlook().Effective)
}

func (v *View) settle(deltas [Seats]int) {
	for seat, delta := range deltas {
		v.Scores[seat] += delta
	}
	v.Phase = BetweenHands
}
