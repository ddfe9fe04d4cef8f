package threat

import (
	"math"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Turn is the outlook for one of our draws, given that the hand has lasted until the go-around before it.
type Turn struct {
	// Ends is the chance that another seat wins in that go-around, by tsumo or
	// off a third seat, and Pays is our mean payment if one does.
	Ends, Pays float64
	// Risk and Loss are the chance of dealing in and the expected points lost by
	// discarding a draw that is not genbutsu against the Chief opponent.
	Risk, Loss float64
	// Unsafe is the chance that the draw is such a tile. Risk times Unsafe is
	// the risk of discarding whatever is drawn, as a hand in riichi does.
	Unsafe float64
}

// Chief is the opponent with the most points expected from tenpai now, or riichi.Nobody in a solo game.
func (t *Table) Chief() int {
	chief, most := riichi.Nobody, 0.0
	for seat := range t.Opponents {
		if o := &t.Opponents[seat]; o.Tenpai*o.Points > most {
			chief, most = seat, o.Tenpai*o.Points
		}
	}
	return chief
}

// Forecast fills one Turn for each of our coming draws, the next one first. It
// returns each opponent's chance of tenpai if the wall runs out.
func (t *Table) Forecast(turns []Turn) (tenpaiAtEnd [riichi.Seats]float64) {
	clear(turns)
	if t.length.IsSolo() {
		return tenpaiAtEnd
	}
	for seat := range t.Opponents {
		if seat != t.seat {
			t.forecastSeat(seat, turns)
			tenpaiAtEnd[seat] = t.TenpaiLater(seat, AtEnd)
		}
	}
	chief := t.Chief()
	for i := range turns {
		var unsafe Tells
		t.UnsafeTells(chief, i+1, &unsafe)
		turn := &turns[i]
		turn.Pays /= turn.Ends
		turn.Unsafe = max(logistic(unsafe.Sum), turn.Risk)
		turn.Risk /= turn.Unsafe
		turn.Loss /= turn.Unsafe
	}
	return tenpaiAtEnd
}

// forecastSeat adds one opponent's part, with Pays and Risk not yet divided by their conditions.
func (t *Table) forecastSeat(seat int, turns []Turn) {
	share, tileValue, honba := t.tsumoShare(seat), t.meanTileValue(seat), float64(HonbaPoints*t.honba)
	for i := range turns {
		var wins, hits, value, paid Tells
		ahead, turn := i+1, &turns[i]
		tenpai := t.TenpaiLater(seat, ahead)
		t.WinTells(seat, ahead, tenpai, &wins)
		t.HitTells(seat, ahead, tenpai, &hits)
		t.HandValueTells(seat, ahead, &value)
		t.PaymentTells(seat, ahead, &paid)
		ends, risk := tenpai*logistic(wins.Sum), tenpai*logistic(hits.Sum)
		cost := t.points(seat, value.Sum+tileValue) + honba
		turn.Ends += ends
		turn.Pays += ends * paid.Sum * share * cost
		turn.Risk += risk
		turn.Loss += risk * cost
	}
}

// AtEnd stands for a number of go-arounds ahead, and means when the wall has run out.
const AtEnd = -1

// TenpaiLater is the chance that an opponent is tenpai so many go-arounds ahead, if the hand lasts.
func (t *Table) TenpaiLater(seat, ahead int) float64 {
	var tells Tells
	if !t.LaterTells(seat, ahead, &tells) {
		return 1
	}
	return logistic(tells.Sum)
}

// newShare is the share of a seat's tenpai so many go-arounds ahead that it has yet to reach.
func (t *Table) newShare(seat, ahead int) float64 {
	if ahead == 0 {
		return 0
	}
	return max(0, 1-t.Opponents[seat].Tenpai/t.TenpaiLater(seat, ahead))
}

// LaterTells sums to the log-odds of TenpaiLater. It reports false, adding nothing, for a seat in riichi.
func (t *Table) LaterTells(seat, ahead int, tells *Tells) bool {
	r, w := &t.rivers[seat], &t.model.Later
	if r.stance == Riichi {
		return false
	}
	span := float64(ahead)
	if ahead == AtEnd {
		span = float64(t.tilesLeft) / riichi.Seats
		tells.add(&w.AtEnd[r.stance], 1)
	}
	// What is known now fades, and gives way to what is usual on that turn.
	fresh := 3 / (3 + span)
	tells.add(&w.Now, fresh*logit(t.Opponents[seat].Tenpai))
	tells.add(&w.Fresh[r.stance], fresh)
	tells.add(&w.Usual[r.stance], 1-fresh)
	tells.add(&w.Turn, (1-fresh)*lateness(float64(r.discards)+span))
	if threatened, _ := t.riichiAgainst(seat); threatened {
		tells.add(&w.UnderRiichi, 1-fresh)
	}
	return true
}

// WinTells sums to the log-odds of an opponent's win, not off us, in a coming
// go-around, for each unit of its chance of tenpai then.
func (t *Table) WinTells(seat, ahead int, tenpai float64, tells *Tells) {
	t.prospectTells(&t.model.Win, seat, ahead, tenpai, tells)
}

// HitTells sums to the log-odds that an opponent would ron a coming draw of
// ours, for each unit of its chance of tenpai then.
func (t *Table) HitTells(seat, ahead int, tenpai float64, tells *Tells) {
	t.prospectTells(&t.model.Hit, seat, ahead, tenpai, tells)
}

func (t *Table) prospectTells(w *ProspectWeights, seat, ahead int, tenpai float64, tells *Tells) {
	r := &t.rivers[seat]
	tells.add(&w.Base[r.stance], 1)
	tells.add(&w.Turn, float64(r.discards+ahead)/10)
	tells.add(&w.Waited, min(1, t.Opponents[seat].Tenpai/tenpai)*float64(ahead)/10)
	if r.stance == Quiet {
		tells.add(&w.QuietAhead, float64(ahead)/10)
	}
}

// UnsafeTells sums to the log-odds that a coming draw is not genbutsu against a seat by then.
func (t *Table) UnsafeTells(seat, ahead int, tells *Tells) {
	r, w := &t.rivers[seat], &t.model.Unsafe
	known := r.own
	if r.stance == Riichi {
		known = r.safe
	}
	tells.add(&w.Base, 1)
	tells.add(&w.Now, t.shareOf(known))
	tells.add(&w.Ahead[r.stance], math.Sqrt(float64(ahead)))
}

// FullPayment is our part of a seat's ron value so many go-arounds ahead, were it shared as a tsumo is.
func (t *Table) FullPayment(seat, ahead int) float64 {
	return t.tsumoShare(seat) * (t.meanPoints(seat, ahead) + float64(HonbaPoints*t.honba))
}

func (t *Table) tsumoShare(seat int) float64 {
	switch t.dealer {
	case seat:
		return 1.0 / 3
	case t.seat:
		return 1.0 / 2
	default:
		return 1.0 / 4
	}
}

// PaymentTells sums to our mean payment for a win that is not off us, as a share of FullPayment.
func (t *Table) PaymentTells(seat, ahead int, tells *Tells) {
	w, stance := &t.model.Payment, t.rivers[seat].stance
	tells.add(&w.Base[stance], 1)
	if stance != Riichi {
		tells.add(&w.Ahead, float64(ahead)/10)
	}
}

// Offered is how many times as likely we are to see one unseen copy of k
// discarded by the others in a go-around as to draw it, while we are quiet or in riichi.
func (t *Table) Offered(k tile.Kind, inRiichi bool) float64 {
	switch t.length {
	case riichi.SoloAlone:
		return 0
	case riichi.SoloSilent:
		return riichi.Seats - 1
	default:
		var tells Tells
		t.OfferTells(k, inRiichi, &tells)
		return math.Exp(tells.Sum)
	}
}

// OfferTells sums to the log of Offered.
func (t *Table) OfferTells(k tile.Kind, inRiichi bool, tells *Tells) {
	w, me := &t.model.OfferQuiet, &t.rivers[t.seat]
	if inRiichi {
		w = &t.model.OfferRiichi
	}
	if k >= tile.East {
		tells.add(&w.Honour, 1)
		tells.when(&w.HonourLive, t.onTable(k) == 0)
	} else {
		tells.add(&w.Number[min(k.Number()-1, 9-k.Number(), 3)], 1)
		tells.when(&w.Suji, suji(me.own).Has(k))
		tells.add(&w.CopiesGone, float64(t.onTable(k)))
	}
	tells.when(&w.Dora, t.doraKinds.Has(k))
	for seat := range t.rivers {
		if r := &t.rivers[seat]; seat != t.seat && r.stance == Riichi {
			tells.when(&w.SafeAgainstRiichi, r.safe.Has(k))
			tells.when(&w.LiveAgainstRiichi, !r.safe.Has(k))
			return
		}
	}
}
