package tenhou

import (
	"encoding/xml"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Bits of the GO tag's type.
const (
	goNoReds       = 0x02
	goNoOpenTanyao = 0x04
	goEastSouth    = 0x08
	goThreePlayers = 0x10
	goOrdinary     = 0xff // higher bits are chips and custom rules
)

// Mjlog builds a game from the tags of an mjlog, one at a time.
type Mjlog struct {
	Game  transcript.Game
	hand  *transcript.Hand
	drawn int // the number of the tile just drawn, or -1
	first int // as in tag
}

// Add takes the next tag. It ignores those that do not bear on play.
func (m *Mjlog) Add(element xml.StartElement) error {
	t := &tag{
		name: strings.ToUpper(element.Name.Local), attributes: element.Attr, first: m.first,
		reds: m.Game.Rules == nil || !m.Game.Rules[0].Scoring.NoRedFives,
	}
	var err error
	switch t.name {
	case "GO":
		err = m.readRules(t)
	case "UN":
		m.readNames(t)
	case "TAIKYOKU":
		if t.text("oya") != "" && m.hand == nil && m.first == 0 {
			m.first = t.seat("oya")
			transcript.Turn(m.Game.Names[:], m.first)
		}
	case "INIT":
		err = m.deal(t)
	case "N", "REACH", "DORA", "AGARI", "RYUUKYOKU":
		err = m.play(t)
	default:
		if len(t.name) > 1 && strings.ContainsAny(t.name[:1], "TUVWDEFG") && strings.Trim(t.name[1:], "0123456789") == "" {
			err = m.play(t)
		}
	}
	if t.err != nil {
		return t.err
	}
	return err
}

func (m *Mjlog) readRules(t *tag) error {
	bits := t.numbers("type", 1)[0]
	switch {
	case bits&goThreePlayers != 0:
		return transcript.ThreePlayers()
	case bits&^goOrdinary != 0:
		return message.Refuse("refusals/record.custom_rules", "rules", "GO type="+strconv.Itoa(bits))
	}
	var rules riichi.Rules
	rules.Scoring.NoRedFives, rules.Scoring.NoOpenTanyao = bits&goNoReds != 0, bits&goNoOpenTanyao != 0
	if bits&goEastSouth == 0 {
		rules.Length = riichi.EastOnly
	}
	m.Game.Rules = []riichi.Rules{rules}
	return nil
}

func (m *Mjlog) readNames(t *tag) {
	for seat := range m.Game.Names {
		if name := t.text(t.of("n", seat)); m.Game.Names[seat] == "" {
			if decoded, err := url.PathUnescape(name); err == nil {
				name = decoded
			}
			m.Game.Names[seat] = name
		}
	}
}

func (m *Mjlog) deal(t *tag) error {
	if t.text("hai2") != "" && t.text("hai3") == "" {
		return transcript.ThreePlayers()
	}
	if t.text("hai") != "" && t.text("hai1") == "" { // as one player's client is told it
		return message.Refuse("refusals/record.hidden")
	}
	if m.Game.Rules == nil {
		m.Game.Rules = []riichi.Rules{{}, {Length: riichi.EastOnly}}
	}
	seed := t.numbers("seed", 6)
	m.hand = &transcript.Hand{
		Standing: riichi.Standing{Round: riichi.Round(seed[0]), Honba: seed[1], Sticks: seed[2], Scores: t.hundreds("ten", 0, 1)},
		Dora:     []tile.Tile{t.tile("seed", seed[5])},
	}
	if seed[0] < 0 {
		t.refuse("seed")
	}
	if t.text("oya") != "" && t.seat("oya") != m.hand.Round.Dealer() {
		t.refuse("oya")
	}
	for seat := range m.hand.Dealt {
		name := t.of("hai", seat)
		if m.hand.Dealt[seat] = t.tiles(name); len(m.hand.Dealt[seat]) != transcript.HandSize {
			t.refuse(name)
		}
	}
	return m.Game.Add(m.hand)
}

func (m *Mjlog) play(t *tag) error {
	if m.hand == nil || m.hand.HasResult() && (t.name != "AGARI" || len(m.hand.Wins) == riichi.Seats) {
		return transcript.OutOfPlace(t.name)
	}
	switch t.name {
	case "N":
		m.drawn = -1
		if move, ok := t.call(); ok {
			return m.hand.Add(move)
		}
		return transcript.ThreePlayers()
	case "REACH":
		if t.text("step") == "2" {
			return nil
		}
		return m.hand.Add(riichi.Event{Kind: riichi.RiichiDeclared, Seat: t.seat("who")})
	case "DORA":
		m.hand.Dora = append(m.hand.Dora, t.tile("hai", t.numbers("hai", 1)[0]))
		return nil
	case "AGARI", "RYUUKYOKU":
		m.settle(t)
		return nil
	}
	number, _ := strconv.Atoi(t.name[1:]) // Too many digits give a number that is no tile.
	move := riichi.Event{Kind: riichi.Drew, Seat: int(t.name[0]) - 'T', Tile: t.tile("hai", number)}
	if move.Seat < 0 {
		move.Kind, move.Seat, move.Drawn = riichi.Discarded, int(t.name[0]-'D'), number == m.drawn
	}
	move.Seat, m.drawn = t.ours(move.Seat), number
	return m.hand.Add(move)
}

func (m *Mjlog) settle(t *tag) {
	var deltas *transcript.Points
	if t.text("sc") != "" {
		deltas, m.hand.After = new(t.hundreds("sc", 1, 2)), new(t.hundreds("sc", 0, 2))
		for seat, delta := range deltas {
			m.hand.After[seat] += delta
		}
	}
	if t.text("owari") != "" {
		m.Game.Final = new(t.hundreds("owari", 0, 2))
	}
	if t.name == "RYUUKYOKU" {
		m.hand.Draw = t.draw(deltas)
		return
	}
	win := t.win(deltas)
	m.hand.Wins = append(m.hand.Wins, win)
	if len(win.Dora) > len(m.hand.Dora) {
		m.hand.Dora = append(m.hand.Dora, win.Dora[len(m.hand.Dora):]...)
	}
	if ura := t.tiles("doraHaiUra"); ura != nil {
		m.hand.Ura = ura
	}
}

func (t *tag) draw(deltas *transcript.Points) *transcript.Draw {
	reason := slices.Index(drawTypes[:], t.text("type"))
	if reason < 0 {
		t.refuse("type")
	}
	draw := &transcript.Draw{Reason: new(riichi.DrawReason(reason)), Deltas: deltas, Tenpai: new([riichi.Seats]bool)}
	for seat := range draw.Tenpai {
		draw.Tenpai[seat] = t.text(t.of("hai", seat)) != ""
	}
	return draw
}

func (t *tag) win(deltas *transcript.Points) transcript.Win {
	win := transcript.Win{Seat: t.seat("who"), From: t.seat("fromWho"), Dora: t.tiles("doraHai"), Deltas: deltas}
	if ten := t.numbers("ten", 0); len(ten) > 1 {
		win.Fu, win.Points = ten[0], ten[1]
	}
	if machi := t.tiles("machi"); machi != nil {
		win.Tile = &machi[0]
	}
	if tiles := t.tiles("hai"); tiles != nil {
		if len(tiles)%3 == 1 && win.Tile != nil { // tenhou-python-bot leaves out the tile of a ron
			tiles = append(tiles, *win.Tile)
		}
		win.Concealed = new(tile.Counts)
		for _, held := range tiles {
			win.Concealed[held.Kind()]++
		}
	}
	for pair := range slices.Chunk(t.numbers("yaku", 0), 2) {
		if len(pair) < 2 {
			t.refuse("yaku")
		} else if pair[1] != 0 {
			win.Yaku, win.Han = append(win.Yaku, claimedYaku(pair[0], pair[1])), win.Han+pair[1]
		}
	}
	for _, number := range t.numbers("yakuman", 0) {
		win.Yaku, win.Fu = append(win.Yaku, claimedYaku(number, 0)), 0
	}
	return win
}
