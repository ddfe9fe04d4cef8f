package ink

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/games"
)

// Headline says how the hand ended.
func (r Riichi) Headline() string {
	result := r.View.Result
	switch len(result.Wins) {
	case 0:
		return r.Say("mahjong.draw." + result.Reason)
	case 1:
		return r.Winner(result.Wins[0])
	}
	return r.Say("results.double_ron")
}

// Winner says who won, and how.
func (r Riichi) Winner(win games.RiichiWin) string {
	if win.Seat == r.View.Seat {
		return r.Say("results.you_" + win.Sheet.By)
	}
	return r.Say("results.they_"+win.Sheet.By, "name", r.Who(win.Seat))
}

// WinningHand is a win's sets, its winning tile and who fed it, and its indicators.
func (r Riichi) WinningHand(win games.RiichiWin) []string {
	sheet := win.Sheet
	var groups []string
	for _, group := range sheet.Groups {
		text := r.Tiles(group.Tiles)
		if group.Call != "" {
			text = "(" + text + ")"
		}
		groups = append(groups, text)
	}
	facts := []string{r.Say("score.by."+sheet.By, "tile", r.Tile(sheet.Win))}
	add := func(label, what string) {
		facts = append(facts, r.Labelled(r.Say(label), what))
	}
	if win.From != win.Seat && !r.Solo() {
		add("results.dealt_in", r.Who(win.From))
	}
	if win.Liable >= 0 {
		add("results.liable", r.Who(win.Liable))
	}
	how := strings.Join(facts, " · ")
	facts = nil
	if add("riichi.label.dora", r.Tiles(sheet.Dora)); len(sheet.Ura) > 0 {
		add("score.label.ura", r.Tiles(sheet.Ura))
	}
	return []string{strings.Join(groups, "  "), how, strings.Join(facts, " · ")}
}

// WhyDrawn explains a hand that nobody won, and shows the hands that were turned up.
func (r Riichi) WhyDrawn() (why string, hands []string) {
	result := r.View.Result
	why = r.Say("results.why_" + result.Reason)
	if r.Solo() {
		why = r.Say("results.why_solo")
	} else if result.Reason == "exhaustive" && result.Seats[0].Delta == 0 {
		why = r.Say("results.why_even")
	}
	for seat, s := range result.Seats {
		if len(s.Shown) > 0 {
			hands = append(hands, r.Labelled(r.Who(seat), r.Tiles(s.Shown)))
		}
		if len(s.Waits) > 0 {
			hands = append(hands, "  "+r.Labelled(r.Say("results.waits"), r.Tiles(s.Waits)))
		}
	}
	return why, hands
}

// Settlement is a line for each seat: its gain or loss, and its score now.
func (r Riichi) Settlement() []string {
	var rows [][]string
	for seat, s := range r.View.Result.Seats {
		state := ""
		if s.Tenpai {
			state = r.Say("results.tenpai")
		} else if r.View.Result.Reason == "exhaustive" {
			state = r.Paint(Faint, r.Say("results.noten"))
		}
		rows = append(rows, []string{r.Who(seat), r.Change(float64(s.Delta)), r.Number(float64(s.Before+s.Delta), ""), state})
	}
	return Columns("lrrl", rows)
}

// Standings is how the game ended for the seat, and a table of everyone by place.
func (r Riichi) Standings() (headline string, lines []string) {
	final := r.View.Final
	rows := [][]string{r.Headings("results.place", "results.player", "results.score", "results.result")}
	for place := range final.Places {
		seat := slices.Index(final.Places, place+1)
		name := r.Paint(Bold, r.Who(seat))
		if level := r.View.Players[seat].Level; level != "" {
			name = r.Who(seat) + " · " + r.Say("mahjong.level."+level)
		}
		result := final.Results[seat]
		rows = append(rows, []string{strconv.Itoa(place + 1), name, r.Number(float64(final.Scores[seat]), ""), r.Paint(Fortune(result), r.Number(result, "+.1"))})
	}
	return r.Say("results.finished_" + strconv.Itoa(final.Places[r.View.Seat])), Columns("rlrr", rows)
}

// Comparison sums up the seat's line and the coach's, and sets their turns side by side.
func (r Riichi) Comparison(c app.RiichiComparison) (summary, turns []string) {
	names := []string{r.Say("board.place.0"), r.Say("felt.coach")}
	rows := [][]string{{"", r.Paint(Bold, names[0]), "", "", "", r.Paint(Bold, names[1])}}
	for i, line := range []app.RiichiLine{c.Mine, c.Coach} {
		end := r.Say("terminal.line.noten")
		if line.Won > 0 {
			end = r.Say("terminal.line.won", "turn", line.Won, "points", r.Say("score.points", "n", line.Points))
		} else if line.Tenpai > 0 {
			end = r.Say("terminal.line.tenpai", "turn", line.Tenpai)
		}
		summary = append(summary, r.Labelled(r.Paint(Bold, names[i]), end))
	}
	for i := range max(len(c.Mine.Turns), len(c.Coach.Turns)) {
		mine, theirs, mark := r.turn(c.Mine.Turns, i), r.turn(c.Coach.Turns, i), " "
		if !slices.Equal(mine, theirs) {
			mark = r.Paint(Yellow, "≠")
		}
		rows = append(rows, slices.Concat([]string{r.Paint(Faint, strconv.Itoa(i+1))}, mine, []string{mark}, theirs))
	}
	return summary, Columns("rlllllll", rows)
}

// turn is three cells: the tile taken, what was done, and the shanten that it left.
func (r Riichi) turn(turns []app.RiichiTurn, i int) []string {
	if i >= len(turns) {
		return []string{"", "", ""}
	}
	t := turns[i]
	taken, done := "+"+r.Tile(t.Draw), ""
	if t.Call != "" && t.Call != t.Kind {
		taken += " " + r.Say("mahjong.action."+t.Call)
	}
	if t.Discard != "" {
		done = "−" + r.Tile(t.Discard) + " "
	}
	if t.Kind != "discard" {
		done += r.Say("mahjong.action." + t.Kind)
	}
	return []string{taken, strings.TrimSpace(done), r.Paint(Faint, r.Shanten(t.Shanten))}
}
