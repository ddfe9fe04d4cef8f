package riichidrill

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// spellings lists a message in every language, in lower case.
func spellings(id string) (words []string) {
	for _, forms := range message.Lookup(id) {
		words = append(words, strings.ToLower(forms["other"]))
	}
	return words
}

// longestFirst replaces each word, so that none is cut short by another.
func longestFirst(words map[string]string) *strings.Replacer {
	var pairs []string
	for _, word := range slices.SortedFunc(maps.Keys(words), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }) {
		pairs = append(pairs, word, words[word])
	}
	return strings.NewReplacer(pairs...)
}

// tileWords turns the names that our own sentences give tiles into notation.
var tileWords = sync.OnceValue(func() *strings.Replacer {
	words := map[string]string{" and ": " ", " or ": " ", " и ": " ", "/": " ", "-": "", "red 5": "0"}
	for k := tile.East; k <= tile.Red; k++ {
		for _, name := range spellings("riichi.tile." + k.String()) {
			words[name] = " " + k.String() + " "
		}
	}
	return longestFirst(words)
})

// readTiles takes any notation, tiles by name, and waits written as "1-4-7p".
func readTiles(text string) ([]tile.Tile, error) {
	tiles, refusal := tile.Parse(text)
	for _, other := range []string{strings.ToUpper(text), tileWords().Replace(text)} {
		if refusal == nil {
			break
		}
		if again, err := tile.Parse(other); err == nil {
			tiles, refusal = again, nil
		}
	}
	if refusal == nil && len(tiles) == 0 {
		refusal = message.Refuse("refusals/riichi-drill.no_tile", "text", text)
	}
	return tiles, refusal
}

// readHeld reads one of the hand's tiles. A five stands for the only five that the hand has, red or plain.
func readHeld(text string, hand []tile.Tile) (tile.Tile, error) {
	for _, word := range []string{"discard ", "cut ", "d ", "打"} {
		text = strings.TrimPrefix(text, word)
	}
	tiles, err := readTiles(text)
	switch {
	case err != nil:
		return 0, err
	case len(tiles) > 1:
		return 0, message.Refuse("refusals/riichi-drill.no_tile", "text", text)
	case slices.Contains(hand, tiles[0]):
		return tiles[0], nil
	}
	if i := slices.IndexFunc(hand, func(t tile.Tile) bool { return t.Kind().Tile() == tiles[0] }); i >= 0 {
		return hand[i], nil
	}
	return 0, message.Refuse("refusals/riichi-drill.not_held", "tile", riichicoach.TileName(tiles[0]))
}

// tileNames names tiles in a sentence.
func tileNames(kinds tile.Set) (names []message.Message) {
	for k := range kinds.All() {
		names = append(names, riichicoach.TileName(k.Tile()))
	}
	return names
}

// kindNamed is the kind of a tile that the coach wrote.
func kindNamed(name string) tile.Kind {
	t, _ := tile.ParseOne(name)
	return t.Kind()
}
