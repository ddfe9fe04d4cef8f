package ink

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/riichi/shanten"
)

// suitStyle is the colour of a suit's letter in mpsz.
func suitStyle(suit byte) lipgloss.Style {
	switch suit {
	case 'm':
		return Yellow
	case 'p':
		return Cyan
	case 's':
		return Green
	}
	return Bold
}

// TileStyle is the colour of one tile, given in mpsz.
func TileStyle(name string) lipgloss.Style {
	switch {
	case name[0] == '0', name == "7z":
		return Red.Bold(true)
	case name == "6z":
		return Green.Bold(true)
	}
	return suitStyle(name[1])
}

// Kind is a tile without its colour.
func Kind(name string) string { return strings.Replace(name, "0", "5", 1) }

// Mpsz colours tiles in mpsz by their suit, and a red five red.
func (p Pen) Mpsz(text string) string {
	var painted strings.Builder
	for text != "" {
		end := strings.IndexAny(text, "mpsz") + 1
		if end == 0 {
			return painted.String() + text
		}
		for i, plain := range strings.Split(text[:end], "0") {
			if i > 0 {
				painted.WriteString(p.Paint(Red, "0"))
			}
			painted.WriteString(p.Paint(suitStyle(text[end-1]), plain))
		}
		text = text[end:]
	}
	return painted.String()
}

// JoinTiles writes tiles in their order, with a suit's letter only where the suit ends.
func JoinTiles(names []string) string {
	var text strings.Builder
	for i, name := range names {
		if i+1 < len(names) && names[i+1][1] == name[1] {
			name = name[:1]
		}
		text.WriteString(name)
	}
	return text.String()
}

// Shanten is "2-shanten", "Tenpai" or "Complete".
func (p Pen) Shanten(n int) string {
	switch n {
	case shanten.Complete:
		return p.Say("riichi.state.complete")
	case shanten.Tenpai:
		return p.Say("riichi.state.tenpai")
	}
	return p.Say("riichi.state.shanten", "shanten", n)
}

// Tiles writes a group of tiles, each given in mpsz.
type Tiles func(names []string) string

// Joined is JoinTiles in colour.
func (p Pen) Joined(names []string) string { return p.Mpsz(JoinTiles(names)) }

// NamedTiles writes tiles one by one, an honour with its name.
func (p Pen) NamedTiles(names ...string) string {
	cells := make([]string, len(names))
	for i, name := range names {
		if cells[i] = p.Mpsz(name); name[1] == 'z' {
			cells[i] += " " + p.TileName(name)
		}
	}
	return strings.Join(cells, ", ")
}

// TileName is a tile as sentences name it: "red 5p", "East".
func (p Pen) TileName(name string) string {
	switch {
	case name[1] == 'z':
		return p.Say("riichi.tile." + name)
	case name[0] == '0':
		return p.Say("riichi.tile.red", "tile", p.TileName("5"+name[1:]))
	}
	return p.Say("riichi.tile."+name[1:], "number", name[:1])
}

// MeldTiles lists the tiles of a meld written as "chi:345m".
func MeldTiles(meld string) (names []string) {
	_, tiles, _ := strings.Cut(meld, ":")
	for i := range len(tiles) - 1 {
		names = append(names, tiles[i:i+1]+tiles[len(tiles)-1:])
	}
	return names
}
