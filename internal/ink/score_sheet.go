package ink

import (
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
)

// Worth is a winning hand's han and fu, the points that they are worth, and what honba and sticks make of those.
func (p Pen) Worth(sheet riichicoach.ScoreSheet) string {
	worth := p.Paint(Bold, p.Render(sheet.Summary)) + "  " + p.Paint(Green, p.Say("score.points", "n", sheet.Value))
	if sheet.Points != sheet.Value {
		worth += " " + p.Say("score.with_extras", "points", sheet.Points)
	}
	return worth
}

// SheetRows itemises a win in three columns: a name, a number and a note.
func (p Pen) SheetRows(sheet riichicoach.ScoreSheet, tiles Tiles) (yaku, fu, payments [][]string) {
	for _, y := range sheet.Yaku {
		yaku = append(yaku, []string{p.Say("yaku.name." + y.ID), p.yakuValue(y)})
	}
	for _, line := range sheet.FuLines {
		fu = append(fu, []string{p.Render(line.Label), p.Say("score.fu", "fu", line.Fu), tiles(line.Tiles)})
	}
	for _, line := range sheet.Payments {
		var notes []string
		if line.Count > 1 {
			notes = append(notes, "×"+strconv.Itoa(line.Count))
		}
		if sheet.Honba > 0 && line.From != "sticks" {
			notes = append(notes, p.Paint(Faint, p.Say("score.with_honba", "honba", sheet.Honba)))
		}
		payments = append(payments, []string{p.Render(line.Label), p.Number(float64(line.Points), ".0"), strings.Join(notes, " ")})
	}
	return yaku, fu, payments
}

func (p Pen) yakuValue(y riichicoach.YakuLine) string {
	switch y.Yakuman {
	case 0:
		return p.Say("score.han", "han", y.Han)
	case 1:
		return p.Say("score.limit.yakuman")
	}
	return p.Say("score.summary.double_yakuman")
}

// Winds names a winner's seat wind and the round's, both given in mpsz.
func (p Pen) Winds(seat, round string) string {
	if seat == "1z" {
		return p.Say("score.winds_dealer", "round", p.TileName(round))
	}
	return p.Say("score.winds", "seat", p.TileName(seat), "round", p.TileName(round))
}
