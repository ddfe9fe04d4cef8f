package ink

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
)

// drillRows is how many options a verdict lists, besides the right ones and the one given.
const drillRows = 4

// spaced sets suits apart, so that a hand is easier to take in.
func (p Pen) spaced(names []string) string {
	return p.Mpsz(strings.TrimSpace(strings.NewReplacer("m", "m ", "p", "p ", "s", "s ").Replace(JoinTiles(names))))
}

// riichiDrill draws a question's scene.
func (p Pen) riichiDrill(question drill.Question) []string {
	scene, _ := question.Scene.(riichidrill.Scene)
	switch {
	case scene.Table != nil:
		return Riichi{p, *scene.Table, p.Joined}.drillTable()
	case scene.Win != nil:
		return p.drillWin(scene)
	}
	return p.drillTiles(scene.Hand, scene.Drawn)
}

func (p Pen) drillTiles(hand []string, drawn string) []string {
	line := p.spaced(hand)
	if drawn != "" {
		line += "  + " + p.NamedTiles(drawn)
	}
	return append([]string{line}, p.honourKey(hand)...)
}

// honourKey names a hand's honours, which are typed by number and explained by name.
func (p Pen) honourKey(hand []string) (lines []string) {
	var cells []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(hand))) {
		if name[1] == 'z' {
			cells = append(cells, name+" "+p.TileName(name))
		}
	}
	for part := range slices.Chunk(cells, 4) {
		lines = append(lines, p.Paint(Faint, strings.Join(part, " · ")))
	}
	return lines
}

func (r Riichi) drillTable() []string {
	view := r.View
	lines := []string{r.Paint(Bold, r.Round()) + " · " + r.Say("board.left", "n", view.TilesLeft) + " · " + r.Say("riichi.label.dora") + " " + r.NamedTiles(view.Indicators...)}
	var rows [][]string
	for i := range view.Players {
		seat := (view.Seat + 1 + i) % len(view.Players)
		player := view.Players[seat]
		if player.Absent {
			continue
		}
		who := r.Who(seat)
		if player.Riichi {
			who = r.Paint(Red.Bold(true), who+" "+r.Say("mahjong.action.riichi"))
		}
		var river, melds []string
		for _, t := range player.River {
			if river = append(river, r.Tile(t.Tile)); t.Riichi {
				river[len(river)-1] = "[" + r.Tile(t.Tile) + "]"
			}
		}
		for _, meld := range player.Melds {
			melds = append(melds, meld.Kind+":"+r.Tiles(Laid(meld)))
		}
		parts := append(slices.Collect(slices.Chunk(river, 12)), slices.Collect(slices.Chunk(melds, 4))...)
		rows = append(rows, []string{who, r.TileName(player.Wind), r.Number(float64(player.Score), ".0"), ""})
		for n, part := range parts {
			if n > 0 {
				rows = append(rows, make([]string, 4))
			}
			rows[len(rows)-1][3] = strings.Join(part, " ")
		}
	}
	return slices.Concat(lines, Columns("llrl", rows), []string{""}, r.drillTiles(view.Hand, view.Drawn))
}

func (p Pen) drillWin(scene riichidrill.Scene) []string {
	win, hand, held := scene.Win, p.spaced(scene.Hand), slices.Clone(scene.Hand)
	for _, meld := range win.Melds {
		hand += "  " + meld.Kind + ":" + p.Joined(meld.Tiles)
		held = append(held, meld.Tiles...)
	}
	facts := []string{p.Say("score.by."+win.By, "tile", p.NamedTiles(scene.Drawn)), p.Winds(win.Seat, win.Round)}
	for _, flag := range win.Flags {
		facts = append(facts, p.Say("yaku.name."+flag))
	}
	if win.Honba > 0 {
		facts = append(facts, p.Say("terminal.honba", "n", win.Honba))
	}
	rows := [][]string{{p.Say("riichi.label.dora"), p.NamedTiles(win.Dora...)}}
	if len(win.Ura) > 0 {
		rows = append(rows, []string{p.Say("score.label.ura"), p.NamedTiles(win.Ura...)})
	}
	return slices.Concat([]string{hand}, p.honourKey(held), []string{strings.Join(facts, " · ")}, Columns("ll", rows))
}

// riichiDrillDetails draws the working behind a verdict.
func (p Pen) riichiDrillDetails(verdict drill.Verdict) []string {
	details, _ := verdict.Details.(riichidrill.Details)
	var rows [][]string
	add := func(right, given bool, cells ...string) {
		switch {
		case right:
			rows = append(rows, append([]string{p.Paint(Green, "✓")}, cells...))
		case given:
			rows = append(rows, append([]string{p.Paint(Red, "✗")}, cells...))
		case len(rows) < drillRows:
			rows = append(rows, append([]string{""}, cells...))
		}
	}
	switch {
	case details.Sheet != nil:
		yaku, fu, _ := p.SheetRows(*details.Sheet, p.Joined)
		return append([]string{p.Worth(*details.Sheet)}, Columns("lrl", slices.Concat(yaku, fu))...)
	case details.Advice != nil:
		r := Riichi{Pen: p, Tiles: p.Joined}
		for i, o := range details.Advice.Options {
			cost := r.Cost(app.RiichiTableAdvice{Basis: details.Advice.Basis}, o)
			add(i < len(verdict.Right), details.Played != nil && o.Action == *details.Played, r.Action(o.Action), p.Shanten(o.Parts.Shanten), p.Say("tiles.count", "n", o.Parts.Width), cost)
		}
		return Columns("lllrr", rows)
	case details.Risks != nil:
		for _, risk := range details.Risks {
			add(risk.Right, risk.Tile == verdict.Given, p.NamedTiles(risk.Tile), p.Number(risk.Chance, "%1"), p.Render(risk.Safety))
		}
		return Columns("llrl", rows)
	case details.Hand != nil && details.Hand.Drawn:
		for _, d := range details.Hand.Discards {
			add(d.Best, *d.Tile == verdict.Given, p.NamedTiles(*d.Tile), p.Shanten(d.Shanten), p.Say("tiles.count", "n", d.Count), p.Mpsz(d.Tiles))
		}
		return Columns("lllrl", rows)
	case details.Hand != nil:
		return []string{p.Paint(Bold, p.Shanten(details.Hand.Shanten)) + "  " + p.blocks(details.Hand.Blocks) + "   " + p.Paint(Faint, strings.Join(details.Hand.Loose, " "))}
	}
	for _, reading := range details.Readings {
		mark := p.Paint(Yellow, "+") // A cross would say that it is no wait.
		if reading.Named {
			mark = p.Paint(Green, "✓")
		}
		rows = append(rows, []string{mark, p.NamedTiles(reading.Tile), "×" + strconv.Itoa(reading.Unseen), p.blocks(reading.Blocks)})
	}
	return Columns("llll", rows)
}

func (p Pen) blocks(blocks []riichicoach.Block) string {
	cells := make([]string, len(blocks))
	for i, block := range blocks {
		cells[i] = p.Joined(block.Tiles)
	}
	return strings.Join(cells, " ")
}
