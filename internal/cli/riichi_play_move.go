package cli

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// moveWords lists, in the order that they are tried, the kinds of action and the short words for each.
var moveWords = []struct{ kinds, words string }{
	{"discard", "d cut"},
	{"riichi", "r reach"},
	{"chi", "chii chow"},
	{"pon", "pung"},
	{"open-kan added-kan concealed-kan", "k kan kong"},
	{"ron tsumo", "win"},
	{"pass", "skip no"},
	{"nine-terminals", "x redeal"},
}

// claimKeys are the letters of the full screen. They are also tiles in mjai, so they count only when no discard is owed.
var claimKeys = map[string]string{"c": "chi", "p": "pon", "s": "pass", "n": "pass", "w": "win", "d": "pass"}

// readMove finds the action that a line in lower case names, or else says what is wrong with it.
func readMove(r ink.Riichi, line string, actions []tablecoach.Action) (action tablecoach.Action, complaint string) {
	if json.Unmarshal([]byte(line), &action) == nil && slices.Contains(actions, action) {
		return action, ""
	}
	discarding := slices.ContainsFunc(actions, func(a tablecoach.Action) bool { return a.Kind == "discard" })
	if word, ok := claimKeys[line]; ok && !discarding {
		line = word
	}
	kinds, tiles, understood := parseMove(r, line)
	if !understood {
		return action, r.Say("riichi-prompt.unknown", "word", message.Excerpt(line))
	}
	offered := slices.DeleteFunc(slices.Clone(actions), func(a tablecoach.Action) bool { return !slices.Contains(kinds, a.Kind) })
	if len(offered) == 0 {
		return action, r.WhyNot(kinds[0])
	}
	if kinds[0] == "discard" && len(tiles) == 0 && r.View.Drawn != "" {
		tiles = []string{r.View.Drawn}
	}
	named := namedBy(tiles, offered, r.View.Offered)
	if len(named) == 0 && len(tiles) == 1 && tiles[0][0] == '5' && !slices.Contains(r.Held(), tiles[0]) {
		named = namedBy([]string{"0" + tiles[0][1:]}, offered, "") // The only five is the red one.
	}
	switch {
	case len(named) == 0 && len(tiles) == 1 && offered[0].Meld == "":
		return action, whyNotTile(r, kinds[0], tiles[0])
	case len(named) == 0:
		named = offered
	case !slices.ContainsFunc(named, func(a tablecoach.Action) bool { return !ink.SameMove(a, named[0]) }):
		return named[max(0, slices.IndexFunc(named, func(a tablecoach.Action) bool { return a.Drawn }))], ""
	}
	return action, r.Say("riichi-prompt.which", "choices", actionList(r, named))
}

// parseMove splits a line into the kinds of action that it may mean, and tiles. Tiles alone are a discard.
func parseMove(r ink.Riichi, line string) (kinds, tiles []string, ok bool) {
	if tiles, ok := parseTiles(r, line); ok {
		return []string{"discard"}, tiles, true
	}
	for _, move := range moveWords {
		kinds = strings.Fields(move.kinds)
		words := strings.Fields(move.kinds + " " + move.words)
		for _, kind := range kinds {
			words = append(words, strings.ToLower(r.Say("mahjong.action."+kind)))
		}
		if label, has := map[string]string{"open-kan": "kan", "ron": "win", "pass": "pass"}[kinds[0]]; has {
			words = append(words, strings.ToLower(r.Say("board.call."+label)))
		}
		for _, word := range words {
			rest, before := strings.CutPrefix(line, word)
			if !before {
				rest = strings.TrimSuffix(line, word)
			}
			named := strings.Trim(rest, " :")
			if named == line && line != "" {
				continue // The whole line has been tried as tiles.
			}
			if tiles, ok = parseTiles(r, named); ok || rest == "" {
				return kinds, tiles, true
			}
		}
	}
	return nil, nil, false
}

// parseTiles takes any notation, and a tile's name as the game itself says it.
func parseTiles(r ink.Riichi, text string) (names []string, ok bool) {
	for t := range tile.RedSou + 1 {
		for _, pen := range []ink.Pen{r.Pen, {Language: locale.English}} {
			if name := strings.ToLower(pen.TileName(t.String())); text == name || text+" dragon" == name {
				return []string{t.String()}, true
			}
		}
	}
	tiles, err := tile.Parse(text)
	if err != nil {
		tiles, err = tile.Parse(strings.ToUpper(text))
	}
	return riichicoach.Names(tiles), err == nil && len(tiles) > 0
}

// namedBy keeps the actions that the tiles could mean: a meld may be named in full, or by the tiles held for it.
func namedBy(tiles []string, actions []tablecoach.Action, claimed string) (named []tablecoach.Action) {
	for _, action := range actions {
		pool := []string{action.Tile}
		if action.Meld != "" {
			pool = ink.MeldTiles(action.Meld)
		}
		if i := slices.Index(pool, claimed); i >= 0 && len(tiles) == 2 {
			pool = slices.Delete(pool, i, i+1)
		}
		left := len(pool) - len(tiles)
		for _, name := range tiles {
			if i := slices.Index(pool, name); i >= 0 {
				pool = slices.Delete(pool, i, i+1)
			}
		}
		if len(pool) == left {
			named = append(named, action)
		}
	}
	return named
}

func whyNotTile(r ink.Riichi, kind, name string) string {
	why, barred := r.View.Barred[name]
	switch {
	case !slices.Contains(r.Held(), name):
		return r.Say("riichi-prompt.not_held", "tile", r.Tile(name))
	case barred:
		return r.Render(why)
	case kind == "riichi":
		return r.Say("board.off.not_tenpai")
	}
	return r.WhyNot(kind)
}

// actionList names actions as they may be typed, each once.
func actionList(r ink.Riichi, actions []tablecoach.Action) (names []string) {
	for _, action := range actions {
		if name := r.Action(action); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
