package tui

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

// resultPage is a hand's result, the standings or a solo hand's comparison. It scrolls if it must.
func (r *riichiGame) resultPage(width, height int) []string {
	room, next := min(width, 100)-2, r.Say("results.again")
	if r.Again == nil {
		next = r.Say("terminal.quit")
	}
	var title string
	var body []string
	switch {
	case r.comparison != nil:
		summary, turns := r.Comparison(*r.comparison)
		title, body = dotted(r.Say("terminal.comparison"), r.Say("terminal.basis."+r.Basis)), slices.Concat(summary, []string{""}, turns)
	case r.View.Phase == "over" && !r.Solo():
		title, body = r.Standings()
		body = slices.Concat(body, []string{""}, r.history(room))
	default:
		title, body, next = dotted(r.Round(), r.Headline()), r.result(room), r.Say("results.next")
		if r.Solo() {
			next = r.Say("terminal.comparison")
		} else if r.View.Result.Last {
			next = r.Say("results.to_standings")
		}
	}
	if r.View.Practice {
		title = dotted(title, r.Say("results.practice"))
	}
	if r.notice != "" {
		body = slices.Concat(paragraphs(r.Pen, ink.Cyan, []string{r.notice}, room), body)
	}
	keys := []string{"Enter", next, "V", r.Say("results.peek")}
	hidden := max(0, len(body)-(height-2))
	if r.scroll = min(r.scroll, hidden); hidden > 0 {
		keys = slices.Insert(keys, 2, "↑↓", r.Say("terminal.scroll"))
	}
	if r.View.TakeBack {
		keys = append(keys, "U", r.Say("table-coach.take_back"))
	}
	body = centred(body, width)[r.scroll:]
	for i := range body {
		body[i] = pad(body[i], width)
	}
	return page(r.Pen, title, body, keyBar(r.Pen, width, keys...), width, height)
}

func (r *riichiGame) result(width int) (lines []string) {
	wins := r.View.Result.Wins
	for _, win := range wins {
		if len(wins) > 1 {
			lines = append(lines, r.Paint(accent, r.Winner(win)))
		}
		lines = append(lines, r.win(win, width)...)
	}
	if len(wins) == 0 {
		why, hands := r.WhyDrawn()
		lines = slices.Concat(ink.Wrap(why, width), []string{""}, hands)
	}
	if r.Solo() {
		return lines
	}
	return slices.Concat(lines, []string{""}, r.Settlement())
}

// win sets the yaku and payments beside the fu, or above them where the words are long.
func (r *riichiGame) win(win games.RiichiWin, width int) (lines []string) {
	for _, line := range r.WinningHand(win) {
		lines = append(lines, ink.Wrap(line, width)...)
	}
	lines = append(lines, "", r.Worth(win.Sheet))
	yaku, fu, payments := r.SheetRows(win.Sheet, r.faces)
	left, right := ink.Columns("lrl", slices.Concat(yaku, [][]string{nil}, payments)), ink.Columns("lrl", fu)
	if gutter := widest(left) + 4; gutter+widest(right) <= width {
		return append(lines, beside(column{left, gutter}, column{right, 0})...)
	}
	named, paid := ink.Columns("lr", yaku), ink.Columns("lrl", payments)
	if gutter := widest(named) + 4; gutter+widest(paid) <= width {
		return slices.Concat(lines, beside(column{named, gutter}, column{paid, 0}), right)
	}
	return slices.Concat(lines, left, right)
}

// history is each seat's score after each hand, as a row of bars on one scale.
func (r *riichiGame) history(width int) []string {
	hands := r.View.History[max(0, len(r.View.History)-(width-16)):]
	least, most := 0, 1
	for _, hand := range hands {
		least, most = min(least, slices.Min(hand.Scores)), max(most, slices.Max(hand.Scores))
	}
	var rows [][]string
	for seat := range r.View.Players {
		bars, style := "", ink.Blue
		for _, hand := range hands {
			bar := string([]rune("▁▂▃▄▅▆▇█")[(hand.Scores[seat]-least)*7/(most-least)])
			bars += strings.Repeat(bar, min(4, (width-16)/len(hands)))
		}
		if seat == r.View.Seat {
			style = ink.Yellow
		}
		rows = append(rows, nil, []string{r.Who(seat), r.Paint(style, bars)})
	}
	return append([]string{r.Paint(ink.Faint, r.Say("results.graph"))}, ink.Columns("ll", rows)...)
}
