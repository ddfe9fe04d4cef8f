package tablecoach

import (
	"slices"

	"github.com/parlor/parlor/riichi"
)

// turnsOnRiichi reports whether two discards differ more by the declaration than by the tile.
func (c comparison) turnsOnRiichi() bool {
	best, other := c.best, c.other
	switch {
	case best.Action.Kind == other.Action.Kind || other.Shanten > 0:
		return false
	case best.Shanten > 0:
		return !c.isDefensive() || c.byLoss() < c.byLater()
	}
	for _, twin := range c.Options {
		if twin.Action.Kind == best.Action.Kind && twin.Action.Tile == other.Action.Tile {
			return twin.Value-other.Value >= best.Value-twin.Value
		}
	}
	return true
}

// declaration weighs riichi against staying quiet.
func (c comparison) declaration() reason {
	best, other := c.best, c.other
	if best.Action.Kind == riichi.Riichi {
		switch {
		case other.NoYaku:
			return c.say(Declares, "advice.reason.riichi_yaku")
		case c.paysMore():
			return c.say(Declares, "advice.reason.riichi_value")
		}
		return reason{}
	}
	switch {
	case other.Furiten:
		return c.say(Furiten, "advice.reason.riichi_furiten")
	case c.Placement && c.view.Place(c.view.Seat) == 1:
		return c.say(Placement, "advice.reason.place_quiet")
	case best.Shanten == 0 && !best.NoYaku && c.winsMore() && (!c.isDefensive() || best.Win > 1.2*other.Win):
		return c.say(StaysQuiet, "advice.reason.quiet_yaku")
	case c.isDefensive() && tens(c.byLater()) > 0:
		return c.say(StaysQuiet, "advice.reason.quiet_risk")
	}
	return c.say(StaysQuiet, "advice.reason.quiet_wait", "n", other.Width)
}

// claim weighs a chi or a pon against passing, or against another call.
func (c comparison) claim() reason {
	best, other := c.best, c.other
	switch {
	case best.Action.Kind == riichi.Pass:
		return c.pass()
	case c.isForDraw():
		return c.say(DrawPayments, "advice.reason.draw_payments")
	case isCall(other.Action):
		return c.betterCall()
	case c.winsMore() && c.route(best) == quickest:
		return c.say(Calls, "advice.reason.call_quickest")
	case best.Shanten < other.Shanten && c.winsMore():
		return c.say(Calls, "advice.reason.call_closer")
	case c.winsMore():
		return c.say(Calls, "advice.reason.call_faster")
	case c.paysMore():
		return c.say(Valuable, "advice.reason.valuable")
	case best.Shanten < other.Shanten:
		return c.say(Closer, "advice.reason.closer")
	}
	return reason{}
}

func (c comparison) betterCall() reason {
	best, other := c.best, c.other
	switch {
	case other.NoYaku && !best.NoYaku:
		return c.say(NoYaku, "advice.reason.call_no_yaku")
	case c.isDefensive() && permille(other.Risk) > permille(best.Risk):
		return c.say(Safer, "advice.reason.call_risk")
	case best.Shanten < other.Shanten:
		return c.say(Closer, "advice.reason.closer")
	case best.Shanten == other.Shanten && best.Width > other.Width:
		return c.say(Wider, "advice.reason.wider")
	case c.paysMore():
		return c.say(Valuable, "advice.reason.valuable")
	}
	return reason{}
}

func (c comparison) pass() reason {
	best, other := c.best, c.other
	switch {
	case c.byLoss() > c.byGain() && c.byLoss() > c.byLater() && other.Risk >= boldRisk/2:
		return c.say(Passes, "advice.reason.call_risk")
	case other.NoYaku && (c.view.Me().IsClosed() || !best.NoYaku):
		return c.say(NoYaku, "advice.reason.call_no_yaku")
	case other.Shanten >= best.Shanten && c.view.Me().IsClosed():
		return c.say(Passes, "advice.reason.pass_opens")
	case other.Shanten >= best.Shanten && (other.Shanten > best.Shanten || other.Width <= best.Width):
		return c.say(Passes, "advice.reason.pass_no_closer")
	case c.isDefensive() && tens(c.byLater()) > 0:
		return c.say(Passes, "advice.reason.pass_defence")
	case c.paysMore() && best.Points > 1.2*other.Points:
		return c.say(Passes, "advice.reason.pass_value")
	case c.winsMore():
		return c.say(Passes, "advice.reason.pass_slower")
	}
	return reason{}
}

// kan weighs a kan against any other option.
func (c comparison) kan() reason {
	best, other := c.best, c.other
	if isKan(best.Action) {
		if best.Shanten <= other.Shanten && !isKan(other.Action) {
			return c.say(Kan, "advice.reason.kan")
		}
		return reason{}
	}
	switch declared := slices.IndexFunc(c.opponents(), c.inRiichi); {
	case declared >= 0 && c.isDefensive():
		return c.say(NoKan, "advice.reason.kan_riichi", "who", c.who(c.opponents()[declared]))
	case other.Shanten > best.Shanten:
		return c.say(Closer, "advice.reason.closer")
	case other.Action.Kind == riichi.OpenKan && c.view.Me().IsClosed() && !isCall(best.Action):
		return c.say(NoKan, "advice.reason.kan_opens")
	case other.Shanten == best.Shanten && other.Width < best.Width:
		return c.say(Wider, "advice.reason.wider")
	case other.Shanten > 0 && len(c.opponents()) > 0:
		return c.say(NoKan, "advice.reason.kan_early")
	}
	return reason{}
}
