package riichicoach

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// mostNamed is the longest list of lost tiles that a reason spells out.
const mostNamed = 6

// waitingReason describes a hand that has not drawn.
func waitingReason(o shanten.Outlook) message.Message {
	switch {
	case o.Unseen == 0:
		return message.New("riichi.reason.dead", "tiles", kindList(o.Effective))
	case o.Shanten == shanten.Tenpai:
		return message.New("riichi.reason.waiting", "waits", kindList(o.Effective), "n", o.Unseen)
	}
	return message.New("riichi.reason.building", "shanten", o.Shanten, "n", o.Unseen)
}

// discardReason says what the best discards leave, and what the next best gives up.
func discardReason(options []option, unseen *tile.Counts, complete bool) message.Message {
	if complete {
		return message.New("riichi.reason.complete")
	}
	best := options[0]
	var tied []tile.Tile
	for len(tied) < len(options) && options[len(tied)].compare(best) == 0 {
		tied = append(tied, options[len(tied)].tile)
	}
	rest := options[len(tied):]

	switch {
	case best.Unseen == 0:
		return deadReason(best, rest)
	case len(tied) > 1:
		id := "riichi.reason.tied"
		if best.Shanten == shanten.Tenpai {
			id = "riichi.reason.tied_tenpai"
		}
		return both(message.New(id, "tiles", tileList(tied), "n", best.Unseen), tieBreak(best, options[1]))
	}
	lead := message.New("riichi.reason.discard", "tile", TileName(best.tile), "n", best.Unseen)
	if best.Shanten == shanten.Tenpai {
		lead = message.New("riichi.reason.tenpai", "tile", TileName(best.tile), "waits", kindList(best.Effective), "n", best.Unseen)
	}
	if len(rest) == 0 {
		return lead
	}
	return both(lead, contrast(best, rest[0], unseen))
}

// deadReason is for a hand whose least shanten has no tile left to draw.
func deadReason(best option, rest []option) message.Message {
	lead := message.New("riichi.reason.dead_discard", "tile", TileName(best.tile), "tiles", kindList(best.Effective))
	live := slices.IndexFunc(rest, func(o option) bool { return o.Unseen > 0 })
	if live < 0 {
		return lead
	}
	back := rest[live]
	return both(lead, message.New("riichi.reason.step_back", "tile", TileName(back.tile), "shanten", back.Shanten, "n", back.Unseen))
}

func tieBreak(first, second option) message.Message {
	switch {
	case first.neighbours < second.neighbours:
		return message.New("riichi.reason.fewest_neighbours", "tile", TileName(first.tile), "count", first.neighbours)
	case first.dora < second.dora:
		return message.New("riichi.reason.keeps_dora", "tile", TileName(first.tile), "kept", TileName(second.tile))
	}
	return message.New("riichi.reason.free_choice")
}

// contrast says why the runner-up is worse than the best.
func contrast(best, next option, unseen *tile.Counts) message.Message {
	if next.Shanten > best.Shanten {
		return message.New("riichi.reason.others_step_back", "shanten", next.Shanten)
	}
	if next.Shanten == shanten.Tenpai {
		return message.New("riichi.reason.other_wait", "tile", TileName(next.tile), "waits", kindList(next.Effective), "count", next.Unseen)
	}
	var lost tile.Set
	for k := range (best.Effective &^ next.Effective).All() {
		if unseen[k] > 0 {
			lost = lost.With(k)
		}
	}
	// That a discarded tile can no longer pair goes without saying, unless it is the whole story.
	if others := lost &^ tile.Set(0).With(next.tile.Kind()); others != 0 {
		lost = others
	}
	if lost.Len() > mostNamed {
		return message.New("riichi.reason.much_narrower", "tile", TileName(next.tile), "count", next.Unseen, "kinds", lost.Len())
	}
	return message.New("riichi.reason.narrower", "tile", TileName(next.tile), "count", next.Unseen, "lost", kindList(lost), "n", lost.Len())
}

func both(first, second message.Message) message.Message {
	return message.New("riichi.reason.both", "first", first, "second", second)
}

// TileName is a tile as a sentence names it: "9p", "red 5s", "West".
func TileName(t tile.Tile) message.Message {
	k := t.Kind()
	switch {
	case t.IsRed():
		return message.New("riichi.tile.red", "tile", TileName(k.Tile()))
	case k.Suit() == tile.Honours:
		return message.New("riichi.tile." + k.String())
	}
	return message.New("riichi.tile."+k.Suit().String(), "number", k.Number())
}

// tileList names one tile or more.
func tileList(tiles []tile.Tile) message.Message {
	names := make([]message.Message, len(tiles))
	for i, t := range tiles {
		names[i] = TileName(t)
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return message.New("riichi.tile.list", "most", names[:last], "last", names[last])
}

func kindList(kinds tile.Set) message.Message {
	var tiles []tile.Tile
	for k := range kinds.All() {
		tiles = append(tiles, k.Tile())
	}
	return tileList(tiles)
}
