package riichi

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// The flow of a hand. Each step either asks seats and returns, or runs on into the next.

func (g *Game) draw(seat int) {
	table, at := g.table(), drawsAt+g.drawn
	if table.replacement {
		at = replacementsAt + table.kans - 1
	} else {
		g.drawn++
	}
	g.emit(Event{Kind: Drew, Seat: seat, Tile: g.wall[at]})
	if g.isSilent(seat) {
		g.takeTurn(seat, Action{Kind: Discard, Tile: g.wall[at], Drawn: true})
	} else {
		g.ask(seat)
	}
}

// takeTurn plays the action of the seat whose turn it is. A concealed kan shows
// its indicator at once. Other kans show theirs with the next discard or kan,
// so a win on the replacement tile goes without it.
func (g *Game) takeTurn(seat int, action Action) {
	switch action.Kind {
	case Tsumo:
		g.win(seat)
	case NineTerminals:
		g.abort(AbortNineTerminals, seat)
	case ConcealedKan:
		g.emit(Event{Kind: KanConcealed, Seat: seat, Meld: action.Meld})
		g.owedDora++
		g.showDora()
		g.draw(seat)
	case AddedKan:
		g.emit(Event{Kind: KanAdded, Seat: seat, Tile: action.Tile, Meld: action.Meld})
		g.offer()
	default:
		g.showDora()
		if action.Kind == Riichi {
			g.emit(Event{Kind: RiichiDeclared, Seat: seat})
		}
		g.emit(Event{Kind: Discarded, Seat: seat, Tile: action.Tile, Drawn: action.Drawn})
		g.offer()
	}
}

func (g *Game) showDora() {
	for ; g.owedDora > 0; g.owedDora-- {
		g.emit(Event{Kind: DoraShown, Tile: g.wall[doraAt+len(g.table().Indicators)]})
	}
}

// offer asks the other seats about a discard, or about a tile added to a pon.
func (g *Game) offer() {
	g.claims = [Seats]Action{}
	from := g.table().Turn
	for seat := nextSeat(from); seat != from; seat = nextSeat(seat) {
		g.ask(seat)
	}
	if !g.isAsking() {
		g.resolveClaims()
	}
}

// resolveClaims gives the tile to a ron, else a pon or a kan, else a chi.
func (g *Game) resolveClaims() {
	table := g.table()
	from, caller := table.Turn, Nobody
	var winners []int
	for seat := nextSeat(from); seat != from; seat = nextSeat(seat) {
		switch g.claims[seat].Kind {
		case Ron:
			winners = append(winners, seat)
		case Chi, Pon, OpenKan:
			caller = seat // Only the first of these seats can chi, so a later one outranks it.
		}
	}
	switch {
	case len(winners) == 3:
		g.abort(AbortTripleRon, winners...)
	case len(winners) > 0:
		g.win(winners...)
	case table.Phase == Robbing:
		g.showDora()
		g.owedDora++
		g.draw(from)
	default:
		if table.Players[from].Riichi == Declaring {
			g.emit(Event{Kind: RiichiAccepted, Seat: from})
		}
		if caller != Nobody {
			g.call(caller, from)
		} else {
			g.passTurn(from)
		}
	}
}

func (g *Game) call(seat, from int) {
	claim := g.claims[seat]
	g.emit(Event{Kind: Called, Seat: seat, From: from, Tile: claim.Tile, Meld: claim.Meld})
	if claim.Kind == OpenKan {
		g.owedDora++
		g.draw(seat)
	} else {
		g.ask(seat)
	}
}

// passTurn follows a discard that nobody took.
func (g *Game) passTurn(from int) {
	table, solo := g.table(), g.rules.Length.IsSolo()
	players := &table.Players
	switch {
	case !solo && g.areFourWinds():
		g.abort(AbortFourWinds)
	case players[from].Riichi == InRiichi && !slices.ContainsFunc(players[:], func(p Player) bool { return p.Riichi != InRiichi }):
		g.abort(AbortFourRiichi, 0, 1, 2, 3)
	case table.kansAbort():
		g.abort(AbortFourKans)
	case table.TilesLeft == 0:
		g.exhaust()
	case g.rules.Length == SoloAlone:
		g.draw(from)
	default:
		g.draw(nextSeat(from))
	}
}

// areFourWinds reports whether the hand has begun with four discards of one wind.
func (g *Game) areFourWinds() bool {
	table := g.table()
	if g.drawn != Seats || table.interrupted {
		return false
	}
	wind := table.Tile.Kind()
	discarded := table.Players[0].Discarded | table.Players[1].Discarded | table.Players[2].Discarded | table.Players[3].Discarded
	return discarded.Len() == 1 && wind >= tile.East && wind <= tile.North
}
