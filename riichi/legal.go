package riichi

import (
	"math/bits"
	"slices"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// Actions lists what the seat may do now, and nothing if it has no decision.
// Wins come first; a claim's list ends with Pass, and a turn's with its discards,
// the drawn tile last.
func (v *View) Actions() []Action { return v.appendActions(nil) }

func (v *View) appendActions(actions []Action) []Action {
	switch mine := v.Turn == v.Seat; {
	case mine && v.Phase == Choosing && v.Me().Riichi == Declaring:
		return v.appendDiscards(actions, Discard, v.tenpaiDiscards())
	case mine && v.Phase == Choosing:
		return v.appendTurn(actions)
	case mine && v.Phase == Discarding:
		return v.appendDiscards(actions, Discard, ^v.swaps)
	case !mine && (v.Phase == Claiming || v.Phase == Robbing):
		return v.appendClaims(actions)
	}
	return actions
}

func (v *View) appendTurn(actions []Action) []Action {
	me := v.Me()
	if v.waits.Has(v.Tile.Kind()) && v.hasYaku() {
		actions = append(actions, Action{Kind: Tsumo, Tile: v.Tile})
	}
	if v.isFirstTurn(v.Seat) && !v.Rules.Length.IsSolo() && (v.heldKinds()&tile.Orphans).Len() >= 9 {
		actions = append(actions, Action{Kind: NineTerminals})
	}
	if v.TilesLeft > 0 && v.kans < maxKans {
		actions = v.appendOwnKans(actions)
	}
	if me.Riichi == InRiichi {
		return append(actions, Action{Kind: Discard, Tile: v.Tile, Drawn: true})
	}
	if v.Shanten() <= 0 && v.riichiObstacle() == "" {
		actions = v.appendDiscards(actions, Riichi, v.tenpaiDiscards())
	}
	return v.appendDiscards(actions, Discard, ^tile.Set(0))
}

func (v *View) heldKinds() tile.Set { return tile.Set(v.shape.Tally().Held()) }

func (v *View) copies(kind tile.Kind) int {
	if red, ok := redOf(kind); ok {
		return int(v.held[kind] + v.held[red])
	}
	return int(v.held[kind])
}

// redOf returns the red tile of a five.
func redOf(kind tile.Kind) (tile.Tile, bool) {
	const fives = tile.Set(1<<4 | 1<<13 | 1<<22)
	return tile.RedMan + tile.Tile(kind/9), fives.Has(kind)
}

// appendDiscards offers each different tile of the allowed kinds from the hand, and then the drawn tile.
func (v *View) appendDiscards(actions []Action, as ActionKind, allowed tile.Set) []Action {
	hasDrawn := v.Phase == Choosing
	offer := func(t tile.Tile) {
		if n := v.held[t]; n > 1 || n == 1 && (!hasDrawn || t != v.Tile) {
			actions = append(actions, Action{Kind: as, Tile: t})
		}
	}
	for rest := uint64(v.heldKinds() & allowed); rest != 0; rest &= rest - 1 {
		kind := tile.Kind(bits.TrailingZeros64(rest))
		if red, ok := redOf(kind); ok {
			offer(red)
		}
		offer(kind.Tile())
	}
	if hasDrawn && allowed.Has(v.Tile.Kind()) {
		actions = append(actions, Action{Kind: as, Tile: v.Tile, Drawn: true})
	}
	return actions
}

// tenpaiDiscards is the kinds whose discard leaves the hand tenpai.
func (v *View) tenpaiDiscards() (kinds tile.Set) {
	for kind := range v.heldKinds().All() {
		shape := v.shape
		if shape.Discard(uint8(kind)); shape.Shanten() == 0 {
			kinds = kinds.With(kind)
		}
	}
	return kinds
}

// riichiObstacle is the ID of the refusal that bars riichi on a tenpai hand, or "".
func (v *View) riichiObstacle() string {
	switch {
	case !v.Me().IsClosed():
		return "refusals/referee.riichi_open"
	case v.Scores[v.Seat] < RiichiDeposit:
		return "refusals/referee.riichi_points"
	case v.TilesLeft < Seats && (v.Rules.Length != SoloAlone || v.TilesLeft == 0):
		return "refusals/referee.riichi_late"
	}
	return ""
}

func (v *View) appendOwnKans(actions []Action) []Action {
	me := v.Me()
	for rest := uint64(v.heldKinds()); rest != 0; rest &= rest - 1 {
		kind := tile.Kind(bits.TrailingZeros64(rest))
		if v.copies(kind) == tile.Copies && (me.Riichi == NoRiichi || v.keepsWaits(kind)) {
			actions = append(actions, Action{Kind: ConcealedKan, Meld: meld(tile.Ankan, v.tilesOf(kind)...)})
		}
	}
	for _, pon := range me.Melds {
		if pon.Call() == tile.Pon && v.copies(pon.First()) > 0 {
			added := v.tilesOf(pon.First())[0]
			actions = append(actions, Action{Kind: AddedKan, Tile: added, Meld: meld(tile.Kan, append(pon.Tiles(), added)...)})
		}
	}
	return actions
}

// keepsWaits reports whether a hand in riichi may make a kan of this kind: with the drawn tile, and leaving its waits as they are.
func (v *View) keepsWaits(kind tile.Kind) bool {
	shape := v.shape
	for range tile.Copies {
		shape.Discard(uint8(kind))
	}
	return kind == v.Tile.Kind() && waitsOf(&shape) == v.waits
}

// tilesOf lists the concealed tiles of a kind, a red one first.
func (v *View) tilesOf(kind tile.Kind) []tile.Tile {
	tiles := make([]tile.Tile, 0, tile.Copies)
	if red, ok := redOf(kind); ok && v.held[red] > 0 {
		tiles = append(tiles, red)
	}
	for range v.held[kind] {
		tiles = append(tiles, kind.Tile())
	}
	return tiles
}

// meld makes a meld of tiles that are known to form one.
func meld(call tile.Call, tiles ...tile.Tile) tile.Meld {
	m, _ := tile.NewMeld(call, tiles...)
	return m
}

func (v *View) hasYaku() bool {
	hand := v.WinningHand()
	return score.HasYaku(&hand, v.Rules.Scoring)
}

// WinningHand is the hand as it would be scored if the seat won now: on its own
// draw, or on the tile on offer. It has no ura indicators, which no seat can know.
func (v *View) WinningHand() score.Hand {
	me := v.Me()
	hand := score.Hand{
		Concealed: v.Counts(), Reds: [3]uint8(v.held[tile.RedMan:]), Win: v.Tile, Tsumo: v.Turn == v.Seat,
		Seat: v.Round.SeatWind(v.Seat), Round: v.Round.Wind(), Dora: slices.Clone(v.Indicators),
	}
	for _, placed := range me.Melds {
		hand.Melds = append(hand.Melds, placed.Meld)
	}
	if !hand.Tsumo {
		hand.Add(v.Tile)
	}
	flag := func(flag score.Flags, holds bool) {
		if holds {
			hand.Flags |= flag
		}
	}
	blessed := hand.Tsumo && v.isFirstTurn(v.Seat)
	flag(score.FlagRiichi, me.Riichi == InRiichi && !me.doubleRiichi)
	flag(score.FlagDoubleRiichi, me.Riichi == InRiichi && me.doubleRiichi)
	flag(score.FlagIppatsu, me.ippatsu)
	flag(score.FlagRinshan, hand.Tsumo && v.replacement)
	flag(score.FlagChankan, v.Phase == Robbing)
	flag(score.FlagHaitei, hand.Tsumo && v.TilesLeft == 0 && !v.replacement)
	flag(score.FlagHoutei, v.Phase == Claiming && v.TilesLeft == 0)
	flag(score.FlagTenhou, blessed && hand.Seat == tile.East)
	flag(score.FlagChiihou, blessed && hand.Seat != tile.East)
	return hand
}
