package tablecoach

import (
	"math"

	"github.com/parlor/parlor/riichi/tile"
)

// attack says why one discard leaves more to gain than another.
func (c comparison) attack() reason {
	best, other := c.best, c.other
	switch {
	case other.NoYaku && !best.NoYaku && other.Shanten == 0 && (best.Shanten == 0 || !c.view.Me().IsClosed()):
		return c.say(NoYaku, "advice.reason.no_yaku_tenpai")
	case other.NoYaku && !best.NoYaku && other.Shanten > 0:
		return c.say(NoYaku, "advice.reason.no_yaku")
	case other.Furiten && !best.Furiten:
		return c.say(Furiten, "advice.reason.furiten")
	case c.isForDraw():
		return c.say(DrawPayments, "advice.reason.draw_payments")
	case best.Risk-other.Risk >= boldRisk && c.winsMore() && c.lossWeight(best) < 1/bent:
		return c.say(Placement, "advice.reason.place_push")
	case best.Risk-other.Risk >= boldRisk && c.winsMore():
		return c.say(WorthPushing, "advice.reason.push")
	case best.Shanten < other.Shanten:
		return c.say(Closer, "advice.reason.closer")
	}
	speed, value := c.speed(), c.value()
	// Gain is about the chance times the value, so the larger ratio explains more.
	byValue := c.paysMore() && best.Points/other.Points > best.Win/math.Max(other.Win, 1e-9)
	if speed.code == "" || byValue {
		return value
	}
	return speed
}

func (c comparison) speed() reason {
	best, other := c.best, c.other
	wider := best.Shanten == other.Shanten && best.Width > other.Width
	switch loose := c.loose(); {
	case wider && best.Shanten == 0:
		return c.say(Wider, "advice.reason.wider_wait")
	case wider && (loose.code == "" || best.Shanten == 1):
		return c.say(Wider, "advice.reason.wider")
	case c.keepsDora():
		return reason{}
	case loose.code != "":
		return loose
	case !c.winsMore() || best.Shanten == 0 && best.Effective == other.Effective:
		return reason{}
	case best.Shanten > other.Shanten:
		return c.say(Shape, "advice.reason.step_back")
	case best.Shanten == 0:
		return c.say(Shape, "advice.reason.easier_wait")
	}
	return c.say(Shape, "advice.reason.shape")
}

func (c comparison) value() reason {
	route := c.route(c.best)
	switch {
	case c.keepsDora() && c.paysMore():
		return c.say(Dora, "advice.reason.dora")
	case c.keepsDora():
		return c.say(Dora, "advice.reason.dora_kept")
	case c.paysMore() && route != c.route(c.other) && route != quickest && route != tenpaiOnly:
		return c.say(YakuRoute, "advice.reason.yaku")
	case c.paysMore():
		return c.say(Valuable, "advice.reason.valuable")
	}
	return reason{}
}

func (c comparison) keepsDora() bool { return c.dora(c.other.Action.Tile) > c.dora(c.best.Action.Tile) }

func (d *decision) dora(t tile.Tile) (han int) {
	if t.IsRed() {
		han++
	}
	for _, indicator := range d.view.Indicators {
		if indicator.Dora() == t.Kind() {
			han++
		}
	}
	return han
}

// loose says why a tile that joins nothing in the hand is of less use than the other.
func (c comparison) loose() reason {
	spare, kept := c.best.Action.Tile.Kind(), c.other.Action.Tile.Kind()
	held, unseen := c.view.Counts(), c.view.Unseen()
	if c.best.Shanten == 0 || c.best.Shanten > c.other.Shanten || reach(spare).Among(&held) > 1 || c.route(c.best) == orphans {
		return reason{}
	}
	joins, otherJoins := reach(spare).Among(&unseen), reach(kept).Among(&unseen)
	buildsRuns := c.route(c.best) != sevenPairs && c.route(c.best) != toitoi
	switch {
	case held[kept] > 1 || reach(kept).Among(&held) > 1 && buildsRuns:
		if c.best.Width != c.other.Width {
			return reason{}
		}
		return c.say(Loose, "advice.reason.loose")
	case isValueHonour(c.view, kept) && unseen[kept] >= 2 && !isValueHonour(c.view, spare):
		return c.say(Loose, "advice.reason.loose_value")
	case joins >= otherJoins:
		return reason{}
	case spare >= tile.East && kept >= tile.East:
		return c.say(Loose, "advice.reason.loose_honours", "copies", joins, "other_copies", otherJoins)
	case !buildsRuns:
		return reason{}
	case spare >= tile.East:
		return c.say(Loose, "advice.reason.loose_honour", "copies", joins, "other_copies", otherJoins)
	}
	return c.say(Loose, "advice.reason.loose_number", "copies", joins, "other_copies", otherJoins)
}

// reach is the kinds that make a pair or part of a run with a kind.
func reach(kind tile.Kind) tile.Set {
	if kind >= tile.East {
		return tile.Set(0).With(kind)
	}
	return tile.Set(0b11111) << kind >> 2 & suitOf(kind.Suit())
}
