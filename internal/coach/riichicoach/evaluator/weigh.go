package evaluator

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// Weigh works out the options of a decision, up to the fitted weights.
func (e *Evaluator) Weigh(view *riichi.View, actions []riichi.Action) *Decision {
	e.read(view)
	h := e.holding()
	d := &Decision{stage: stageOf(view.Shanten()), relief: float64(e.horizon.turns[h.draws].relief)}
	var discards []riichi.Action
	for _, action := range actions {
		action.Drawn = false
		if (action.Kind == riichi.Discard || action.Kind == riichi.Riichi) && !slices.Contains(discards, action) {
			discards = append(discards, action)
		}
	}
	if discards != nil {
		d.terms, d.reference = e.discards(&h, discards)
	} else if view.Turn != view.Seat {
		d.terms = []term{e.pass(h)}
	}
	for _, action := range actions {
		var t term
		switch action.Kind {
		case riichi.Ron, riichi.Tsumo:
			t = e.win(d.relief)
		case riichi.NineTerminals:
			t = e.abort(d.relief)
		case riichi.Chi, riichi.Pon, riichi.OpenKan, riichi.AddedKan, riichi.ConcealedKan:
			t, d.melding = e.meld(&h, action), true
			if discards != nil {
				t.habits = append(t.habits, d.terms[d.reference].habits...)
			}
		default:
			continue
		}
		t.Action = action
		d.terms = append(d.terms, t)
	}
	return d
}

// discards weighs discards from a holding that has drawn or called, and says which the search likes best.
func (e *Evaluator) discards(h *holding, actions []riichi.Action) (terms []term, reference int) {
	shape := h.shapeWithin(allKinds)
	shanten := max(shape.Shanten(), 0)
	var roots [tile.Kinds]*nodeLines
	if shanten <= searchedShanten {
		roots = e.search(h, shanten < searchedShanten)
	}
	for i, action := range actions {
		after := h.afterDiscard(action.Tile)
		after.inRiichi = after.inRiichi || action.Kind == riichi.Riichi
		root := roots[action.Tile.Kind()]
		t, width := e.keep(&after, root, shanten)
		t.Action = action
		e.riskDiscard(&t, action.Tile)
		e.discardHabits(&t, h, &after, width, shanten)
		if action.Kind == riichi.Riichi {
			e.riichiHabits(&t, root, width)
		}
		if terms = append(terms, t); t.best.net() > terms[reference].best.net() {
			reference = i
		}
	}
	return terms, reference
}

// keep weighs a holding that has not drawn. root is its search, if it had one; least is the best shanten to be had.
func (e *Evaluator) keep(h *holding, root *nodeLines, least int) (term, widths) {
	shape := h.shapeWithin(allKinds)
	outlook := shape.Outlook()
	t := term{stage: stageOf(outlook.Shanten)}
	t.Shanten, t.Effective = outlook.Shanten, tile.Set(outlook.Effective)
	t.Width, t.Furiten = t.Effective.Among(&h.unseen), t.Shanten == 0 && t.Effective&h.discarded != 0
	var w widths
	if t.Shanten == least {
		w = lookAhead(&shape, outlook, &h.unseen)
	}
	consider := func(route Route, p prospect) {
		if t.gains[route] = p.gain; p.net() > t.best.net() || t.best == (prospect{}) {
			t.best, t.Route = p, route
		}
	}
	if root != nil && h.inRiichi {
		consider(Searched, root.now)
	} else if root != nil {
		consider(Searched, root.quiet)
	}
	if !h.inRiichi {
		for _, l := range e.legs(h, leg{shanten: t.Shanten, width: float32(t.Width), next: w.next}) {
			// A search has found the routes that are as quick as the hand, but for those that need a pon of no use to its shape.
			if l.shanten <= t.Shanten+3 && (root == nil || l.shanten > t.Shanten || l.share < 1 && t.Shanten > 0) {
				consider(l.route, e.follow(l, h))
			}
		}
	}
	if t.best.win > 0 {
		t.Points = float64(t.best.points / t.best.win)
	}
	t.NoYaku = !h.inRiichi && e.lacksYaku(h, &t)
	e.keepCosts(&t, h)
	return t, w
}

