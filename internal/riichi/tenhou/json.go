package tenhou

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// header is the rule object of tenhou.net/6.
type header struct {
	Disp     string            `json:"disp"`
	Aka      *int              `json:"aka,omitempty"`
	Aka51    *int              `json:"aka51,omitempty"`
	Aka52    *int              `json:"aka52,omitempty"`
	Aka53    *int              `json:"aka53,omitempty"`
	Settings map[string]string `json:"parlor_rules,omitempty"` // where Tenhou has no such rules
}

// Where the parts of a round are in its array. Each seat has three: hand, takes and discards.
const (
	seatsAt  = 4
	resultAt = seatsAt + 3*riichi.Seats
)

// ReadJSON reads one tenhou.net/6 object.
func ReadJSON(data []byte) (*transcript.Game, error) {
	var object struct {
		Name []string
		Rule header
		Log  [][]json.RawMessage
		Sc   []float64
	}
	if err := json.Unmarshal(data, &object); err != nil {
		return nil, transcript.BadJSON("tenhou.net/6", err)
	}
	game := &transcript.Game{FinalIsLoose: true}
	copy(game.Names[:], object.Name)
	if len(object.Sc) >= 2*riichi.Seats {
		game.Final = new(transcript.Points)
		for seat := range game.Final {
			game.Final[seat] = int(object.Sc[2*seat])
		}
	}
	if err := object.Rule.read(game); err != nil {
		return nil, err
	}
	for i, parts := range object.Log {
		r := &round{name: "log[" + strconv.Itoa(i) + "]", parts: parts}
		hand := r.hand()
		if r.err != nil {
			return nil, r.err
		}
		if err := game.Add(hand); err != nil {
			return nil, err
		}
	}
	return game, nil
}

// isTenhous reports whether a title is in Tenhou's own shorthand, where a rule that is not named is off.
func isTenhous(disp string) bool {
	return strings.ContainsAny(disp, "東南") && strings.Trim(disp, "四般上特鳳東南喰赤速") == ""
}

func (h *header) read(game *transcript.Game) error {
	var rules riichi.Rules
	var reds []int
	for _, n := range []*int{h.Aka51, h.Aka52, h.Aka53, h.Aka} {
		if n != nil && len(reds) < 3 {
			reds = append(reds, *n)
		}
	}
	if h.Aka != nil && slices.Max(reds) == 0 { // mjai-reviewer writes 0 for whichever form the game did not have
		reds = []int{*h.Aka}
	}
	switch {
	case strings.HasPrefix(h.Disp, "三") && isTenhous(strings.TrimPrefix(h.Disp, "三")) || strings.Contains(h.Disp, "3-Player"):
		return transcript.ThreePlayers()
	case strings.Contains(h.Disp, "祝"):
		return message.Refuse("refusals/record.custom_rules", "rules", h.Disp)
	case reds != nil && (slices.Min(reds) != slices.Max(reds) || reds[0] > 1):
		return message.Refuse("refusals/record.custom_rules", "rules", "aka")
	case strings.ContainsAny(h.Disp, "東东") || strings.Contains(h.Disp, "East"):
		rules.Length = riichi.EastOnly
	}
	rules.Scoring.NoOpenTanyao = isTenhous(h.Disp) && !strings.Contains(h.Disp, "喰")
	rules.Scoring.NoRedFives = reds != nil && reds[0] == 0 || reds == nil && isTenhous(h.Disp) && !strings.Contains(h.Disp, "赤")
	for _, key := range slices.Sorted(maps.Keys(h.Settings)) {
		if err := rules.Set(key, h.Settings[key]); err != nil {
			return err
		}
	}
	if game.Rules = []riichi.Rules{rules}; isTenhous(h.Disp) {
		return nil
	}
	if reds == nil {
		game.Allow(func(r *riichi.Rules) { r.Scoring.NoRedFives = true })
	}
	if rules.Length == riichi.EastOnly { // The word may be part of a name, such as 東京.
		game.Allow(func(r *riichi.Rules) { r.Length = riichi.EastSouth })
	}
	if rules.Length == riichi.EastSouth && game.Final != nil && !strings.Contains(h.Disp, "南") && !strings.Contains(h.Disp, "South") {
		game.Allow(func(r *riichi.Rules) { r.Length = riichi.EastOnly })
	}
	game.Allow(func(r *riichi.Rules) { r.Scoring.DoubleYakuman = true }) // as on Mahjong Soul
	return nil
}

// round reads the parts of one entry of the log, and keeps the first fault among them.
type round struct {
	name  string
	parts []json.RawMessage
	err   error
}

func (r *round) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *round) refuse(part int) { r.fail(transcript.BadField(r.name, "["+strconv.Itoa(part)+"]")) }

