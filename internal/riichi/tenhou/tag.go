package tenhou

import (
	"encoding/xml"
	"math"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// mostNumbers is more than any attribute lists.
const mostNumbers = 64

// tag reads the attributes of one mjlog tag, and keeps the first fault among them.
type tag struct {
	name       string
	attributes []xml.Attr
	reds       bool
	first      int // the log's number for the first dealer, who is our seat 0
	err        error
}

func (t *tag) refuse(attribute string) {
	if t.err == nil {
		t.err = transcript.BadField(t.name, attribute)
	}
}

func (t *tag) text(name string) string {
	for _, attribute := range t.attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

// numbers reads a list, without any fractions. Even on a fault it returns at least so many.
func (t *tag) numbers(name string, least int) (numbers []int) {
	if text := t.text(name); text != "" {
		for _, part := range strings.SplitN(text, ",", mostNumbers) {
			number, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
			if err != nil || math.IsNaN(number) || math.Abs(number) > 1e7 {
				t.refuse(name)
				number = 0
			}
			numbers = append(numbers, int(number))
		}
	}
	if len(numbers) < least {
		t.refuse(name)
		return make([]int, least)
	}
	return numbers
}

// hundreds reads a score for each seat from a list that has stride numbers a seat.
func (t *tag) hundreds(name string, offset, stride int) (points transcript.Points) {
	numbers := t.numbers(name, riichi.Seats*stride)
	for seat := range points {
		points[seat] = 100 * numbers[seatAfter(seat, t.first)*stride+offset]
	}
	return points
}

func (t *tag) seat(name string) int {
	seat := t.numbers(name, 1)[0]
	if seat < 0 || seat >= riichi.Seats {
		t.refuse(name)
		return 0
	}
	return t.ours(seat)
}

// ours is the seat that the log numbers so.
func (t *tag) ours(logged int) int { return seatAfter(logged, riichi.Seats-t.first) }

// of is the name of a seat's attribute, such as hai2.
func (t *tag) of(name string, seat int) string { return name + strconv.Itoa(seatAfter(seat, t.first)) }

// tile reads a tile's number, from 0 to 135. The first copy of a five is the red one.
func (t *tag) tile(name string, number int) tile.Tile {
	if number < 0 || number >= tile.Kinds*tile.Copies {
		t.refuse(name)
		return 0
	}
	if kind := tile.Kind(number / tile.Copies); !t.reds || number%tile.Copies != 0 || kind >= tile.East || kind.Number() != 5 {
		return kind.Tile()
	}
	return tile.RedMan + tile.Tile(number/(9*tile.Copies))
}

func (t *tag) tiles(name string) (tiles []tile.Tile) {
	for _, number := range t.numbers(name, 0) {
		tiles = append(tiles, t.tile(name, number))
	}
	return tiles
}

// call unpacks the meld of an N tag. It reports false for the north of a three-player game.
func (t *tag) call() (riichi.Event, bool) {
	const chi, pon, added, north = 0x04, 0x08, 0x10, 0x20
	bits, seat := t.numbers("m", 1)[0], t.seat("who")
	if bits < 0 {
		t.refuse("m")
		bits = 0
	}
	move := riichi.Event{Kind: riichi.Called, Seat: seat, From: seatAfter(seat, bits&3)}
	var tiles []tile.Tile
	add := func(kind, copyOf int) { tiles = append(tiles, t.tile("m", kind*tile.Copies+copyOf)) }
	call := tile.Kan
	switch {
	case bits&chi != 0:
		run, called := bits>>10/3, bits>>10%3
		for i := range 3 {
			add(run/7*9+run%7+i, bits>>(3+2*i)&3)
		}
		call, move.Tile = tile.Chi, tiles[called]
	case bits&(pon|added) != 0:
		kind, called, unused := bits>>9/3, bits>>9%3, bits>>5&3
		for i := range tile.Copies {
			if i != unused {
				add(kind, i)
			}
		}
		if bits&pon != 0 {
			call, move.Tile = tile.Pon, tiles[called]
		} else {
			add(kind, unused)
			move = riichi.Event{Kind: riichi.KanAdded, Seat: seat, Tile: tiles[3]}
		}
	case bits&north != 0:
		return move, false
	default:
		for i := range tile.Copies {
			add(bits>>8/tile.Copies, i)
		}
		if move.Tile = t.tile("m", bits>>8); move.From == seat {
			call, move = tile.Ankan, riichi.Event{Kind: riichi.KanConcealed, Seat: seat}
		}
	}
	var err error
	if move.Meld, err = tile.NewMeld(call, tiles...); err != nil {
		t.refuse("m")
	}
	return move, true
}
