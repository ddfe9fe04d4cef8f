package ink

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/riichi/shanten"
)

// Riichi writes a riichi table as one seat sees it.
type Riichi struct {
	Pen
	View  games.RiichiView
	Tiles Tiles
}

// Tile writes one tile.
func (r Riichi) Tile(name string) string { return r.Tiles([]string{name}) }

// Laid lists all the tiles of a meld on the table, in order.
func Laid(meld games.RiichiMeld) []string {
	tiles := slices.Concat(meld.Tiles, strings.Fields(meld.Added))
	slices.SortFunc(tiles, func(a, b string) int { return strings.Compare(Kind(a)+a, Kind(b)+b) })
	return tiles
}

// Solo reports whether nobody plays against the seat.
func (r Riichi) Solo() bool { return strings.HasPrefix(r.View.Length, "solo") }

// Held lists the seat's concealed tiles, the one just drawn last.
func (r Riichi) Held() []string {
	if r.View.Drawn == "" {
		return r.View.Hand
	}
	return slices.Concat(r.View.Hand, []string{r.View.Drawn})
}

// Who names a seat by where it sits: "You", "Right", "Across" or "Left".
func (r Riichi) Who(seat int) string {
	return r.Say("board.place." + strconv.Itoa((seat-r.View.Seat+4)%4))
}

// Round is "East 1", with any honba.
func (r Riichi) Round() string {
	name := r.Say("mahjong.round."+r.View.Wind, "number", r.View.Number)
	if r.View.Honba == 0 {
		return name
	}
	return name + " · " + r.Say("terminal.honba", "n", r.View.Honba)
}

// Action names an action with its tile, or with the meld that it makes.
func (r Riichi) Action(a tablecoach.Action) string {
	name := r.Say("mahjong.action." + a.Kind)
	switch {
	case a.Meld != "":
		return name + " " + r.Tiles(MeldTiles(a.Meld))
	case a.Tile != "" && a.Kind != "pass":
		return name + " " + r.Tile(a.Tile)
	}
	return name
}

// Counted lists tiles with how many of each are unseen.
func (r Riichi) Counted(useful []tablecoach.Useful) string {
	var cells []string
	for _, u := range useful {
		cells = append(cells, r.Tile(u.Tile)+r.Paint(Faint, "×"+strconv.Itoa(u.Unseen)))
	}
	return strings.Join(cells, " ")
}

// Waiting is a tenpai hand's badges and waits.
func (r Riichi) Waiting(w games.RiichiWaiting) string {
	var parts []string
	if w.Furiten != "" {
		parts = append(parts, r.Paint(Red.Bold(true), "["+r.Say("board.furiten")+"]"))
	}
	var waits []tablecoach.Useful
	var yakuless []string
	for _, wait := range w.Waits {
		if waits = append(waits, tablecoach.Useful{Tile: wait.Tile, Unseen: wait.Live}); wait.NoYaku {
			yakuless = append(yakuless, wait.Tile)
		}
	}
	if w.NoYaku {
		parts = append(parts, r.Paint(Red.Bold(true), "["+r.Say("board.no_yaku")+"]"))
	}
	parts = append(parts, r.Labelled(r.Say("results.waits"), r.Counted(waits)))
	if len(yakuless) > 0 && !w.NoYaku {
		parts = append(parts, "("+r.Labelled(r.Say("board.no_yaku"), r.Tiles(yakuless))+")")
	}
	return strings.Join(parts, " ")
}

// Progress is the hand's shanten and, between turns or in riichi, its waits.
func (r Riichi) Progress() string {
	text := r.Paint(Bold, r.Shanten(r.View.Shanten))
	if len(r.View.Waits) == 0 || r.View.Shanten == shanten.Complete || r.View.Drawn != "" && !r.View.Players[r.View.Seat].Riichi {
		return text
	}
	return text + " · " + r.Waiting(r.View.RiichiWaiting)
}

// Warnings says what a person should know before playing one of the actions on offer.
func (r Riichi) Warnings(a tablecoach.Action, offered []tablecoach.Action) (texts []string) {
	if len(offered) == 1 {
		return nil
	}
	wins := func(a tablecoach.Action) bool { return a.Kind == "ron" || a.Kind == "tsumo" }
	if !wins(a) && slices.ContainsFunc(offered, wins) {
		texts = append(texts, r.Say("terminal.passes_win"))
	}
	for _, w := range r.View.Warnings {
		if SameMove(w.Action, a) {
			texts = append(texts, r.Render(w.Text))
		}
	}
	return texts
}

// WhyNot says why no action of a kind is on offer.
func (r Riichi) WhyNot(kind string) string {
	wins := kind == "ron" || kind == "tsumo"
	for _, o := range r.View.Obstacles {
		if o.Kind == kind || wins && o.Kind != "riichi" {
			return r.Render(o.Text)
		}
	}
	switch {
	case wins:
		return r.Say("board.off.win")
	case kind == "nine-terminals":
		return r.Say("board.help.nine-terminals")
	case kind != "pass" && r.View.Players[r.View.Seat].Riichi:
		return r.Say("board.off.locked")
	case strings.HasSuffix(kind, "kan"):
		return r.Say("board.off.kan")
	}
	return r.Say("board.off." + kind)
}

// SameMove reports whether two actions differ at most in which copy of a tile they discard.
func SameMove(a, b tablecoach.Action) bool {
	a.Drawn = b.Drawn
	return a == b
}

// Played is the option that a verdict grades.
func Played(v *app.RiichiVerdict) tablecoach.Option {
	return v.Advice.Options[slices.IndexFunc(v.Advice.Options, func(o tablecoach.Option) bool { return o.Action == v.Played })]
}

// Cost is what an option gives up, in the unit of its advice; "" for nothing.
func (r Riichi) Cost(advice app.RiichiTableAdvice, o tablecoach.Option) string {
	switch {
	case o.Cost == 0:
		return ""
	case advice.Basis == "tiles":
		return "−" + r.Say("tiles.count", "n", o.Cost)
	}
	return "−" + r.Say("score.points", "n", o.Cost)
}

// Verdict is a move's grade and, unless it was the best, its cost and the better move.
func (r Riichi) Verdict(v *app.RiichiVerdict) string {
	played := Played(v)
	text := r.Grade(played.Grade) + " · " + r.Action(played.Action)
	if played.Grade == coach.Best {
		return text
	}
	if played.Cost > 0 {
		text += " (" + r.Cost(v.Advice, played) + ")"
	}
	return text + " · " + r.Say("terminal.better", "move", r.Action(v.Advice.Options[0].Action))
}

// Prospects describes the hand that an option leaves.
func (r Riichi) Prospects(o tablecoach.Option) (texts []string) {
	parts := o.Parts
	if len(parts.Useful) > 0 {
		texts = append(texts, r.Say("terminal.useful", "move", r.Action(o.Action), "state", r.Shanten(parts.Shanten), "n", parts.Width, "tiles", r.Counted(parts.Useful)))
	}
	if parts.Heading.ID != "" && parts.Win > 0 {
		texts = append(texts, r.Say("terminal.prospects", "route", parts.Heading, "win", parts.Win, "points", (parts.Points+50)/100*100))
	}
	return texts
}
