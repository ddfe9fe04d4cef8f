package mjai

import (
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

const hidden = "?"

var tileNames = [...]string{
	"1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
	"1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
	"1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
	"E", "S", "W", "N", "P", "F", "C", "5mr", "5pr", "5sr",
}

func namesOf(tiles []tile.Tile) []string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = tileNames[t]
	}
	return names
}

func (f *fields) tile(field, name string) tile.Tile {
	if at := slices.Index(tileNames[:], name); at >= 0 {
		return tile.Tile(at)
	}
	t, err := tile.ParseOne(name)
	if err != nil {
		f.refuse(field)
	}
	return t
}

// tiles reads a list, which is nil if any of it is hidden.
func (f *fields) tiles(field string, names []string) (tiles []tile.Tile) {
	if slices.Contains(names, hidden) {
		return nil
	}
	for _, name := range names {
		if tiles = append(tiles, f.tile(field, name)); f.err != nil {
			return nil
		}
	}
	return tiles
}

// yakumanHan is what mjai counts for a yakuman.
const yakumanHan = 100

// Yaku is one of a win's yaku, written ["reach", 1]. A yakuman has 100 han.
type Yaku struct {
	Name string
	Han  int
}

// MarshalJSON writes the pair.
func (y Yaku) MarshalJSON() ([]byte, error) { return json.Marshal([]any{y.Name, y.Han}) }

// UnmarshalJSON reads the pair. Programs differ here, so any other form is a yaku with no name.
func (y *Yaku) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &[]any{&y.Name, &y.Han}) != nil {
		*y = Yaku{}
	}
	return nil
}
