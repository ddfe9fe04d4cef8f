package evaluator

import (
	"math"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// What a riichi does that the search cannot see: it makes others fold, and it gives up a better wait.
var (
	riichiBase     = fitted("declare", 0)
	riichiNoYaku   = fitted("declare.no_yaku_without", 0)
	riichiValuable = fitted("declare.quiet_value", 0)
	riichiWidth    = fitted("declare.width", 0)
	riichiUpgrades = fitted("declare.upgrades", 0)
	riichiOrphans  = fitted("declare.waits_on_orphan", 0)
	riichiFuriten  = fitted("declare.furiten", 0)
	riichiLate     = fitted("declare.turn", 0)
	riichiChasing  = fitted("declare.chasing", 0)
	riichiDealer   = fitted("declare.dealer", 0)
	riichiLeading  = fitted("declare.leading_late", 0)
	riichiCost     = fitted("cost.riichi", 0)
)

func (e *Evaluator) riichiHabits(t *term, root *nodeLines, w widths) {
	f := &t.habits
	f.add(riichiBase, 1)
	f.flag(riichiNoYaku, root != nil && root.quiet.win < 0.7*root.now.win)
	if root != nil && root.quiet.win > 0 {
		f.add(riichiValuable, math.Log(float64(root.quiet.points/root.quiet.win)/4000))
	}
	f.add(riichiWidth, math.Log(float64(t.Width+1)/6))
	f.add(riichiUpgrades, math.Log(1+float64(w.upgrades)/float64(10*t.Width+10)))
	f.flag(riichiOrphans, t.Effective&tile.Orphans != 0)
	f.flag(riichiFuriten, t.Furiten)
	f.add(riichiLate, float64(len(e.view.Me().River)-8)/8)
	f.flag(riichiChasing, e.facesRiichi())
	f.flag(riichiDealer, e.view.Round.Dealer() == e.view.Seat)
	f.flag(riichiLeading, e.leadsLate())
	t.costs.add(riichiCost, 1)
}

func (e *Evaluator) facesRiichi() bool {
	for seat := range e.view.Players {
		if seat != e.view.Seat && e.view.Players[seat].Riichi != riichi.NoRiichi {
			return true
		}
	}
	return false
}

func (e *Evaluator) leadsLate() bool {
	return !e.stakes.solo && e.stakes.handsLeft <= 2 && e.view.Place(e.view.Seat) == 1
}

// What a call or a kan does that the search cannot see: it shows the hand, narrows it, and adds dora for everyone.
var (
	meldKinds = map[riichi.ActionKind]coefficient{
		riichi.Chi: staged("meld.chi", 0), riichi.Pon: staged("meld.pon", 0), riichi.OpenKan: staged("meld.open_kan", -0.5),
		riichi.AddedKan: staged("meld.added_kan", 0), riichi.ConcealedKan: staged("meld.concealed_kan", 0.1),
	}
	meldOpens      = staged("meld.opens_hand", 0)
	meldValue      = staged("meld.value_honour", 0)
	meldNoProgress = staged("meld.same_shanten", 0)
	meldSetback    = fitted("meld.worse_shanten", 0)
	meldTenpai     = fitted("meld.reaches_tenpai", 0)
	meldWasTenpai  = fitted("meld.was_tenpai", 0)
	meldHasYaku    = fitted("meld.has_value_triplet", 0)
	meldTwoSided   = fitted("meld.two_sided_block", 0)
	meldLastCopies = fitted("meld.unseen_copies", 0)
	meldOrphan     = fitted("meld.with_orphan", 0)
	meldDora       = fitted("meld.with_dora", 0)
	meldNoPair     = fitted("meld.leaves_no_pair", 0)
	meldPoints     = fitted("meld.points", 0)
	meldChance     = fitted("meld.win_chance", 0)
	meldCount      = fitted("meld.count", 0)
	meldLate       = fitted("meld.turn", 0)
	meldDealer     = fitted("meld.dealer", 0)
	meldLeading    = fitted("meld.leading_late", 0)
	meldFromLeft   = fitted("meld.gives_up_next_draw", 0)
	meldInRiichi   = fitted("meld.in_riichi", 0.2)
	meldCost       = staged("cost.meld", 0)
	meldThreatCost = fitted("cost.meld_against_riichi", 0)
	kanThreatCost  = fitted("cost.kan_against_riichi", 3)
)

func (e *Evaluator) meldHabits(t *term, before, after *holding, action riichi.Action) {
	f, was, first := &t.habits, max(e.view.Shanten(), 0), action.Meld.First()
	s, isCall := stageOf(was), action.Kind == riichi.Chi || action.Kind == riichi.Pon
	f.add(meldKinds[action.Kind].at(s), 1)
	f.flag(meldOpens.at(s), before.isClosed() && !after.isClosed())
	f.flag(meldSetback, t.Shanten > was)
	f.flag(meldInRiichi, before.inRiichi)
	if !isCall {
		t.costs.flag(kanThreatCost, e.facesRiichi() && !before.inRiichi)
		return
	}
	dora := action.Meld.Reds()
	for _, x := range action.Meld.Tiles() {
		dora += int(e.dora[x.Kind()])
	}
	claimed := action.Tile.Kind()
	f.flag(meldValue.at(s), e.values[first] > 0)
	f.flag(meldNoProgress.at(s), t.Shanten == was)
	f.flag(meldTenpai, t.Shanten == 0 && was > 0)
	f.flag(meldWasTenpai, was == 0)
	f.flag(meldHasYaku, e.hasValueSet(after, 3))
	f.flag(meldTwoSided, action.Swaps().Len() > 1)
	f.add(meldLastCopies, float64(before.unseen[claimed])/3)
	f.flag(meldOrphan, tile.Orphans.Has(first) && e.values[first] == 0 || action.Kind == riichi.Chi && first.Number() == 7)
	f.add(meldDora, float64(dora))
	f.flag(meldNoPair, pairsIn(after) == 0)
	f.add(meldPoints, math.Log(max(t.Points, 1000)/3000))
	f.add(meldChance, float64(t.best.win))
	f.add(meldCount, float64(len(before.melds)))
	f.add(meldLate, float64(len(e.view.Me().River)-8)/8)
	f.flag(meldDealer, e.view.Round.Dealer() == e.view.Seat)
	f.flag(meldLeading, e.leadsLate())
	f.flag(meldFromLeft, (e.view.Seat-e.view.Turn)&3 == 1)
	t.costs.add(meldCost.at(s), 1)
	t.costs.flag(meldThreatCost, e.facesRiichi())
}
