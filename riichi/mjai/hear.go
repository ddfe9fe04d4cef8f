package mjai

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/mjainames"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// Event returns the event that a message tells of, and false for one that tells
// of none, such as start_game or end_kyoku. Scores and sticks that the message
// leaves out come from the standing before it, which is a View's. A win has only
// its ura indicators, han, fu, points, liable seat and payments.
func (m *Message) Event(before riichi.Standing) (riichi.Event, bool, error) {
	f := fields{Message: m}
	var e riichi.Event
	switch m.Type {
	case "start_kyoku":
		e = riichi.Event{Kind: riichi.Dealt, Deal: f.deal(before)}
	case "tsumo":
		e = riichi.Event{Kind: riichi.Drew, Seat: f.actor(), Hidden: m.Pai == hidden}
		if !e.Hidden {
			e.Tile = f.pai()
		}
	case "dahai":
		e = riichi.Event{Kind: riichi.Discarded, Seat: f.actor(), Tile: f.pai(), Drawn: f.isDrawn()}
	case "chi", "pon", "daiminkan":
		e = riichi.Event{Kind: riichi.Called, Seat: f.actor(), From: f.seat("target", m.Target), Tile: f.pai(), Meld: f.meld()}
	case "kakan":
		e = riichi.Event{Kind: riichi.KanAdded, Seat: f.actor(), Tile: f.pai(), Meld: f.meld()}
	case "ankan":
		e = riichi.Event{Kind: riichi.KanConcealed, Seat: f.actor(), Meld: f.meld()}
	case "dora":
		e = riichi.Event{Kind: riichi.DoraShown, Tile: f.tile("dora_marker", m.DoraMarker)}
	case "reach":
		e = riichi.Event{Kind: riichi.RiichiDeclared, Seat: f.actor()}
	case "reach_accepted":
		e = riichi.Event{Kind: riichi.RiichiAccepted, Seat: f.actor()}
	case "hora":
		e = riichi.Event{Kind: riichi.Won, Seat: f.actor(), From: f.seat("target", m.Target), Win: f.win(before)}
		if m.Pai != "" {
			e.Tile = f.pai()
		}
	case "ryukyoku":
		e = riichi.Event{Kind: riichi.HandDrawn, Draw: f.draw(before)}
	case "end_game":
		if len(m.Scores) > 0 {
			before = riichi.Standing{Scores: f.points("scores", m.Scores, before.Scores)}
		}
		e = riichi.Event{Kind: riichi.GameEnded, Final: new(before.Final())}
	default:
		return e, false, nil
	}
	return e, f.err == nil, f.err
}

func (f *fields) actor() int     { return f.seat("actor", f.Actor) }
func (f *fields) pai() tile.Tile { return f.tile("pai", f.Pai) }
func (f *fields) isDrawn() bool  { return f.Tsumogiri != nil && *f.Tsumogiri }

func (f *fields) meld() tile.Meld {
	call, tiles := tile.Kan, f.tiles("consumed", f.Consumed)
	switch f.Type {
	case "chi":
		call = tile.Chi
	case "pon":
		call = tile.Pon
	case "ankan":
		call = tile.Ankan
	}
	if call != tile.Ankan {
		tiles = append(tiles, f.pai())
	}
	meld, err := tile.NewMeld(call, tiles...)
	if err != nil {
		f.refuse("consumed")
	}
	return meld
}

func (f *fields) deal(before riichi.Standing) *riichi.Deal {
	deal := &riichi.Deal{Indicator: f.tile("dora_marker", f.DoraMarker)}
	wind := slices.Index(tileNames[tile.East:tile.White], f.Bakaze)
	switch {
	case wind < 0:
		f.refuse("bakaze")
	case f.Kyoku < 1 || f.Kyoku > riichi.Seats:
		f.refuse("kyoku")
	case f.Oya != nil && *f.Oya != f.Kyoku-1:
		f.refuse("oya")
	case len(f.Tehais) != riichi.Seats:
		f.refuse("tehais")
	default:
		for seat, hand := range f.Tehais {
			deal.Hands[seat] = f.tiles("tehais", hand)
		}
	}
	deal.Round, deal.Sticks = riichi.Round(wind*riichi.Seats+f.Kyoku-1), before.Sticks
	deal.Scores = f.points("scores", f.Scores, before.Scores)
	if f.Honba != nil {
		deal.Honba = *f.Honba
	}
	if f.Kyotaku != nil {
		deal.Sticks = *f.Kyotaku
	}
	return deal
}

func (f *fields) win(before riichi.Standing) *riichi.Win {
	win := &riichi.Win{Liable: riichi.Nobody, Deltas: f.deltas(before), Result: score.Result{Points: f.HoraPoints}}
	if f.Fan < yakumanHan {
		win.Result.Han, win.Result.Fu = f.Fan, f.Fu
	}
	if win.Hand.Ura = f.tiles("ura_markers", f.UraMarkers); win.Hand.Ura == nil {
		win.Hand.Ura = f.tiles("uradora_markers", f.UradoraMarkers)
	}
	if f.Pao != nil {
		win.Liable = f.seat("pao", f.Pao)
	}
	return win
}

func (f *fields) draw(before riichi.Standing) *riichi.Draw {
	draw := &riichi.Draw{Deltas: f.deltas(before)}
	draw.Reason, _ = mjainames.DrawReason(f.Reason)
	copy(draw.Tenpai[:], f.Tenpais)
	for seat, hand := range f.Tehais[:min(len(f.Tehais), riichi.Seats)] {
		draw.Shown[seat] = f.tiles("tehais", hand)
	}
	return draw
}

// deltas reads the payments, or works them out from the scores after them.
func (f *fields) deltas(before riichi.Standing) [riichi.Seats]int {
	changes := f.points("scores", f.Scores, before.Scores)
	for seat := range changes {
		changes[seat] -= before.Scores[seat]
	}
	return f.points("deltas", f.Deltas, changes)
}
