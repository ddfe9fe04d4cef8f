package cli

import (
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

// riichiJSON tells a game as one object a line, each with an "event".
type riichiJSON struct{ *screen }

func (riichiJSON) welcome(games.RiichiView) {}

type riichiDealLine struct {
	Event string `json:"event"`
	games.RiichiRound
	Dealer     int      `json:"dealer"`
	Hand       []string `json:"hand"`
	Indicators []string `json:"indicators"`
}

type riichiEndLine struct {
	Event string `json:"event"`
	*games.RiichiFinal
}

func (n riichiJSON) event(e games.RiichiEvent, view games.RiichiView) {
	switch e.Event {
	case "deal":
		n.tell(riichiDealLine{e.Event, view.RiichiRound, view.Dealer, view.Hand, view.Indicators})
	case "end":
		n.tell(riichiEndLine{e.Event, view.Final})
	default:
		n.tell(e)
	}
}

type riichiResultLine struct {
	Event string `json:"event"`
	*games.RiichiResult
}

func (n riichiJSON) result(view games.RiichiView) {
	n.tell(riichiResultLine{"result", view.Result})
}

type riichiDecisionLine struct {
	Event     string                 `json:"event"`
	Actions   []tablecoach.Action    `json:"actions"`
	Hand      []string               `json:"hand"`
	Drawn     string                 `json:"drawn"`
	Shanten   int                    `json:"shanten"`
	Warnings  []tablecoach.Warning   `json:"warnings"`
	Obstacles []games.RiichiObstacle `json:"obstacles"`
}

func (n riichiJSON) prompt(actions []tablecoach.Action, view games.RiichiView) {
	n.tell(riichiDecisionLine{"decision", actions, view.Hand, view.Drawn, view.Shanten, view.Warnings, view.Obstacles})
}

type riichiTableLine struct {
	Event string `json:"event"`
	games.RiichiView
}

func (n riichiJSON) table(view games.RiichiView) {
	n.tell(riichiTableLine{"table", view})
}

type riichiHintLine struct {
	Event string `json:"event"`
	app.RiichiTableAdvice
}

func (n riichiJSON) hint(advice app.RiichiTableAdvice, _ games.RiichiView) {
	n.tell(riichiHintLine{"hint", advice})
}

type riichiVerdictLine struct {
	Event string            `json:"event"`
	Best  tablecoach.Action `json:"best"`
	tablecoach.Option
}

func (n riichiJSON) judge(verdict *app.RiichiVerdict, _ games.RiichiView) {
	n.tell(riichiVerdictLine{"verdict", verdict.Advice.Options[0].Action, ink.Played(verdict)})
}

type riichiComparisonLine struct {
	Event string `json:"event"`
	app.RiichiComparison
}

func (n riichiJSON) compare(comparison app.RiichiComparison, _ games.RiichiView) {
	n.tell(riichiComparisonLine{"comparison", comparison})
}
