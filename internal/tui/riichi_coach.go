package tui

import (
	"math"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/ink"
)

// advice is on the decision in hand, if the coach is to show it.
func (r *riichiGame) advice() *app.RiichiTableAdvice {
	if len(r.actions) == 0 || r.forced() || !r.hinted && r.Coach != coach.Always {
		return nil
	}
	return r.coaching.Now
}

func optionFor(advice *app.RiichiTableAdvice, action tablecoach.Action) (tablecoach.Option, bool) {
	if advice != nil {
		if i := slices.IndexFunc(advice.Options, func(o tablecoach.Option) bool { return ink.SameMove(o.Action, action) }); i >= 0 {
			return advice.Options[i], true
		}
	}
	return tablecoach.Option{}, false
}

// share is 1 for the best option and 0 for the worst, unless all are too close to tell apart.
func share(advice *app.RiichiTableAdvice, o tablecoach.Option) float64 {
	worst := slices.MaxFunc(advice.Options, func(a, b tablecoach.Option) int { return a.Cost - b.Cost })
	return 1 - float64(o.Cost)/max(float64(worst.Cost), advice.Steps.Mistake, 1)
}

// marks are what goes above and below a tile: a bar for the value of discarding it, and any risk.
func (r *riichiGame) marks(action tablecoach.Action) (value, risk string) {
	advice := r.advice()
	option, ok := optionFor(advice, action)
	if !ok {
		return "", ""
	}
	bar := string([]rune("▁▂▃▄▅▆▇█")[int(math.Round(share(advice, option)*7))])
	value = " " + r.Paint(ink.GradeStyle(option.Grade), bar+bar)
	if slices.ContainsFunc(advice.Options, func(o tablecoach.Option) bool { return o.Parts.Risk >= 0.01 }) {
		style := ink.Green
		if option.Parts.Risk >= 0.05 {
			style = ink.Red
		} else if option.Parts.Risk >= 0.005 {
			style = ink.Yellow
		}
		risk = r.Number(option.Parts.Risk, "%0")
		risk = spaces(3-widthOf(risk)) + r.Paint(style, risk)
	}
	return value, risk
}

// panel puts what the rules say before what the coach thinks.
func (r *riichiGame) panel() panel {
	if r.doubt != nil {
		return panel{title: r.Paint(ink.Red.Bold(true), r.Say("terminal.warning")), text: r.Warnings(*r.doubt, r.actions)}
	}
	c := r.opinion()
	if r.notice != "" {
		return panel{text: []string{r.notice}, extra: c.gist()}
	}
	if len(r.View.Obstacles) == 0 || r.hinted {
		return c
	}
	why := panel{title: r.Paint(ink.Red.Bold(true), r.Say("terminal.why_not")), extra: c.gist()}
	for _, o := range r.View.Obstacles {
		why.text = append(why.text, r.Render(o.Text))
	}
	return why
}

// gist is what is kept of the coach's opinion when something else needs the panel.
func (p panel) gist() []string {
	if p.title == "" {
		return nil
	}
	return slices.Concat([]string{ansi.Strip(p.title)}, p.text)
}

func (r *riichiGame) opinion() panel {
	switch advice, last := r.advice(), r.coaching.Last; {
	case advice != nil:
		best := advice.Options[0]
		c := r.weigh(advice, tablecoach.Action{})
		c.title = r.Labelled(r.Grade(coach.Best), r.Action(best.Action))
		c.text, c.extra = []string{r.Render(best.Reason)}, r.Prospects(best)
		if pointed, ok := optionFor(advice, r.pointed()); ok {
			c.extra = r.Prospects(pointed)
		}
		return c
	case last != nil && r.Coach != coach.Off:
		played := ink.Played(last)
		c := r.weigh(&last.Advice, played.Action)
		c.title, c.text, c.extra = r.Verdict(last), []string{r.Render(played.Reason)}, r.Prospects(played)
		return c
	case r.stale:
		return panel{}
	}
	return panel{extra: []string{r.Say("felt.mode_help." + string(r.Coach))}}
}

// pointed is the action under the cursor.
func (r *riichiGame) pointed() tablecoach.Action {
	if r.choices != nil {
		return r.choices[r.choice]
	}
	action, _ := r.discardOf(r.cursor)
	return action
}

func (r *riichiGame) weigh(advice *app.RiichiTableAdvice, played tablecoach.Action) (c panel) {
	for _, o := range advice.Options {
		label := r.Action(o.Action)
		if o.Action.Kind == "discard" {
			label = r.face(o.Action.Tile)
		}
		c.options = append(c.options, weighed{label, r.Number(float64(-o.Cost), ""), share(advice, o), o.Grade, o.Action == played})
	}
	return c
}
