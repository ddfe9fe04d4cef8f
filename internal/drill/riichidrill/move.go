package riichidrill

import (
	"slices"
	"strings"
	"sync"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// moveWords turns the words for an action, in any language, into its kind. Every kan is "kan" and every win "win".
var moveWords = sync.OnceValue(func() map[string]string {
	words := map[string]string{
		"r": "riichi", "reach": "riichi", "chii": "chi", "chow": "chi", "pung": "pon", "k": "kan", "kan": "kan", "kong": "kan",
		"win": "win", "skip": "pass", "no": "pass", "redeal": "nine-terminals",
	}
	for kind := riichi.Pass; kind <= riichi.NineTerminals; kind++ {
		for _, word := range append(spellings("mahjong.action."+kind.String()), kind.String()) {
			words[word] = family(kind)
		}
	}
	for _, name := range []string{"kan", "win", "pass"} {
		for _, word := range spellings("board.call." + name) {
			words[word] = name
		}
	}
	return words
})

func family(kind riichi.ActionKind) string {
	switch kind {
	case riichi.OpenKan, riichi.AddedKan, riichi.ConcealedKan:
		return "kan"
	case riichi.Ron, riichi.Tsumo:
		return "win"
	}
	return kind.String()
}

// spell writes an action as an answer: "5m", "riichi 5m", "chi 345m" or "pass".
func spell(a riichi.Action) string {
	switch {
	case a.Kind == riichi.Discard:
		return a.Tile.String()
	case a.Kind == riichi.Riichi:
		return "riichi " + a.Tile.String()
	case len(a.FromHand()) > 0:
		return family(a.Kind) + " " + tile.Format(a.Meld.Tiles())
	}
	return a.Kind.String()
}

// readMove finds the action that is meant: a tile to discard, or a word with as many tiles as tell it from the others.
func readMove(text string, actions []riichi.Action, hand []tile.Tile) (riichi.Action, error) {
	kind, tiles := splitMove(text)
	if kind == "" || kind == "discard" && len(tiles) == 1 {
		if len(tiles) == 1 {
			text = tiles[0].String()
		}
		kind, tiles = "discard", nil
		if t, err := readHeld(text, hand); err == nil {
			tiles = []tile.Tile{t}
		} else if _, unread := readTiles(text); unread == nil && actions[0].Kind == riichi.Discard {
			return riichi.Action{}, err
		}
	}
	var exact, alike []riichi.Action
	var offered []string
	for _, action := range actions {
		offered = append(offered, spell(action))
		if family(action.Kind) != kind || kind == "discard" && tiles == nil {
			continue
		}
		pool := []tile.Tile{action.Tile}
		if len(tiles) == 2 {
			pool = action.FromHand()
		} else if len(action.FromHand()) > 0 {
			pool = action.Meld.Tiles()
		}
		if among(tiles, pool, func(a, b tile.Tile) bool { return a == b }) {
			exact = append(exact, action)
		} else if among(tiles, pool, func(a, b tile.Tile) bool { return a == b.Kind().Tile() }) {
			alike = append(alike, action)
		}
	}
	if len(exact) == 0 {
		exact = alike
	}
	if len(exact) != 1 {
		return riichi.Action{}, message.Refuse("refusals/riichi-drill.no_move", "text", text, "choices", offered)
	}
	return exact[0], nil
}

// splitMove finds the longest word for an action before or after some tiles. It gives "" if there is none.
func splitMove(text string) (kind string, tiles []tile.Tile) {
	if _, err := readTiles(text); err == nil && moveWords()[text] == "" {
		return "", nil
	}
	longest := 0
	for word, meaning := range moveWords() {
		rest, found := strings.CutPrefix(text, word)
		if !found {
			rest, found = strings.CutSuffix(text, word)
		}
		if !found || len(word) <= longest {
			continue
		}
		rest = strings.TrimPrefix(strings.Trim(rest, " :"), "on ")
		if named, err := readTiles(rest); err == nil || rest == "" {
			kind, tiles, longest = meaning, named, len(word)
		}
	}
	return kind, tiles
}

// among reports whether each of the tiles matches another of the pool.
func among(tiles, pool []tile.Tile, matches func(a, b tile.Tile) bool) bool {
	pool = slices.Clone(pool)
	for _, t := range tiles {
		i := slices.IndexFunc(pool, func(other tile.Tile) bool { return matches(t, other) })
		if i < 0 {
			return false
		}
		pool = slices.Delete(pool, i, i+1)
	}
	return true
}
