package cli

import (
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

// riichiJSON tells a game as one object a line, each with an "event".
type riichiJSON struct{ out jsonNarrator }

func (riichiJSON) welcome(games.RiichiView) {}

func (n riichiJSON) event(e games.RiichiEvent, view games.RiichiView) {
	switch e.Event {
	case "deal":
		n.out.tell(struct {
			Event string `json:"event"`
			games.RiichiRound
			Dealer     int      `json:"dealer"`
			Hand       []string `json:"hand"`
			Indicators []string `json:"indicators"`
		}{e.Event, view.RiichiRound, view.Dealer, view.Hand, view.Indicators})
	case "end":
		n.out.tell(struct {
			Event string `json:"event"`
			*games.RiichiFinal
		}{e.Event, view.Final})
	default:
		n.out.tell(e)
	}
}

func (n riichiJSON) result(view games.RiichiView) {
	n.out.tell(struct {
		Event string `json:"event"`
		*games.RiichiResult
	}{"result", view.Result})
}

func (n riichiJSON) prompt(actions []tablecoach.Action, view games.RiichiView) {
	n.out.tell(struct {
		Event     string                 `json:"event"`
		Actions   []tablecoach.Action    `json:"actions"`
		Hand      []string               `json:"hand"`
		Drawn     string                 `json:"drawn"`
		Shanten   int                    `json:"shanten"`
		Warnings  []tablecoach.Warning   `json:"warnings"`
		Obstacles []games.RiichiObstacle `json:"obstacles"`
	}{"decision", actions, view.Hand, view.Drawn, view.Shanten, view.Warnings, view.Obstacles})
}

func (n riichiJSON) table(view games.RiichiView) {
	n.out.tell(struct {
		Event string `json:"event"`
		games.RiichiView
	}{"table", view})
}

func (n riichiJSON) hint(advice app.RiichiTableAdvice, _ games.RiichiView) {
	n.out.tell(struct {
		Event string `json:"event"`
		app.RiichiTableAdvice
	}{"hint", advice})
}

func (n riichiJSON) judge(verdict *app.RiichiVerdict, _ games.RiichiView) {
	n.out.tell(struct {
		Event string            `json:"event"`
		Best  tablecoach.Action `json:"best"`
		tablecoach.Option
	}{"verdict", verdict.Advice.Options[0].Action, ink.Played(verdict)})
}

func (n riichiJSON) compare(comparison app.RiichiComparison, _ games.RiichiView) {
	n.out.tell(struct {
		Event string `json:"event"`
		app.RiichiComparison
	}{"comparison", comparison})
}
