package tui

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/ink"
)

func (r *riichiGame) draw(width, height int) []string {
	if r.ended() && !r.peeking && !r.leaving {
		return r.resultPage(width, height)
	}
	keys := []string{"?", r.Say("felt.hint"), "U", r.Say("table-coach.take_back"), "M", r.Say("felt.coach")}
	if r.Solo() {
		keys = append(keys, "B", r.Say("terminal.basis."+r.Basis))
	}
	keys = append(keys, "G", r.Say("board.speed."+Speeds[r.Speed]))
	return arrange(r.Pen, r.table, r.panel(), r.Coach, keyBar(r.Pen, width, keys...), width, height)
}

func (r *riichiGame) table(spare int) []string {
	gap := make([]string, min(1, spare/4))
	return slices.Concat(r.board(3+min(1, spare/3)), r.hand(), []string{centre(clip(r.status(), leastWidth), leastWidth)}, gap,
		[]string{centre(clip(r.prompt(), leastWidth), leastWidth)})
}

// hand is five rows: the value of each discard, the tiles with their keys, and the risk of each.
func (r *riichiGame) hand() []string {
	rows := make([]string, 5)
	for i, name := range r.Held() {
		key, gap := tileKeys[i:i+1], ""
		if i == len(r.View.Hand) {
			key, gap = "D", "  "
		}
		action, legal := r.discardOf(i)
		border, style, box := ink.Faint, ink.TileStyle(name), []rune("╭─╮│╰╯")
		if r.discarding() && !legal {
			style, key = ink.Faint, "×"
		}
		if i == r.cursor && r.discarding() {
			border, box = accent, []rune("┏━┓┃┗┛")
		}
		part := func(at int) string { return r.Paint(border, string(box[at])) }
		corner := part(1)
		if r.isDora(name) {
			corner = r.Paint(accent, "*")
		}
		value, risk := r.marks(action)
		for row, cell := range []string{
			value,
			part(0) + part(1) + corner + part(2),
			part(3) + r.Paint(style, glyph(name)) + part(3),
			part(4) + r.Paint(border, key) + part(1) + part(5),
			risk,
		} {
			rows[row] += gap + pad(cell, 4)
		}
	}
	// The place of the drawn tile is kept, so that the hand stands still.
	width := 4*len(r.View.Hand) + 8
	melds := slices.Concat([]string{"", ""}, r.melds(r.View.Seat, leastWidth-width-9))
	return indent(beside(column{rows, width}, column{melds, 0}), 9)[:5]
}

// status is how far the hand is from a win, or on its turn what the chosen discard would leave.
func (r *riichiGame) status() string {
	if !r.discarding() || r.View.Players[r.View.Seat].Riichi {
		return r.Progress()
	}
	name := r.Held()[r.cursor]
	if outlook, tenpai := r.View.Outlooks[name]; tenpai {
		return r.Say("terminal.without", "tile", r.face(name), "outlook", r.Waiting(outlook))
	}
	if name[1] == 'z' || name[0] == '0' {
		return dotted(r.Progress(), r.legend(name))
	}
	return r.Progress()
}

// legend is a tile's face with its name, or nothing in a language where the face is the name.
func (r *riichiGame) legend(name string) string {
	if r.TileName(name) == glyph(name) {
		return ""
	}
	return r.face(name) + " " + r.TileName(name)
}

// prompt is what the person is asked now, with the keys that answer.
func (r *riichiGame) prompt() string {
	cancel := button(r.Pen, "Esc", r.Say("board.cancel"))
	switch {
	case r.leaving:
		return r.Say("terminal.leave_ask") + "  " + button(r.Pen, "Y", r.Say("terminal.quit")) + "  " + cancel
	case r.peeking:
		return button(r.Pen, "V", r.Say("results.back"))
	case r.doubt != nil:
		return button(r.Pen, "Y", r.Say("terminal.anyway", "move", r.Action(*r.doubt))) + "  " + cancel
	case r.declaring:
		return r.Paint(accent, r.Say("board.ask.riichi")) + "  " + cancel
	case r.choices != nil:
		var melds []string
		for i, action := range r.choices {
			mark := " "
			if i == r.choice {
				mark = r.Paint(accent, "▸")
			}
			melds = append(melds, mark+button(r.Pen, tileKeys[i:i+1], r.faces(ink.MeldTiles(action.Meld))))
		}
		return fullest(r.Say("board.ask.meld")+" "+strings.Join(melds, " ")+"  "+cancel, strings.Join(melds, " ")+"  "+cancel)
	case len(r.actions) == 0:
		return r.news()
	case r.discarding():
		keys := button(r.Pen, "←→", r.Say("terminal.pick")) + "  " + button(r.Pen, "Enter", r.Say("mahjong.action.discard"))
		if r.buttons(true) == "" {
			return fullest(r.Say("board.ask.discard")+"  "+keys, keys)
		}
		return fullest(r.buttons(true)+"  "+keys, r.buttons(true), r.buttons(false))
	}
	offer := r.Labelled(r.Who(r.View.Turn), r.face(r.View.Offered)) + "   "
	return fullest(offer+r.buttons(true), offer+r.buttons(false), r.buttons(false))
}

// fullest is the first of the texts that fits the table, or else the last.
func fullest(texts ...string) string {
	for _, text := range texts {
		if widthOf(text) <= leastWidth {
			return text
		}
	}
	return texts[len(texts)-1]
}

// buttons lists the calls on offer, with or without the melds that they make.
func (r *riichiGame) buttons(withMelds bool) string {
	var buttons []string
	for _, c := range calls {
		actions := r.offered(c.kinds...)
		if len(actions) == 0 {
			continue
		}
		label := r.Say("board.call.kan")
		if c.key != "k" {
			label = r.Say("board.call." + actions[0].Kind)
		}
		if c.key == "w" {
			label = r.Paint(ink.Green.Bold(true), label+"!")
		}
		var melds []string
		for _, action := range actions {
			if withMelds && action.Meld != "" {
				melds = append(melds, r.faces(ink.MeldTiles(action.Meld)))
			}
		}
		buttons = append(buttons, button(r.Pen, strings.ToUpper(c.key), strings.TrimSpace(label+" "+strings.Join(melds, "/"))))
	}
	return strings.Join(buttons, "  ")
}

// news is the last thing that another seat did.
func (r *riichiGame) news() string {
	e := r.latest
	if e.Seat < 0 || e.Seat == r.View.Seat || e.Kind == "" {
		return ""
	}
	action := tablecoach.Action{Kind: e.Kind, Tile: e.Tile, Meld: e.Meld}
	if river := r.View.Players[e.Seat].River; e.Kind == "discard" && river[len(river)-1].Riichi {
		action.Kind = "riichi"
	}
	return r.Labelled(r.Who(e.Seat), r.Action(action))
}
