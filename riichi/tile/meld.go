package tile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Call is the way that a meld was declared.
type Call uint8

// The calls. Kan is an open kan, whether called from a discard or added to a pon.
const (
	Chi Call = iota
	Pon
	Kan
	Ankan
)

// String is "chi", "pon", "kan" or "ankan".
func (c Call) String() string { return [...]string{"chi", "pon", "kan", "ankan"}[c] }

func (c Call) size() int {
	if c >= Kan {
		return 4
	}
	return 3
}

// maxMelds is the number of sets in a hand.
const maxMelds = 4

// Meld is a declared set. Every value is a legal one, and equal melds compare equal.
type Meld struct {
	call  Call
	first Kind
	reds  uint8
}

// NewMeld makes a meld of tiles in any order. It refuses tiles that do not make that call.
func NewMeld(call Call, tiles ...Tile) (Meld, error) {
	if len(tiles) == call.size() {
		m := Meld{call: call, first: slices.MinFunc(tiles, Compare).Kind()}
		var kinds Set
		for _, t := range tiles {
			kinds = kinds.With(t.Kind())
			if t.IsRed() {
				m.reds++
			}
		}
		isRun := kinds == 0b111<<m.first && m.first < East && m.first.Number() <= 7
		if call == Chi && isRun || call != Chi && kinds.Len() == 1 {
			return m, nil
		}
	}
	text := call.String() + ":" + Format(tiles)
	if call == Chi {
		return Meld{}, message.Refuse("refusals/riichi.not_a_run", "meld", text)
	}
	return Meld{}, message.Refuse("refusals/riichi.not_alike", "meld", text, "copies", call.size())
}

// Call is how the meld was declared.
func (m Meld) Call() Call { return m.call }

// First is the lowest kind of a chi, and the only kind of any other meld.
func (m Meld) First() Kind { return m.first }

// Reds is the number of red fives in the meld.
func (m Meld) Reds() int { return int(m.reds) }

// Tiles returns the meld's three or four tiles, sorted.
func (m Meld) Tiles() []Tile {
	tiles := make([]Tile, m.call.size(), Copies)
	for i := range tiles {
		k := m.first
		if m.call == Chi {
			k += Kind(i)
		}
		if tiles[i] = k.Tile(); m.reds > 0 && k.Number() == 5 {
			tiles[i] = redFive(k.Suit())
			m.reds--
		}
	}
	return tiles
}

// String is the meld as ParseMelds reads it, such as "chi:340m".
func (m Meld) String() string { return m.call.String() + ":" + Format(m.Tiles()) }

// ParseMelds reads up to four melds: "chi:345m pon:777z kan:2222s ankan:9999p".
// Tiles are in any form that Parse takes, and calls may be named in Japanese,
// Chinese, Korean or Russian. A chi or a pon may go without its name.
func ParseMelds(text string) ([]Meld, error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
	words := strings.FieldsFunc(strings.ReplaceAll(typed.Narrow(text), ":", ": "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;、", r)
	})
	melds := []Meld{}
	for len(words) > 0 {
		if len(melds) == maxMelds {
			return nil, message.Refuse("refusals/riichi.too_many_melds", "text", strings.Join(words, " "))
		}
		meld, rest, err := firstMeld(words)
		if err != nil {
			return nil, err
		}
		melds, words = append(melds, meld), rest
	}
	return melds, nil
}

// firstMeld reads one meld, whose tiles may be spread over several words.
func firstMeld(words []string) (meld Meld, rest []string, err error) {
	name, hasColon := strings.CutSuffix(words[0], ":")
	call, named := callNamed(name)
	if named {
		words = words[1:]
	} else if hasColon {
		hint := typed.Hint(name, []string{Chi.String(), Pon.String(), Kan.String(), Ankan.String()})
		return Meld{}, nil, message.Refuse("refusals/riichi.unknown_call", "name", name, "hint", hint)
	}
	var tiles []Tile
	used := 0
	for used < min(len(words), call.size()) && len(tiles) < call.size() && !strings.HasSuffix(words[used], ":") {
		used++
		tiles, err = Parse(strings.Join(words[:used], " "))
	}
	switch {
	case err != nil:
		return Meld{}, nil, err
	case !named && len(tiles) > 1 && tiles[0].Kind() == tiles[1].Kind():
		if len(tiles) == Copies {
			return Meld{}, nil, message.Refuse("refusals/riichi.ambiguous_kan", "tiles", Format(tiles))
		}
		call = Pon
	}
	meld, err = NewMeld(call, tiles...)
	return meld, words[used:], err
}

func callNamed(name string) (Call, bool) {
	switch strings.ToLower(name) {
	case "chi", "chii", "chow", "チー", "吃", "치", "чи":
		return Chi, true
	case "pon", "pung", "ポン", "碰", "퐁", "пон":
		return Pon, true
	case "kan", "kong", "minkan", "daiminkan", "kakan", "shouminkan",
		"カン", "槓", "明槓", "加槓", "杠", "明杠", "加杠", "깡", "밍깡", "кан":
		return Kan, true
	case "ankan", "アンカン", "暗カン", "暗槓", "暗杠", "안깡", "анкан":
		return Ankan, true
	}
	return Chi, false
}
