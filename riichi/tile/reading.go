package tile

import (
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/message"
)

// reading is one way to take typed tokens as tiles. It keeps its first refusal.
type reading struct {
	tokens []token
	tiles  []Tile
	err    error
}

func (r *reading) refuse(id string, namesAndValues ...any) {
	if r.err == nil {
		r.err = message.Refuse(id, namesAndValues...)
	}
}

func (r *reading) result() ([]Tile, error) {
	if r.err != nil {
		return nil, r.err
	}
	return r.tiles, nil
}

// addNumbers adds the numbers among group as tiles of one suit.
func (r *reading) addNumbers(group []token, suit Suit) {
	for _, t := range group {
		switch red := t.red || t.number == 0; {
		case !t.isNumber():
		case red && suit != Honours:
			r.tiles = append(r.tiles, redFive(suit))
		case t.red:
			r.refuse("refusals/riichi.red_not_five", "text", "r5z")
		case exists(suit, t.number):
			r.tiles = append(r.tiles, NewKind(suit, t.number).Tile())
		default:
			r.refuse("refusals/riichi.no_such_honour", "tile", strconv.Itoa(t.number)+suit.String())
		}
	}
}

// addLone adds a token that no number goes with.
func (r *reading) addLone(t token) {
	smallHonour := func(t token) bool { return t.role == wholeTile && t.isSmallLetter() }
	switch {
	case t.role == suitName:
		r.refuse("refusals/riichi.no_number", "text", t.text)
	case t.role == suitOrTile && t.isSmallLetter() && !slices.ContainsFunc(r.tokens, smallHonour):
		// In "eess" it is an honour; in "789ss" it may as well be a slip.
		r.refuse("refusals/riichi.ambiguous_letter", "text", t.text, "tile", t.tile.String())
	case t.role == suitOrTile || t.role == wholeTile:
		r.tiles = append(r.tiles, t.tile)
	}
}

// group returns the end of the numbers in one script that start at i, gaps between them included.
func (r *reading) group(i int) (end int) {
	first := r.tokens[i]
	for end = i; ; i++ {
		switch t := r.tokens[i]; {
		case t.role == first.role && t.suit == first.suit:
			if t.role == digit && i > end && r.tokens[i-1].text == "-" {
				r.refuse("refusals/riichi.ambiguous_range", "text", textOf(r.tokens[end-1:i+1]))
			}
			end = i + 1
		case t.role != gap:
			return end
		}
	}
}

// suitAfter finds the token that names the suit of the numbers before end.
func (r *reading) suitAfter(end int) (at int, ok bool) {
	for at = end; r.tokens[at].role == gap; {
		at++
	}
	t := r.tokens[at]
	if t.role != suitOrTile {
		return at, t.role == suitName
	}
	return at, t.isSmallLetter() || at == end && r.tokens[end-1].role == digit
}

// readSuitsLast reads "123m456p", and the Japanese style in which the script gives the suit.
func readSuitsLast(tokens []token) ([]Tile, error) {
	r := reading{tokens: tokens, tiles: make([]Tile, 0, len(tokens))}
	var bare []token // digits that no suit followed
	byScript := false
	for i := 0; i < len(tokens); {
		first := tokens[i]
		if !first.isNumber() {
			r.addLone(first)
			i++
			continue
		}
		end := r.group(i)
		numbers, suit := tokens[i:end], first.suit
		if at, ok := r.suitAfter(end); ok {
			suit, end = tokens[at].suit, at+1
		} else if first.role == numeral {
			byScript = byScript || suit != Sou
		} else {
			suit, bare = Sou, numbers
		}
		r.addNumbers(numbers, suit)
		i = end
	}
	if bare != nil && !byScript {
		r.refuse("refusals/riichi.no_suit", "text", textOf(bare))
	}
	return r.result()
}

// readSuitsFirst reads "m123p456".
func readSuitsFirst(tokens []token) ([]Tile, error) {
	r := reading{tokens: tokens, tiles: make([]Tile, 0, len(tokens))}
	for i := 0; i < len(tokens); {
		switch t := tokens[i]; {
		case t.namesSuit() && tokens[i+1].isNumber():
			end := r.group(i + 1)
			r.addNumbers(tokens[i+1:end], t.suit)
			i = end
		case t.isNumber():
			r.refuse("refusals/riichi.no_suit", "text", textOf(tokens[i:r.group(i)]))
			return r.result()
		default:
			r.addLone(t)
			i++
		}
	}
	return r.result()
}