// part decodes a part that is a list, of at least so many items even on a fault.
func part[T any](r *round, at, least int) (list []T) {
	if at >= len(r.parts) || json.Unmarshal(r.parts[at], &list) != nil || len(list) < least {
		r.refuse(at)
		return make([]T, least)
	}
	return list
}

func (r *round) tile(at, code int) tile.Tile {
	t, ok := tileOfCode(code)
	if !ok {
		r.refuse(at)
		return 0
	}
	return t
}

func (r *round) tiles(at, least int) (tiles []tile.Tile) {
	for _, code := range part[int](r, at, least) {
		tiles = append(tiles, r.tile(at, code))
	}
	return tiles
}

func (r *round) hand() *transcript.Hand {
	if last := resultAt - 3; len(r.parts) == last+1 || len(r.parts) > last && string(r.parts[last]) == "[]" {
		r.fail(transcript.ThreePlayers())
	}
	counts, scores := part[int](r, 0, 3), part[int](r, 1, riichi.Seats)
	if counts[0] < 0 {
		r.refuse(0)
	}
	hand := &transcript.Hand{
		Standing: riichi.Standing{Round: riichi.Round(counts[0]), Honba: counts[1], Sticks: counts[2], Scores: transcript.Points(scores)},
		Dora:     r.tiles(2, 1), Ura: r.tiles(3, 0),
	}
	var turns turns
	for seat := range riichi.Seats {
		at := seatsAt + 3*seat
		if hand.Dealt[seat] = r.tiles(at, 0); len(hand.Dealt[seat]) != transcript.HandSize {
			r.refuse(at)
		}
		turns.takes[seat], turns.gives[seat] = r.moves(at+1, seat, riichi.Drew), r.moves(at+2, seat, riichi.Discarded)
	}
	if len(r.parts) > resultAt {
		r.result(hand)
	}
	if r.err == nil {
		turns.order(hand)
	}
	return hand
}

// moves reads a seat's takes or its discards. A discard of the drawn tile has no Tile yet.
func (r *round) moves(at, seat int, plain riichi.EventKind) (moves []riichi.Event) {
	for _, item := range part[any](r, at, 0) {
		text, isText := item.(string)
		if number, ok := item.(float64); ok {
			text = strconv.FormatFloat(number, 'f', -1, 64)
		}
		if rest, ok := strings.CutPrefix(text, "r"); ok && plain == riichi.Discarded {
			text, moves = rest, append(moves, riichi.Event{Kind: riichi.RiichiDeclared, Seat: seat})
		}
		switch code, err := strconv.Atoi(text); {
		case err != nil:
			moves = append(moves, r.call(at, seat, text, plain))
		case plain == riichi.Discarded && code == drawnCode:
			moves = append(moves, riichi.Event{Kind: plain, Seat: seat, Drawn: true})
		case plain == riichi.Drew || code != skippedCode || isText:
			moves = append(moves, riichi.Event{Kind: plain, Seat: seat, Tile: r.tile(at, code)})
		}
	}
	if len(moves) > transcript.MostMoves/2 {
		r.fail(transcript.ManyMoves())
	}
	return moves
}

// call reads a meld such as "15p1551". The letter stands before the tile that
// was called or added, and its place says who fed it: first for the seat on the left.
func (r *round) call(at, seat int, text string, among riichi.EventKind) riichi.Event {
	letter := strings.IndexAny(text, "cpmkaf")
	if letter >= 0 && text[letter] == 'f' {
		r.fail(transcript.ThreePlayers())
	}
	if letter < 0 || letter%2 != 0 || letter == len(text)-1 || len(text) != 7 && len(text) != 9 {
		r.refuse(at)
		return riichi.Event{}
	}
	var tiles []tile.Tile
	for digits := range slices.Chunk([]byte(text[:letter]+text[letter+1:]), 2) {
		code, _ := strconv.Atoi(string(digits)) // Anything else gives 0, which is no tile.
		tiles = append(tiles, r.tile(at, code))
	}
	move := riichi.Event{Kind: riichi.Called, Seat: seat, From: seatAfter(seat, max(3-letter/2, 1)), Tile: tiles[letter/2]}
	call := tile.Kan
	switch text[letter] {
	case 'c':
		call, move.From = tile.Chi, seatAfter(seat, 3)
	case 'p':
		call = tile.Pon
	case 'k':
		move.Kind, move.From = riichi.KanAdded, 0
	case 'a':
		call, move = tile.Ankan, riichi.Event{Kind: riichi.KanConcealed, Seat: seat}
	}
	var err error
	if move.Meld, err = tile.NewMeld(call, tiles...); err != nil || (move.Kind == riichi.Called) != (among == riichi.Drew) {
		r.refuse(at)
	}
	return move
}
