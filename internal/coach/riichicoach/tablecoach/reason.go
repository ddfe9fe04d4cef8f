package tablecoach

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// Code is the stable name of a reason.
type Code string

// The reasons.
const (
	Forced       Code = "forced"
	Wins         Code = "win"
	Abort        Code = "nine_terminals"
	TooClose     Code = "too_close"
	Closer       Code = "closer"
	Wider        Code = "wider"
	Shape        Code = "shape" // wins more often without being closer or wider
	Loose        Code = "loose"
	Dora         Code = "dora"
	YakuRoute    Code = "yaku"
	Valuable     Code = "valuable"
	NoYaku       Code = "no_yaku"
	Furiten      Code = "furiten"
	Safer        Code = "safer"
	KeepsSafe    Code = "keeps_safe_tile"
	LaterRisk    Code = "later_risk"
	TooLate      Code = "too_late"
	TooWeak      Code = "too_weak"
	WorthPushing Code = "worth_pushing"
	Declares     Code = "riichi"
	StaysQuiet   Code = "quiet"
	Calls        Code = "call"
	Passes       Code = "pass"
	Kan          Code = "kan"
	NoKan        Code = "no_kan"
	DrawPayments Code = "draw_payments"
	Placement    Code = "placement"
	Judgement    Code = "judgement" // no figure shows it: it comes from the weights fitted to strong players
)

// reason is a code and its sentence. The zero value is a reason that does not hold.
type reason struct {
	code Code
	text message.Message
}

// comparison is the best option and another, or the best twice if there is no other.
type comparison struct {
	*decision
	best, other *evaluator.Option
}

// reasons lists why the best beats the other, the weightiest first. There is always one.
func (c comparison) reasons() []reason {
	best, other := c.best.Action, c.other.Action
	switch {
	case isWin(best):
		return []reason{c.say(Wins, "advice.reason.win")}
	case c.best == c.other && c.inRiichi(c.view.Seat):
		return []reason{c.say(Forced, "advice.reason.forced_riichi")}
	case c.best == c.other:
		return []reason{c.say(Forced, "advice.reason.forced")}
	}
	var reasons []reason
	switch {
	case best.Kind == riichi.NineTerminals:
		reasons = []reason{c.say(Abort, "advice.reason.abort")}
	case other.Kind == riichi.NineTerminals:
		reasons = []reason{c.say(Abort, "advice.reason.play_on")}
	case isKan(best) || isKan(other):
		reasons = []reason{c.kan()}
	case !isDiscard(best):
		reasons = []reason{c.claim()}
	case c.turnsOnRiichi():
		reasons = []reason{c.declaration()}
	default:
		reasons = c.discards()
	}
	if c.isClose(c.other) {
		reasons = slices.Insert(reasons, 0, c.tooClose())
	}
	if reasons = slices.DeleteFunc(reasons, func(r reason) bool { return r.code == "" }); len(reasons) == 0 {
		return []reason{c.say(Judgement, "advice.reason.judgement")}
	}
	return reasons
}

// The gap between two options is the sum of these three.

func (c comparison) byGain() float64  { return c.best.Gain - c.other.Gain }
func (c comparison) byLoss() float64  { return c.other.Loss - c.best.Loss }
func (c comparison) byLater() float64 { return c.other.Later - c.best.Later }

// isDefensive reports whether the best option is ahead more by what it saves than by what it gains.
func (c comparison) isDefensive() bool { return c.byLoss()+c.byLater() > c.byGain() }

// discards gives the reason of the larger part, and of the other too if it is a real share of the gap.
func (c comparison) discards() []reason {
	gained, saved := c.byGain(), c.byLoss()+c.byLater()
	attack, defence := c.attack(), c.defence()
	if gained <= 0 || gained < saved/3 && defence.code != "" {
		attack = reason{}
	}
	if saved < gained/3 {
		defence = reason{}
	}
	if c.isDefensive() {
		return []reason{defence, attack}
	}
	return []reason{attack, defence}
}

func (c comparison) tooClose() reason {
	turned := comparison{c.decision, c.other, c.best}
	for _, way := range []comparison{c, turned} {
		if isDiscard(c.best.Action) && isDiscard(c.other.Action) && way.winsMore() && way.best.Risk-way.other.Risk >= boldRisk/2 {
			return way.say(TooClose, "advice.reason.close_trade")
		}
	}
	if c.cost(c.other) < 10 {
		return c.say(TooClose, "advice.reason.level")
	}
	return c.say(TooClose, "advice.reason.close")
}

// winsMore and paysMore hold only if the figures differ as a sentence rounds them.

func (c comparison) winsMore() bool { return percent(c.best.Win) > percent(c.other.Win) }

func (c comparison) paysMore() bool {
	return c.other.Points > 0 && c.best.Points > 1.05*c.other.Points && hundreds(c.best.Points) > hundreds(c.other.Points)
}

// isForDraw reports whether the best option's tenpai is worth more at a draw than as a chance to win.
func (c comparison) isForDraw() bool {
	const lastTiles = 20
	return c.best.Shanten == 0 && c.other.Shanten > 0 && c.view.TilesLeft <= lastTiles && len(c.opponents()) > 0 &&
		c.best.Win*c.best.Points < c.best.Gain/2
}
