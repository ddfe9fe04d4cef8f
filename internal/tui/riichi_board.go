package tui

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

// The three columns of the board, which make leastWidth.
const flankWidth, middleWidth = 26, 28

// glyph is a tile in two columns.
func glyph(name string) string {
	if name[1] == 'z' {
		return string([]rune("東南西北白發中")[name[0]-'1'])
	}
	return name
}

func (r *riichiGame) face(name string) string { return r.Paint(ink.TileStyle(name), glyph(name)) }

// faces writes tiles closely, with a suit's letter only where the suit ends.
func (r *riichiGame) faces(names []string) string {
	var text strings.Builder
	for i, name := range names {
		ends := i+1 == len(names) || names[i+1][1] != name[1]
		if name[1] != 'z' && !ends {
			text.WriteString(r.Paint(ink.TileStyle(name), name[:1]))
		} else if text.WriteString(r.face(name)); ends && i+1 < len(names) {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func (r *riichiGame) isDora(name string) bool {
	return name[0] == '0' || slices.Contains(r.View.Dora, name)
}

// board is the four seats around the centre. A river has at least three rows.
func (r *riichiGame) board(riverRows int) []string {
	seat := func(offset int) int { return (r.View.Seat + offset) % 4 }
	corner := paragraphs(r.Pen, ink.Bold, []string{r.Say("mahjong.length." + r.View.Length)}, flankWidth-2)
	var notes []string
	if r.View.Seed != "" {
		notes = append(notes, "--seed "+r.View.Seed+" ")
	}
	if r.View.Practice {
		notes = append(notes, r.Say("results.practice"))
	}
	corner = append(corner, paragraphs(r.Pen, ink.Faint, ink.Flow(notes, flankWidth-2), flankWidth)...)
	flank := func(above []string, offset int) []string {
		place := r.place(seat(offset), riverRows+1, flankWidth-1)
		return indent(slices.Concat(tall(above[:min(len(above), riverRows)], riverRows), place, r.melds(seat(offset), flankWidth-2)), 1)
	}
	middle := slices.Concat(r.place(seat(2), riverRows, middleWidth), r.centre(), r.place(seat(0), riverRows, middleWidth))
	return tall(beside(
		column{flank(corner, 3), flankWidth},
		column{middle, middleWidth},
		column{flank(r.melds(seat(2), flankWidth-2), 1), flankWidth},
	), len(middle))
}

// place is a seat's name over its river.
func (r *riichiGame) place(seat, rows, width int) []string {
	player := r.View.Players[seat]
	if player.Absent {
		return make([]string, 1+rows)
	}
	mark, style := " ", ink.Bold
	if seat == r.View.Turn && !r.ended() {
		mark, style = "▸", accent
	}
	name := r.Paint(style, mark+glyph(player.Wind)+" "+r.Who(seat))
	if !r.Solo() {
		name += " " + r.Number(float64(player.Score), "")
	}
	if player.Riichi {
		badge := r.Say("board.call.riichi")
		if widthOf(name+badge) >= width {
			badge = "!"
		}
		name += " " + r.Paint(ink.Red.Bold(true), badge)
	}
	return append([]string{name}, tall(r.river(seat, rows, (width-1)/3), rows)...)
}

// river is six tiles wide. Its last row runs on, as on a real table, and only then do the others widen.
func (r *riichiGame) river(seat, rows, most int) (lines []string) {
	river := r.View.Players[seat].River
	var cells []string
	for i, t := range river {
		cells = append(cells, r.riverTile(t, i == len(river)-1 && seat == r.View.Turn && r.View.Offered == t.Tile))
	}
	cells = cells[max(0, len(cells)-rows*most):]
	across := 6
	for len(cells) > across*(rows-1)+most {
		across++
	}
	for len(cells) > 0 {
		n := min(across, len(cells))
		if len(lines) == rows-1 {
			n = len(cells)
		}
		lines, cells = append(lines, " "+strings.Join(cells[:n], "")), cells[n:]
	}
	return lines
}

func (r *riichiGame) riverTile(t games.RiichiRiverTile, latest bool) string {
	style, mark := ink.TileStyle(t.Tile), " "
	switch {
	case t.Riichi:
		mark = r.Paint(ink.Red.Bold(true), "!")
	case t.Called:
		mark = r.Paint(ink.Faint, "~")
	case r.isDora(t.Tile):
		mark = r.Paint(accent, "*")
	case t.Drawn:
		mark = r.Paint(ink.Faint, "'")
	}
	if t.Called {
		style = ink.Faint
	}
	if latest || r.discarding() && ink.Kind(t.Tile) == ink.Kind(r.Held()[r.cursor]) {
		style = style.Reverse(true)
	}
	return r.Paint(style, glyph(t.Tile)) + mark
}

// melds lists a seat's melds, each with an arrow to who fed it as that seat sees the table.
func (r *riichiGame) melds(seat, width int) []string {
	var melds []string
	for _, meld := range r.View.Players[seat].Melds {
		melds = append(melds, r.faces(ink.Laid(meld))+r.Paint(ink.Faint, []string{"", ">", "^", "<"}[(meld.From-seat+4)%4])+" ")
	}
	return ink.Flow(melds, width)
}

// centre is a box of three rows: the round, the dora, and what is left.
func (r *riichiGame) centre() []string {
	const inner = middleWidth - 3
	edge := func(left, text, right string) string {
		text = " " + clip(text, inner-2) + " "
		room := inner - widthOf(text)
		return r.Paint(ink.Green, left+strings.Repeat("─", room/2)) + text + r.Paint(ink.Green, strings.Repeat("─", room-room/2)+right)
	}
	var dora []string
	for _, name := range r.View.Dora {
		dora = append(dora, r.face(name))
	}
	left, side := r.Say("board.left", "n", r.View.TilesLeft), r.Paint(ink.Green, "│")
	if r.View.Sticks > 0 {
		left = dotted(left, r.Paint(ink.Red, "╼╾")+r.Number(float64(r.View.Sticks), ""))
	}
	line := r.Say("terminal.dora") + " " + strings.Join(dora, " ")
	if shown := line + r.Paint(ink.Faint, " (") + r.faces(r.View.Indicators) + r.Paint(ink.Faint, ")"); widthOf(shown) <= inner {
		line = shown
	}
	return []string{edge("╭", r.Paint(ink.Bold, r.Round()), "╮"), side + pad(centre(line, inner), inner) + side, edge("╰", left, "╯")}
}
