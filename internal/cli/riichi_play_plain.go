package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

// hintedOptions is how many options a hint lists.
const hintedOptions = 5

// riichiPlain tells a game in sentences that also read well aloud.
type riichiPlain struct{ *screen }

// writer names every tile in full, as sentences do.
func (n riichiPlain) writer(view games.RiichiView) ink.Riichi {
	return ink.Riichi{Pen: n.Pen, View: view, Tiles: func(names []string) string {
		said := make([]string, len(names))
		for i, name := range names {
			said[i] = n.Paint(ink.TileStyle(name), n.TileName(name))
		}
		return strings.Join(said, " ")
	}}
}

func (n riichiPlain) labelled(label, what string) {
	n.line(n.Labelled(label, what))
}

func (n riichiPlain) welcome(view games.RiichiView) {
	n.line(n.Paint(ink.Bold, n.Say("mahjong.length."+view.Length)))
	if view.Seed != "" {
		n.line(n.Say("riichi-prompt.seed", "seed", view.Seed))
	}
	n.line(n.Paint(ink.Faint, n.Say("riichi-prompt.welcome")))
}

func (n riichiPlain) event(e games.RiichiEvent, view games.RiichiView) {
	r := n.writer(view)
	switch e.Event {
	case "deal":
		n.line()
		n.showRound(r)
	case "draw":
		if e.Seat == view.Seat {
			n.line(n.Say("board.heard_draw", "tile", r.Tile(e.Tile)))
		}
	case "riichi":
		n.line(n.Paint(ink.Red, n.Say("board.heard_call", "who", r.Who(e.Seat), "call", n.Say("mahjong.action.riichi"))))
	case "discard", "call", "added-kan", "concealed-kan":
		n.labelled(r.Who(e.Seat), r.Action(tablecoach.Action{Kind: e.Kind, Tile: e.Tile, Meld: e.Meld}))
	case "dora":
		n.line(n.Say("board.heard_dora", "tile", r.Tile(e.Tile)))
	case "rewound":
		n.line(n.Say("table-coach.taken_back"))
	case "end":
		headline, standings := r.Standings()
		n.line()
		n.line(n.Paint(ink.Bold, headline))
		n.indented(standings)
	}
}

func (n riichiPlain) indented(lines []string) {
	for _, line := range lines {
		n.line(" ", line)
	}
}

func (n riichiPlain) showRound(r ink.Riichi) {
	me := r.View.Players[r.View.Seat]
	n.line(n.Say("riichi-prompt.round", "round", n.Paint(ink.Bold, r.Round()), "wind", r.Tile(me.Wind), "dora", r.Tiles(r.View.Dora), "indicators", r.Tiles(r.View.Indicators)))
}

func (n riichiPlain) prompt(actions []tablecoach.Action, view games.RiichiView) {
	if view.Phase == "result" {
		n.ask(n.Say("riichi-prompt.next"))
		return
	}
	r := n.writer(view)
	n.labelled(n.Say("tiles.hand"), r.Tiles(r.Held()))
	n.showMelds(r, view.Seat)
	n.line(r.Progress(), "·", n.Say("board.left", "n", view.TilesLeft))
	for _, name := range slices.Sorted(maps.Keys(view.Outlooks)) {
		if !view.Players[view.Seat].Riichi {
			n.line(n.Say("terminal.without", "tile", r.Tile(name), "outlook", r.Waiting(view.Outlooks[name])))
		}
	}
	for _, obstacle := range view.Obstacles {
		n.line(n.Render(obstacle.Text))
	}
	calls := slices.DeleteFunc(slices.Clone(actions), func(a tablecoach.Action) bool { return a.Kind == "discard" })
	switch choices := actionList(r, calls); len(calls) {
	case 0:
		n.ask(n.Say("riichi-prompt.discard"))
	case len(actions):
		n.ask(n.Say("prompt.choose", "choices", choices))
	default:
		n.ask(n.Say("riichi-prompt.discard_or", "choices", choices))
	}
}

func (n riichiPlain) showMelds(r ink.Riichi, seat int) {
	var melds []string
	for _, meld := range r.View.Players[seat].Melds {
		melds = append(melds, r.Tiles(ink.Laid(meld)))
	}
	if len(melds) > 0 {
		n.labelled("  "+n.Say("riichi.label.melds"), strings.Join(melds, n.Say("app.list_separator")))
	}
}

func (n riichiPlain) table(view games.RiichiView) {
	r := n.writer(view)
	n.showRound(r)
	if view.Sticks > 0 {
		n.line(n.Say("board.sticks", "n", view.Sticks))
	}
	for seat, player := range view.Players {
		if player.Absent {
			continue
		}
		n.line(n.Say("board.score", "who", n.Paint(ink.Bold, r.Who(seat)), "wind", r.Tile(player.Wind), "n", player.Score))
		var river []string
		for _, t := range player.River {
			if river = append(river, r.Tile(t.Tile)); t.Riichi {
				river = append(river, "("+n.Say("mahjong.action.riichi")+")")
			}
		}
		if len(river) > 0 {
			n.labelled("  "+n.Say("riichi-prompt.river"), strings.Join(river, " "))
		}
		n.showMelds(r, seat)
	}
}

func (n riichiPlain) result(view games.RiichiView) {
	r := n.writer(view)
	n.line()
	for _, win := range view.Result.Wins {
		n.line(n.Paint(ink.Bold, r.Winner(win)))
		n.indented(r.WinningHand(win))
		n.line(n.Worth(win.Sheet))
		yaku, fu, payments := n.SheetRows(win.Sheet, r.Tiles)
		n.screen.table("lrl", slices.Concat(yaku, fu, payments))
	}
	if len(view.Result.Wins) == 0 {
		why, hands := r.WhyDrawn()
		n.labelled(n.Paint(ink.Bold, r.Headline()), why)
		n.indented(hands)
	}
	if !r.Solo() {
		n.line(n.Say("results.changes"))
		n.indented(r.Settlement())
	}
}

func (n riichiPlain) hint(advice app.RiichiTableAdvice, view games.RiichiView) {
	r, best := n.writer(view), advice.Options[0]
	var rows [][]string
	for _, o := range advice.Options[:min(hintedOptions, len(advice.Options))] {
		row := []string{r.Action(o.Action), n.Grade(o.Grade), r.Cost(advice, o), ""}
		if o.Parts.Risk >= 0.001 {
			row[3] = n.Say("riichi-prompt.risk", "risk", o.Parts.Risk)
		}
		rows = append(rows, row)
	}
	n.screen.table("llrl", rows)
	n.labelled(n.Say("felt.coach"), n.Render(best.Reason))
	n.indented(r.Prospects(best))
}

func (n riichiPlain) judge(verdict *app.RiichiVerdict, view games.RiichiView) {
	n.labelled(n.Say("felt.coach"), n.writer(view).Verdict(verdict))
	n.line(" ", n.Render(ink.Played(verdict).Reason))
}

func (n riichiPlain) compare(comparison app.RiichiComparison, view games.RiichiView) {
	summary, turns := n.writer(view).Comparison(comparison)
	n.line()
	n.line(n.Paint(ink.Bold, n.Say("terminal.comparison")))
	n.indented(slices.Concat(summary, turns))
}