func (e *Evaluator) lacksYaku(h *holding, t *term) bool {
	if t.Shanten > 0 {
		quick := func(l leg) bool { return l.route != TenpaiOnly && l.shanten <= t.Shanten+1 }
		return !h.isClosed() && t.best.win < 0.01 && !slices.ContainsFunc(e.legs(h, leg{shanten: t.Shanten}), quick)
	}
	for kind := range t.Effective.All() {
		if e.scoreWin(h, &h.counts, kind).hasYaku {
			return false
		}
	}
	return true
}

// widths looks one draw ahead.
type widths struct {
	next     float32 // the mean useful tiles after a useful draw and the best discard
	upgrades float32 // the useful tiles that the other draws add, summed over their unseen copies
}

func lookAhead(shape *distance.Hand, now distance.Outlook, unseen *tile.Counts) (w widths) {
	width := tile.Set(now.Effective).Among(unseen)
	for kind := range tile.Kind(tile.Kinds) {
		useful := tile.Set(now.Effective).Has(kind)
		if unseen[kind] == 0 || useful && now.Shanten == 0 || !useful && now.Shanten > searchedShanten {
			continue
		}
		drawn, widest := *shape, 0
		drawn.Draw(uint8(kind))
		for spare := range tile.Set(drawn.Spare()).All() {
			after := drawn
			after.Discard(uint8(spare))
			widest = max(widest, tile.Set(after.Outlook().Effective).Among(unseen))
		}
		if useful {
			w.next += float32(int(unseen[kind])*widest) / float32(width)
		} else {
			w.upgrades += float32(int(unseen[kind]) * max(0, widest-width))
		}
	}
	return w
}

// undrawn weighs a holding on its own.
func (e *Evaluator) undrawn(h *holding) term {
	var root *nodeLines
	shape := h.shapeWithin(allKinds)
	if shape.Shanten() <= searchedShanten {
		for _, only := range e.search(h, false) {
			if only != nil {
				root = only
			}
		}
	}
	t, _ := e.keep(h, root, shape.Shanten())
	return t
}

func (e *Evaluator) pass(h holding) term {
	untilDraw := (e.view.Seat - e.view.Turn) & 3
	h.draws = (e.view.TilesLeft + riichi.Seats - untilDraw) / riichi.Seats
	return e.undrawn(&h)
}

// meld weighs a chi or a pon with its best discard, or a kan with its replacement tile to come.
func (e *Evaluator) meld(h *holding, action riichi.Action) (t term) {
	after := h.afterMeld(action)
	if action.Kind == riichi.Chi || action.Kind == riichi.Pon {
		var allowed []riichi.Action
		for _, discard := range after.tiles() {
			if !action.Swaps().Has(discard.Kind()) {
				allowed = append(allowed, riichi.Action{Kind: riichi.Discard, Tile: discard})
			}
		}
		next := Decision{}
		next.terms, next.reference = e.discards(&after, allowed)
		t = next.terms[next.Best(Weights())]
		t.Then, t.habits = t.Action.Tile, nil
	} else {
		after.draws++
		t = e.undrawn(&after)
	}
	e.meldHabits(&t, h, &after, action)
	return t
}

func (e *Evaluator) win(relief float64) (t term) {
	hand := e.view.WinningHand()
	result, _ := score.Unchecked(&hand, e.view.Rules.Scoring)
	won := e.stakes.pay(result.Base, hand.Tsumo)
	t.Shanten, t.Win, t.Points, t.certain = -1, 1, float64(won.points), float64(won.worth)+relief
	return t
}

var abortCost = fitted("cost.nine_terminals", 0)

// abort weighs nine terminals, which neither wins nor pays anything.
func (e *Evaluator) abort(relief float64) (t term) {
	t.Shanten, t.certain = e.view.Shanten(), relief+1
	t.costs.add(abortCost, 1)
	return t
}
