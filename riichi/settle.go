package riichi

import (
	"slices"

	"github.com/parlor/parlor/riichi/score"
)

// manganBase is the base points that a nagashi mangan is paid as.
const manganBase = 2000

// notenPayment is what the seats that are not tenpai pay those that are, in all.
const notenPayment = 3000

// win pays the winners, nearest to the discarder first. That one takes the honba and the sticks.
func (g *Game) win(winners ...int) {
	table := g.table()
	from, honba, sticks := table.Turn, table.Honba, table.Sticks
	wins := make([]*Win, len(winners))
	for i, seat := range winners {
		win := &Win{Hand: g.views[seat].WinningHand(), Liable: table.Players[seat].liable()}
		if table.Players[seat].Riichi == InRiichi {
			win.Hand.Ura = slices.Clone(g.wall[uraAt:][:len(win.Hand.Dora)])
		}
		win.Result, _ = score.Unchecked(&win.Hand, g.rules.Scoring)
		win.Deltas = payments(table.Round.Dealer(), seat, from, win.Liable, win.Result.Base, honba)
		win.Deltas[seat] += sticks * RiichiDeposit
		wins[i], honba, sticks = win, 0, 0
	}
	for i, seat := range winners {
		g.emit(Event{Kind: Won, Seat: seat, From: from, Tile: wins[i].Hand.Win, Win: wins[i]})
	}
	g.endHand(ending{dealerStays: slices.Contains(winners, table.Round.Dealer())})
}

// payments shares out a win. A liable seat pays all of a tsumo or half of a ron, and the honba of either.
func payments(dealer, winner, from, liable, base, honba int) (deltas [Seats]int) {
	tsumo := winner == from
	pay := score.Pay(base, winner == dealer, tsumo, honba, 0)
	switch {
	case liable != Nobody && tsumo:
		deltas[liable] = -pay.Total
	case liable != Nobody:
		half := (pay.Total - pay.Honba) / 2
		deltas[from] = -half
		deltas[liable] -= half + pay.Honba
	case tsumo:
		deltas = [Seats]int{-pay.NonDealer, -pay.NonDealer, -pay.NonDealer, -pay.NonDealer}
		deltas[dealer] = -pay.Dealer
	default:
		deltas[from] = -pay.Discarder
	}
	deltas[winner] = pay.Total
	return deltas
}

// exhaust ends a hand whose wall has run out.
func (g *Game) exhaust() {
	table, solo := g.table(), g.rules.Length.IsSolo()
	dealer := table.Round.Dealer()
	draw, ready := &Draw{Reason: Exhaustive}, 0
	for seat := range Seats {
		if view := &g.views[seat]; view.waits != 0 && !g.isSilent(seat) {
			draw.Tenpai[seat], draw.Shown[seat] = true, view.Hand()
			ready++
		}
		if !solo && table.Players[seat].hasNagashi() {
			draw.Reason, draw.Nagashi[seat] = NagashiMangan, true
			for payer, delta := range payments(dealer, seat, seat, Nobody, manganBase, 0) {
				draw.Deltas[payer] += delta
			}
		}
	}
	if !solo && draw.Reason == Exhaustive && ready > 0 && ready < Seats {
		for seat, tenpai := range draw.Tenpai {
			if draw.Deltas[seat] = -notenPayment / (Seats - ready); tenpai {
				draw.Deltas[seat] = notenPayment / ready
			}
		}
	}
	g.emit(Event{Kind: HandDrawn, Draw: draw})
	g.endHand(ending{dealerStays: draw.Tenpai[dealer], drawn: true})
}

func (g *Game) abort(reason DrawReason, shown ...int) {
	draw := &Draw{Reason: reason}
	for _, seat := range shown {
		draw.Shown[seat] = g.views[seat].Hand()
	}
	g.emit(Event{Kind: HandDrawn, Draw: draw})
	g.endHand(ending{dealerStays: true, drawn: true, aborted: true})
}

func (g *Game) endHand(e ending) {
	standing := g.table().Standing
	var over bool
	if g.next, over = standing.next(g.rules.Length, e); over {
		g.emit(Event{Kind: GameEnded, Final: new(standing.Final())})
	}
}
