package tile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/message"
)

// role is what a piece of typed text does.
type role uint8

const (
	edge       role = iota // before the first token and after the last
	gap                    // spaces, commas and words that say nothing
	digit                  // 0-9, which needs a suit
	numeral                // 三, ③ or Ⅲ, whose script implies a suit
	suitName               // m, 筒, 삭
	wholeTile              // 東, E, 🀇
	suitOrTile             // S and P: sou and pin beside a number, else mjai's south and white
	redMark                // r, 赤
)

// token is one piece of typed text. Its role says which other fields are set.
type token struct {
	role   role
	text   string
	number int
	suit   Suit
	tile   Tile
	red    bool // a five that a red mark belongs to
}

func (t token) isNumber() bool  { return t.role == digit || t.role == numeral }
func (t token) isFive() bool    { return t.isNumber() && t.number == 5 }
func (t token) namesSuit() bool { return t.role == suitName || t.role == suitOrTile }

// isSmallLetter reports whether the token is one lower-case Latin letter.
func (t token) isSmallLetter() bool { return len(t.text) == 1 && unicode.IsLower(rune(t.text[0])) }

// longestWord is the length in characters of the longest spelling in word.
const longestWord = 7

// word looks up a spelling in lower case. The single Cyrillic letters are those
// that look or sound like the Latin ones.
func word(spelling string) (token, bool) {
	whole := func(k Kind) (token, bool) { return token{role: wholeTile, tile: k.Tile()}, true }
	switch spelling {
	case "m", "man", "manzu", "万", "萬", "万子", "萬子", "マン", "マンズ", "ワン", "ワンズ", "만", "만수", "м", "ман":
		return token{role: suitName, suit: Man}, true
	case "pin", "pinzu", "筒", "饼", "餅", "筒子", "饼子", "餅子", "ピン", "ピンズ", "통", "통수", "р", "п", "пин":
		return token{role: suitName, suit: Pin}, true
	case "sou", "souzu", "索", "条", "條", "索子", "条子", "條子", "ソー", "ソウ", "ソーズ", "ソウズ", "삭", "삭수", "с", "соу":
		return token{role: suitName, suit: Sou}, true
	case "z", "h", "字", "字牌", "자", "자패", "з":
		return token{role: suitName, suit: Honours}, true
	case "p":
		return token{role: suitOrTile, suit: Pin, tile: White.Tile()}, true
	case "s":
		return token{role: suitOrTile, suit: Sou, tile: South.Tile()}, true
	case "e", "east", "ton", "東", "东", "トン", "동", "восток":
		return whole(East)
	case "south", "nan", "南", "ナン", "남", "юг":
		return whole(South)
	case "w", "west", "sha", "shaa", "西", "シャー", "서", "запад":
		return whole(West)
	case "n", "north", "pei", "北", "ペー", "북", "север":
		return whole(North)
	case "white", "haku", "白", "白板", "ハク", "백", "белый", "хаку":
		return whole(White)
	case "f", "green", "hatsu", "發", "発", "发", "發財", "发财", "ハツ", "발", "зелёный", "зеленый", "хацу":
		return whole(Green)
	case "c", "red", "chun", "中", "紅中", "红中", "チュン", "중", "красный", "чун":
		return whole(Red)
	case "幺鸡", "幺雞", "么雞":
		return whole(NewKind(Sou, 1))
	case "r", "aka", "赤", "红", "紅", "적", "아카", "ака":
		return token{role: redMark}, true
	case "wind", "dragon", "風", "风", "дракон":
		return token{role: gap}, true
	}
	return token{}, false
}

// symbol looks up a character that is not part of a word.
func symbol(r rune) (token, bool) {
	among := func(first rune, n int) bool { return r >= first && r < first+rune(n) }
	whole := func(k Kind) (token, bool) { return token{role: wholeTile, tile: k.Tile()}, true }
	switch {
	case among('0', 10):
		return token{role: digit, number: int(r - '0')}, true
	case unicode.IsSpace(r) || strings.ContainsRune(`,;+-_/|."'、。・·､`, r):
		return token{role: gap}, true
	case r <= unicode.MaxASCII:
		return token{}, false
	case among('🀀', 4):
		return whole(East + Kind(r-'🀀'))
	case among('🀄', 3): // Unicode has the dragons in the opposite order
		return whole(Red - Kind(r-'🀄'))
	case among('🀇', 27): // and bamboo before circles
		return whole(NewKind([]Suit{Man, Sou, Pin}[(r-'🀇')/9], int(r-'🀇')%9+1))
	case r == '伍':
		return token{role: numeral, suit: Man, number: 5}, true
	}
	for _, script := range []struct {
		numerals string
		suit     Suit
	}{{"一二三四五六七八九", Man}, {"①②③④⑤⑥⑦⑧⑨", Pin}, {"➀➁➂➃➄➅➆➇➈", Pin}, {"⑴⑵⑶⑷⑸⑹⑺⑻⑼", Pin}, {"ⅠⅡⅢⅣⅤⅥⅦⅧⅨ", Sou}} {
		if i := slices.Index([]rune(script.numerals), r); i >= 0 {
			return token{role: numeral, suit: script.suit, number: i + 1}, true
		}
	}
	return token{}, false
}

// firstToken reads the symbol or the longest word at the start of text.
func firstToken(text []rune) (t token, length int) {
	if t, ok := symbol(text[0]); ok {
		return t, 1
	}
	for length = min(leadingLetters(text), longestWord); length > 0; length-- {
		if t, ok := word(strings.ToLower(string(text[:length]))); ok {
			return t, length
		}
	}
	return token{}, 0
}

func leadingLetters(text []rune) int {
	n := 0
	for n < len(text) && unicode.IsLetter(text[n]) {
		n++
	}
	return n
}

// tokenise splits text into tokens, with an edge at each end.
func tokenise(text string) ([]token, error) {
	// Emoji selectors, joiners and direction marks come along unseen when text is pasted.
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool {
		return r > unicode.MaxASCII && unicode.In(r, unicode.Variation_Selector, unicode.Cf)
	})
	tokens := make([]token, 1, len(runes)+2)
	for at := 0; at < len(runes); {
		t, length := firstToken(runes[at:])
		if length == 0 {
			return nil, unreadable(runes, at)
		}
		t.text = string(runes[at : at+length])
		tokens = append(tokens, t)
		at += length
	}
	return append(tokens, token{}), nil
}

// unreadable refuses the character at that place, with the word that it stands in.
func unreadable(text []rune, at int) error {
	start, end := at, at+max(1, leadingLetters(text[at:]))
	if at > 0 && unicode.IsDigit(text[at-1]) && strings.ContainsRune("tbTB", text[at]) {
		return message.Refuse("refusals/riichi.ambiguous_suit", "text", string(text[at-1:at+1]))
	}
	for start > 0 && unicode.IsLetter(text[at]) && unicode.IsLetter(text[start-1]) {
		start--
	}
	for start > 0 && unicode.IsDigit(text[start-1]) {
		start--
	}
	return message.Refuse("refusals/riichi.unreadable", "character", string(text[at]), "text", string(text[start:end]))
}
