package tablecoach

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	// boldRisk is the extra chance of dealing in that makes a discard a push.
	boldRisk = 0.025
	// bent is how many times its points a deal-in must weigh, or how many times less, for the standings to be the reason.
	bent = 1.3
	// openingTurns is how long later danger is too remote to be given as a reason, unless someone is in riichi.
	openingTurns = 4
	// lateTiles is the wall at which a seat has three draws left.
	lateTiles = 3 * riichi.Seats
)

// defence says why one discard loses less than another, now or later.
func (c comparison) defence() reason {
	best, other := c.best, c.other
	safer := c.safer()
	givesUp := best.Shanten > other.Shanten && other.Risk-best.Risk >= boldRisk/2
	switch {
	case safer.code != "" && givesUp:
		return c.fold()
	case safer.code != "" && c.byLoss() >= c.byLater()/3:
		return safer
	case tens(c.byLater()) <= 0 || len(c.view.Me().River) < openingTurns && !slices.ContainsFunc(c.opponents(), c.inRiichi):
		return safer
	case c.keepsSafeTile():
		return c.say(KeepsSafe, "advice.reason.keeps_safe")
	case safer.code != "":
		return safer
	}
	return c.say(LaterRisk, "advice.reason.later")
}

// feared is the seat to which the other option's discard loses the most beyond the best's.
func (c comparison) feared() (feared int) {
	feared, most := riichi.Nobody, 0.0
	for _, seat := range c.opponents() {
		risk, points := c.Threats.RiskTo(seat, discarded(c.other))
		lesser, lesserPoints := c.Threats.RiskTo(seat, discarded(c.best))
		if saved := risk*points - lesser*lesserPoints; saved > most {
			feared, most = seat, saved
		}
	}
	return feared
}

func (c comparison) safer() reason {
	seat := c.feared()
	if seat == riichi.Nobody || c.byLoss() <= 0 {
		return reason{}
	}
	risk, points := c.Threats.RiskTo(seat, c.best.Action.Tile)
	otherRisk, otherPoints := c.Threats.RiskTo(seat, c.other.Action.Tile)
	figures := []any{"who", c.who(seat), "other_risk", share(otherRisk, 1)}
	safety := c.Threats.Safety(seat, c.best.Action.Tile.Kind())
	switch {
	case permille(otherRisk) <= permille(risk) && permille(risk) > 0 && otherPoints > 1.1*points:
		return c.say(Safer, "advice.reason.cheaper_loss", "who", c.who(seat), "loss", hundreds(points), "other_loss", hundreds(otherPoints))
	case permille(otherRisk) <= permille(risk):
		return reason{}
	case safety.Reason == threat.Genbutsu:
		return c.say(Safer, "advice.reason.genbutsu", figures...)
	}
	figures = append(figures, "risk", share(risk, 1))
	otherSafety := c.Threats.Safety(seat, c.other.Action.Tile.Kind())
	why := message.New("advice.safety." + safety.Reason.String())
	switch {
	case safety.Reason == threat.Honour && safety.Seen > 0 && (otherSafety.Reason != threat.Honour || otherSafety.Seen < safety.Seen):
		why = message.New("advice.safety.honour_seen", "seen", safety.Seen)
	case safety.Reason == threat.NoReason || safety.Reason == otherSafety.Reason:
		return c.say(Safer, "advice.reason.safer", figures...)
	}
	return c.say(Safer, "advice.reason.safer_because", append(figures, "why", why)...)
}

// fold says why the hand is not worth the other option's discard.
func (c comparison) fold() reason {
	seat := c.feared()
	risk, points := c.Threats.RiskTo(seat, discarded(c.other))
	figures := []any{"who", c.who(seat), "other_risk", share(risk, 1), "loss", hundreds(points)}
	switch {
	case c.lossWeight(c.other) > bent:
		return c.say(Placement, "advice.reason.place_fold", figures...)
	case c.view.TilesLeft <= lateTiles:
		return c.say(TooLate, "advice.reason.too_late", figures...)
	case percent(c.other.Win) == 0:
		return c.say(TooWeak, "advice.reason.hopeless", figures...)
	}
	return c.say(TooWeak, "advice.reason.too_weak", figures...)
}

// lossWeight is how many times its plain points the standings make a discard's loss count.
func (d *decision) lossWeight(o *evaluator.Option) float64 {
	if _, plain := d.Threats.Risk(discarded(o)); d.Placement && plain > 0 {
		return o.Loss / plain
	}
	return 1
}

// keepsSafeTile reports whether the tile that the best option keeps is a safe one, and much safer than the one it lets go.
func (c comparison) keepsSafeTile() bool {
	const safeWait = 0.025
	exposure := func(t tile.Tile) (mean float64) {
		for _, seat := range c.opponents() {
			mean += c.Threats.Opponents[seat].Waits[t.Kind()] / (riichi.Seats - 1)
		}
		return mean
	}
	kept := exposure(c.other.Action.Tile)
	return c.best.Action.Kind == riichi.Discard && kept < safeWait && 1.5*kept < exposure(c.best.Action.Tile)
}
