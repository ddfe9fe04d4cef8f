package ink

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/riichi/shanten"
)

// suitStyle is the colour of a suit's letter in mpsz.
func suitStyle(suit byte) lipgloss.Style {
	switch suit {
	case 'm':
		return Yellow
	case 'p':
		return Cyan
	case 's':
		return Green
	}
	return Bold
}

// TileStyle is the colour of one tile, given in mpsz.
func TileStyle(name string) lipgloss.Style {
	switch {
	case name[0] == '0', name == "7z":
		return Red.Bold(true)
	case name == "6z":
		return Green.Bold(true)
	}
	return suitStyle(name[1])
}

// Kind is a tile without its colour.
func Kind(name string) string { return strings.Replace(name, "0", "5", 1) }

// Mpsz colours tiles in mpsz by their suit, and a red five red.
func (p Pen) Mpsz(text string) string {
	var painted strings.Builder
	for text != "" {
		end := strings.IndexAny(text, "mpsz") + 1
		if end == 0 {
			return painted.String() + text
		}
		for i, plain := range strings.Split(text[:end], "0") {
			if i > 0 {
				painted.WriteString(p.Paint(Red, "0"))
			}
			painted.WriteString(p.Paint(suitStyle(text[end-1]), plain))
		}
		text = text[end:]
	}
	return painted.String()
}

// JoinTiles writes tiles in their order, with a suit's letter only where the suit ends.
func JoinTiles(names []string) string {
	var text strings.Builder
	for i, name := range names {
		if i+1 < len(names) && names[i+1][1] == name[1] {
			name = name[:1]
		}
		text.WriteString(name)
	}
	return text.String()
}

// Shanten is "2-shanten", "Tenpai" or "Complete".
func (p Pen) Shanten(n int) string {
	switch n {
	case shanten.Complete:
		return p.Say("riichi.state.complete")
	case shanten.Tenpai:
		return p.Say("riichi.state.tenpai")
	}
	return p.Say("riichi.state.shanten", "shanten", n)
}

// Tiles writes a group of tiles, each given in mpsz.
type Tiles func(names []string) string

// Worth is a winning hand's han and fu, and its points.
func (p Pen) Worth(sheet riichicoach.ScoreSheet) string {
	return p.Paint(Bold, p.Render(sheet.Summary)) + "  " + p.Paint(Green, p.Say("score.points", "n", sheet.Points))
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
