package riichi

import "github.com/parlor/parlor/riichi/tile"

// fits reports whether an event from outside can be applied without corrupting the view.
func (v *View) fits(e *Event) bool {
	if !isSeat(v.Seat) && v.Seat != Nobody || !isSeat(e.Seat) || !isSeat(e.From) || int(e.Tile) >= tileVariety {
		return false
	}
	inHand := v.Phase != BetweenHands && v.Phase != Over
	mustDiscard := (v.Phase == Choosing || v.Phase == Discarding) && v.Turn == e.Seat
	player := &v.Players[e.Seat]
	switch e.Kind {
	case Dealt:
		return e.Deal != nil && v.fitsDeal(e.Deal)
	case Drew:
		ready := v.Phase == Drawing || v.Phase == Claiming || v.Phase == Robbing
		return ready && v.TilesLeft > 0 && (e.Seat != v.Seat || !e.Hidden && v.unseen[e.Tile] > 0)
	case Discarded:
		return mustDiscard && v.couldShow(e.Seat, e.Tile)
	case Called:
		fromHand := Action{Kind: Pon, Tile: e.Tile, Meld: e.Meld}.FromHand()
		onOffer := (v.Phase == Claiming || v.Phase == Drawing) && !v.replacement && v.Turn == e.From && v.Tile == e.Tile
		return onOffer && len(v.Players[e.From].River) > 0 && e.Seat != e.From && len(player.Melds) < 4 &&
			e.Meld.Call() != tile.Ankan && fromHand != nil && v.couldShow(e.Seat, fromHand...)
	case KanAdded:
		return mustDiscard && v.Phase == Choosing && player.ponOf(e.Tile.Kind()) >= 0 &&
			e.Meld.Call() == tile.Kan && e.Meld.First() == e.Tile.Kind() && v.couldShow(e.Seat, e.Tile)
	case KanConcealed:
		return mustDiscard && v.Phase == Choosing && len(player.Melds) < 4 &&
			e.Meld.Call() == tile.Ankan && v.couldShow(e.Seat, e.Meld.Tiles()...)
	case DoraShown:
		return inHand && len(v.Indicators) < indicators && v.unseen[e.Tile] > 0
	case RiichiDeclared:
		return mustDiscard && player.Riichi == NoRiichi
	case RiichiAccepted:
		return inHand && !mustDiscard && player.Riichi == Declaring
	case Won:
		return e.Win != nil
	case HandDrawn:
		return e.Draw != nil
	}
	return e.Kind == GameEnded && e.Final != nil
}

func isSeat(seat int) bool { return seat >= 0 && seat < Seats }

func (v *View) fitsDeal(deal *Deal) bool {
	copies, hand := v.Rules.supply(), deal.handOf(v.Seat)
	return deal.check() == nil && (len(hand) == handSize || v.Seat == Nobody) && take(&copies, hand) == nil && take(&copies, []tile.Tile{deal.Indicator}) == nil
}

// couldShow reports whether a seat could be holding these tiles.
func (v *View) couldShow(seat int, tiles ...tile.Tile) bool {
	copies := v.unseen
	if seat == v.Seat {
		copies = v.held
	}
	return take(&copies, tiles) == nil
}
