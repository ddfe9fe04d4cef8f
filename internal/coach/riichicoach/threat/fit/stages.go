package main

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// fitter fits a model in stages, each of which reads the table with the weights set so far.
type fitter struct {
	model  threat.Model
	games  []game
	random *rand.Rand
}

func fit(games []game) *threat.Model {
	f := &fitter{games: games, random: rand.New(rand.NewPCG(1, 1))}
	f.flushes()
	f.tenpai()
	f.waits()
	f.choices()
	f.laterTenpai()
	f.values()
	f.prospects()
	f.offers()
	return &f.model
}

// scene is a moment as its seat reads it.
type scene struct {
	*moment
	view  *riichi.View
	table threat.Table
}

// scenes yields one moment in so many, at random. Neighbours say much the same, so few are needed.
func (f *fitter) scenes(oneIn int) iter.Seq[*scene] {
	return func(yield func(*scene) bool) {
		var s scene
		for m, view := range moments(f.games) {
			if f.random.IntN(oneIn) > 0 {
				continue
			}
			if s = (scene{m, view, f.model.Read(view)}); !yield(&s) {
				return
			}
		}
	}
}

// ahead picks one of the seat's remaining draws.
func (f *fitter) ahead(s *scene) int { return 1 + f.random.IntN(max(1, s.drawsLeft)) }

func (f *fitter) flushes() {
	var flush regression
	for s := range f.scenes(4) {
		for seat := range s.opponents() {
			for suit := range tile.Honours {
				if s.hands[seat].tenpai && s.table.FlushTells(seat, suit, flush.open()) {
					flush.observe(oneIf(s.hands[seat].suit == suit), 1)
				}
			}
		}
	}
	flush.fit(chance)
}

func (f *fitter) tenpai() {
	var tenpai regression
	for s := range f.scenes(4) {
		for seat := range s.opponents() {
			if s.table.TenpaiTells(seat, tenpai.open()) {
				tenpai.observe(oneIf(s.hands[seat].tenpai), 1)
			}
		}
	}
	tenpai.fit(chance)
}

func (f *fitter) waits() {
	var waits waitRegression
	for s := range f.scenes(4) {
		for seat := range s.opponents() {
			if s.hands[seat].tenpai {
				waits.observe(&s.table, seat, s.hands[seat].ron)
			}
		}
	}
	waits.fit()
}

func (f *fitter) choices() {
	var choice regression
	for s := range f.scenes(1) {
		for seat := range s.opponents() {
			if k := s.discard.Kind(); s.table.ChoiceTells(seat, k, choice.open()) > 0 {
				choice.observe(oneIf(s.hands[seat].ron.Has(k)), 1)
			}
		}
	}
	choice.fit(chance)
}

func (f *fitter) laterTenpai() {
	var later regression
	for s := range f.scenes(3) {
		ahead := f.ahead(s)
		then, atEnd := s.later(ahead), s.exhausted()
		for seat := range s.opponents() {
			if then != nil && s.table.LaterTells(seat, ahead, later.open()) {
				later.observe(oneIf(then.hands[seat].tenpai), 1)
			}
			if atEnd != nil && s.table.LaterTells(seat, threat.AtEnd, later.open()) {
				later.observe(oneIf(atEnd[seat]), 1)
			}
		}
	}
	later.fit(chance)
}

func (f *fitter) values() {
	var value regression
	for s := range f.scenes(2) {
		for _, ahead := range []int{0, f.ahead(s)} {
			then := s.later(ahead)
			if then == nil {
				continue
			}
			for seat := range s.opponents() {
				for _, w := range then.hands[seat].wins {
					tells := value.open()
					s.table.HandValueTells(seat, ahead, tells)
					s.table.TileValueTells(seat, w.tile, tells)
					value.observe(float64(w.points)/s.table.ValueUnit(seat), 1)
				}
			}
		}
	}
	value.fit(amount)
}

func (f *fitter) prospects() {
	var wins, hits, unsafe, payment regression
	for s := range f.scenes(2) {
		ahead := f.ahead(s)
		before := s.later(ahead - 1)
		if before == nil {
			continue
		}
		won, played := before.winsAfter()
		for seat := range s.opponents() {
			tenpai := s.table.TenpaiLater(seat, ahead)
			i := slices.IndexFunc(won, func(e riichi.Event) bool { return e.Seat == seat })
			if played {
				s.table.WinTells(seat, ahead, tenpai, wins.open())
				wins.observe(oneIf(i >= 0), tenpai)
			}
			if i >= 0 {
				s.table.PaymentTells(seat, ahead, payment.open())
				payment.observe(float64(-won[i].Win.Deltas[s.seat])/s.table.FullPayment(seat, ahead), 1)
			}
			if then := before.next; then != nil {
				s.table.HitTells(seat, ahead, tenpai, hits.open())
				hits.observe(then.shareOf(then.hands[seat].ron), tenpai)
			}
		}
		if then, chief := before.next, s.table.Chief(); then != nil {
			s.table.UnsafeTells(chief, ahead, unsafe.open())
			unsafe.observe(1-then.shareOf(then.hands[chief].safe), 1)
		}
	}
	wins.fit(chance)
	hits.fit(chance)
	unsafe.fit(chance)
	payment.fit(amount)
}

func (f *fitter) offers() {
	var offer regression
	for s := range f.scenes(3) {
		if !s.inRiichi && f.random.IntN(3) > 0 {
			continue
		}
		for k, drawn := range s.offers(s.view) {
			s.table.OfferTells(k, s.inRiichi, offer.open())
			offer.observe(oneIf(s.offered.Has(k)), drawn)
		}
	}
	offer.fit(rate)
}
