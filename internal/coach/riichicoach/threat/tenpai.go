package threat

import "github.com/parlor/parlor/riichi/tile"

func (t *Table) readFlush(seat int) {
	total, flush := 0.0, &t.Opponents[seat].Flush
	for suit := range flush {
		var tells Tells
		if t.FlushTells(seat, tile.Suit(suit), &tells) {
			flush[suit] = logistic(tells.Sum)
			total += flush[suit]
		}
	}
	for suit := range flush {
		flush[suit] /= max(1, total)
	}
}

// FlushTells sums to the log-odds that a tenpai hand is a flush in a suit. It
// reports false, adding nothing, if the melds rule that out.
func (t *Table) FlushTells(seat int, suit tile.Suit, tells *Tells) bool {
	r, w := &t.rivers[seat], &t.model.Flush
	if r.meldsBySuit[suit]+r.meldsBySuit[tile.Honours] < r.melds {
		return false
	}
	tells.add(&w.Base, 1)
	tells.when(&w.Open, r.stance == Open)
	tells.add(&w.SuitMelds, float64(r.meldsBySuit[suit]))
	tells.when(&w.GuestWind, r.melded&honours&^r.values != 0)
	tells.add(&w.EarlyOtherMiddles, r.oddness()-float64(r.earlyMiddles[suit]))
	tells.add(&w.EarlyOwnSuit, float64(r.earlyBySuit[suit]))
	tells.add(&w.EarlyHonours, float64(r.earlyBySuit[tile.Honours]))
	tells.add(&w.LateOwnSuit, float64(r.lateBySuit[suit]))
	tells.when(&w.LastOtherSuit, r.last&numbers&^wholeSuit(int(suit)) != 0)
	return true
}

// anyFlush is the chance of a flush in any suit, given tenpai.
func (o *Opponent) anyFlush() float64 {
	return o.Flush[tile.Man] + o.Flush[tile.Pin] + o.Flush[tile.Sou]
}

func (t *Table) readTenpai(seat int) {
	var tells Tells
	t.Opponents[seat].Tenpai = 1
	if t.TenpaiTells(seat, &tells) {
		t.Opponents[seat].Tenpai = logistic(tells.Sum)
	}
}

// TenpaiTells sums to the log-odds that a seat is tenpai. It reports false,
// adding nothing, if riichi or four melds make that certain.
func (t *Table) TenpaiTells(seat int, tells *Tells) bool {
	r, w, o := &t.rivers[seat], &t.model.Tenpai, &t.Opponents[seat]
	if r.stance == Riichi || r.melds == len(w.Calls) {
		return false
	}
	tells.add(&w.Calls[r.calls], 1)
	tells.add(&w.Turn[r.stance], lateness(float64(r.discards)))
	tells.add(&w.Opening[r.stance], float64(max(0, earlyDiscards-r.discards)))
	tells.add(&w.FromHand, float64(r.fromHand))
	tells.add(&w.MiddlesFromHand, float64(r.middlesFromHand))
	tells.add(&w.Streak[r.stance], float64(min(r.streak, 4)))
	tells.when(&w.LastMiddle, r.last&middles != 0)
	tells.when(&w.DoraDiscarded, r.doraDiscarded)
	tells.add(&w.Flush, o.anyFlush())
	for suit, chance := range o.Flush {
		if (r.late|r.last)&wholeSuit(suit) != 0 {
			tells.add(&w.FlushOverflow, chance)
		}
	}
	if threatened, safe := t.riichiAgainst(seat); threatened {
		tells.add(&w.UnderRiichi, 1)
		tells.when(&w.Folding, r.streak == 0 && r.latest&(safe|honours) != 0)
		tells.when(&w.Pushing, r.latest&numbers&^safe&^suji(safe) != 0)
	}
	return true
}

// lateness rises from 0 towards 1 with a seat's discards, fastest at first.
func lateness(discards float64) float64 { return discards / (discards + 8) }

// riichiAgainst reports whether another seat is in riichi, and the kinds that
// were safe against one such before this seat's latest discard, as near as the rivers tell.
func (t *Table) riichiAgainst(seat int) (threatened bool, safe tile.Set) {
	for other := range t.rivers {
		if r := &t.rivers[other]; other != seat && r.stance == Riichi {
			threatened = true
			safe |= r.own | r.safe&^t.rivers[seat].latest
		}
	}
	return threatened, safe
}
