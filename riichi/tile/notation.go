package tile

import (
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// maxText is the most characters that are read: room for all 136 tiles by name.
const maxText = 2000

// Parse reads tiles as people type them, and returns them in the order typed.
// It takes up to 2,000 characters in these forms, which may be mixed:
//
//	123m406p789s1122z           mpsz, in any order, case or width, with or without separators
//	m123p456s789z1122           suits first
//	1m 5pr r5s E S W N P F C    mjai names, and r for a red five
//	123万456筒789条东南          suits and honours in Chinese, Japanese, Korean or Russian
//	一二三④⑤⑥789東南            characters in kanji, circles circled, bamboo in bare digits
//	🀇🀈🀉                        Unicode tiles
//	https://tenhou.net/2/?q=1m  a link to Tenhou's calculator
//
// Text that could mean two things is refused. The number of copies is not
// checked; Count does that.
func Parse(text string) ([]Tile, error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
	text, err := unwrap(strings.TrimSpace(typed.Narrow(text)))
	if err != nil {
		return nil, err
	}
	tokens, err := tokenise(text)
	if err != nil {
		return nil, err
	}
	if tokens, err = attachRedMarks(tokens); err != nil {
		return nil, err
	}
	tiles, err := readSuitsLast(tokens)
	if first := slices.IndexFunc(tokens, token.isNumber); first < 0 || !tokens[first-1].namesSuit() {
		return tiles, err
	}
	// A suit touches the first number from the left, unless it is the S of "SS123m".
	other, otherErr := readSuitsFirst(tokens)
	switch {
	case err != nil:
		return other, otherErr
	case otherErr == nil && Format(tiles) != Format(other):
		return nil, message.Refuse("refusals/riichi.ambiguous_order", "text", text, "one", Format(tiles), "other", Format(other))
	}
	return tiles, nil
}

// ParseOne reads exactly one tile, in any form that Parse takes.
func ParseOne(text string) (Tile, error) {
	tiles, err := Parse(text)
	if err != nil {
		return 0, err
	}
	if len(tiles) != 1 {
		return 0, message.Refuse("refusals/riichi.one_tile", "text", text)
	}
	return tiles[0], nil
}

func checkLength(text string) error {
	if len(text) > maxText*utf8.UTFMax || utf8.RuneCountInString(text) > maxText {
		return message.Refuse("refusals/riichi.too_long", "most", maxText)
	}
	return nil
}

// unwrap takes the tiles out of a link, or out of the brackets of a JSON array.
func unwrap(text string) (string, error) {
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") && strings.Count(text, "]") == 1 {
		return text[1 : len(text)-1], nil
	}
	address, query, _ := strings.Cut(text, "?")
	if !strings.Contains(address, "://") && !strings.Contains(address, "tenhou.net/") {
		return text, nil
	}
	query, _, _ = strings.Cut(query, "#")
	values, _ := url.ParseQuery(query) // a malformed pair is left out, and the rest still read
	// Tenhou's calculator uses q for all three forms and p for the standard form alone.
	for _, name := range []string{"q", "p"} {
		if hand := values.Get(name); hand != "" {
			return typed.Narrow(hand), nil
		}
	}
	return "", message.Refuse("refusals/riichi.link", "text", text)
}

// attachRedMarks moves each red mark on to its five: r5m, 5rm or mjai's 5mr.
func attachRedMarks(tokens []token) ([]token, error) {
	at := func(i int) token { return tokens[min(max(i, 0), len(tokens)-1)] }
	for i, t := range tokens {
		next := i + 1
		if at(next).role == gap && at(next).text == " " {
			next++
		}
		if t.role == wholeTile && strings.EqualFold(t.text, "red") && at(next).isFive() {
			return nil, message.Refuse("refusals/riichi.ambiguous_red_word", "text", textOf(tokens[i:next+1]))
		}
		if t.role != redMark {
			continue
		}
		endsMjaiName := at(i-1).namesSuit() && at(i-2).isFive() && !at(i-3).isNumber()
		switch {
		case endsMjaiName && at(i+1).isFive() && at(i+2).namesSuit() && at(i+2).suit != at(i-1).suit:
			return nil, message.Refuse("refusals/riichi.ambiguous_red", "text", textOf(tokens[i-2:i+3]))
		case at(i + 1).isFive():
			tokens[i+1].red = true
		case at(i - 1).isFive():
			tokens[i-1].red = true
		case endsMjaiName:
			tokens[i-2].red = true
		case at(next).isFive():
			tokens[next].red = true
		default:
			return nil, message.Refuse("refusals/riichi.red_not_five", "text", textOf(tokens[max(i-2, 0):min(i+3, len(tokens))]))
		}
	}
	return slices.DeleteFunc(tokens, func(t token) bool { return t.role == redMark }), nil
}

func textOf(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.text)
	}
	return strings.TrimSpace(text.String())
}
