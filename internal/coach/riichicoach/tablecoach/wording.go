package tablecoach

import (
	"math"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// say fills a sentence's placeholders from the values given, and the rest from the two options.
func (c comparison) say(code Code, id string, namesAndValues ...any) reason {
	text := message.New(id, namesAndValues...)
	if text.Args == nil {
		text.Args = message.Args{}
	}
	message.Expand(message.Lookup(id)["en"]["other"], func(p message.Placeholder) string {
		if _, given := text.Args[p.Name]; !given {
			text.Args[p.Name] = c.figure(p.Name)
		}
		return ""
	})
	return reason{code, text}
}

// figure is what a placeholder stands for: a fact of the best option, or after "other_" of the other.
func (c comparison) figure(name string) any {
	o := c.best
	if rest, ok := strings.CutPrefix(name, "other_"); ok {
		name, o = rest, c.other
	}
	switch name {
	case "move":
		return Describe(o.Action)
	case "tile":
		return riichicoach.TileName(discarded(o))
	case "state":
		return state(o.Shanten)
	case "n", "width":
		return o.Width
	case "waits":
		return kindNames(o.Effective)
	case "win":
		return share(o.Win, 0)
	case "risk":
		return share(o.Risk, 1)
	case "points":
		return hundreds(o.Points)
	case "route":
		return heading(c.route(o))
	case "gap":
		return tens(float64(c.cost(c.other)))
	case "later":
		return tens(c.byLater())
	case "left":
		return c.view.TilesLeft
	case "place":
		return c.view.Place(c.view.Seat)
	}
	return nil
}

// share words an estimated chance with so many decimals, so that a small one is never "about 0%".
func share(x float64, decimals int) message.Message {
	switch least := math.Pow(10, float64(-2-decimals)); {
	case x == 0:
		return message.New("advice.share.none")
	case x < least/2 && decimals == 0:
		return message.New("advice.share.under", "x", least)
	case x < least/2:
		return message.New("advice.share.under_fine", "x", least)
	case decimals == 0:
		return message.New("advice.share.about", "x", float64(percent(x))/100)
	}
	return message.New("advice.share.about_fine", "x", float64(permille(x))/1000)
}

func percent(x float64) int  { return whole(x * 100) }
func permille(x float64) int { return whole(x * 1000) }
func hundreds(x float64) int { return whole(x/100) * 100 }
func tens(x float64) int     { return whole(x/10) * 10 }

// Describe names an action in a few words, such as "West", "riichi on 5p" or "chi 345m".
func Describe(a riichi.Action) message.Message {
	id := "advice.move." + a.Kind.String()
	switch {
	case a.Kind == riichi.Discard:
		return riichicoach.TileName(a.Tile)
	case a.Kind == riichi.Riichi:
		return message.New(id, "tile", riichicoach.TileName(a.Tile))
	case a.Kind == riichi.Chi || a.Kind == riichi.Pon && a.Meld.Reds() > 0:
		return message.New(id, "tiles", tile.Format(a.Meld.Tiles()))
	case a.Kind == riichi.Pon || isKan(a):
		return message.New(id, "tiles", riichicoach.TileName(a.Meld.First().Tile()))
	}
	return message.New(id)
}

func kindNames(kinds tile.Set) message.Message {
	var names []message.Message
	for kind := range kinds.All() {
		names = append(names, riichicoach.TileName(kind.Tile()))
	}
	if len(names) == 0 {
		return message.New("advice.no_tiles")
	}
	list := names[0]
	for _, name := range names[1:] {
		list = message.New("advice.waits", "first", list, "next", name)
	}
	return list
}

func state(shanten int) message.Message {
	if shanten == 0 {
		return message.New("advice.state.tenpai")
	}
	return message.New("riichi.state.shanten", "shanten", shanten)
}

// who names an opponent by where it sits, as what a tile is safe against.
func (d *decision) who(seat int) message.Message {
	side := [...]string{"", "right", "across", "left"}[(seat-d.view.Seat+riichi.Seats)%riichi.Seats]
	if d.inRiichi(seat) {
		return message.New("advice.riichi." + side)
	}
	return message.New("advice.player." + side)
}

// discarded is the tile that a discard, a riichi, a chi or a pon lets go.
func discarded(o *evaluator.Option) tile.Tile {
	if isCall(o.Action) {
		return o.Then
	}
	return o.Action.Tile
}
