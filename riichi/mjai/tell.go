package mjai

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/mjainames"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// FromEvents returns the messages that tell of events, with end_kyoku after the
// last result of a hand. So give it all the events of a Deal or an Act at once.
// Events that have been through SeenBy give "?" for what is hidden.
func FromEvents(events []riichi.Event) []Message {
	messages := make([]Message, 0, len(events)+1)
	for i, e := range events {
		messages = append(messages, fromEvent(e))
		anotherWin := i+1 < len(events) && events[i+1].Kind == riichi.Won
		if e.Kind == riichi.HandDrawn || e.Kind == riichi.Won && !anotherWin {
			messages = append(messages, Message{Type: "end_kyoku"})
		}
	}
	return messages
}

func fromEvent(e riichi.Event) Message {
	switch e.Kind {
	case riichi.Dealt:
		deal := *e.Deal
		return Message{
			Type: "start_kyoku", Bakaze: tileNames[deal.Round.Wind()], Kyoku: deal.Round.Dealer() + 1, Honba: new(deal.Honba),
			Kyotaku: new(deal.Sticks), Oya: new(deal.Round.Dealer()), DoraMarker: tileNames[deal.Indicator],
			Scores: slices.Clone(deal.Scores[:]), Tehais: handsOf(deal.Hands),
		}
	case riichi.Drew:
		if e.Hidden {
			return Message{Type: "tsumo", Actor: new(e.Seat), Pai: hidden}
		}
		return Message{Type: "tsumo", Actor: new(e.Seat), Pai: tileNames[e.Tile]}
	case riichi.DoraShown:
		return Message{Type: "dora", DoraMarker: tileNames[e.Tile]}
	case riichi.RiichiDeclared:
		return Message{Type: "reach", Actor: new(e.Seat)}
	case riichi.RiichiAccepted:
		return Message{Type: "reach_accepted", Actor: new(e.Seat)}
	case riichi.Won:
		return fromWin(e)
	case riichi.HandDrawn:
		return Message{
			Type: "ryukyoku", Reason: mjainames.Reasons[e.Draw.Reason], Tenpais: slices.Clone(e.Draw.Tenpai[:]),
			Tehais: handsOf(e.Draw.Shown), Deltas: slices.Clone(e.Draw.Deltas[:]),
		}
	case riichi.GameEnded:
		return Message{Type: "end_game", Scores: slices.Clone(e.Final.Scores[:])}
	}
	action, _ := e.Action()
	return fromMove(e.Seat, e.From, action)
}

func handsOf(hands [riichi.Seats][]tile.Tile) (names [][]string) {
	const handSize = 13
	for _, hand := range hands {
		if hand == nil {
			names = append(names, slices.Repeat([]string{hidden}, handSize))
		} else {
			names = append(names, namesOf(hand))
		}
	}
	return names
}

func fromWin(e riichi.Event) Message {
	win, ura := e.Win, namesOf(e.Win.Hand.Ura)
	m := Message{
		Type: "hora", Actor: new(e.Seat), Target: new(e.From), Pai: tileNames[e.Tile], UraMarkers: ura, UradoraMarkers: ura,
		Fu: win.Result.Fu, HoraPoints: win.Result.Points, Deltas: slices.Clone(win.Deltas[:]),
	}
	if win.Liable != riichi.Nobody {
		m.Pao = new(win.Liable)
	}
	for yaku, han := range win.Result.All() {
		if win.Result.Yakuman > 0 {
			han = yakumanHan
		}
		m.Yakus, m.Fan = append(m.Yakus, Yaku{mjainames.Yaku[yaku], han}), m.Fan+han
	}
	var concealed []tile.Tile
	for kind, n := range win.Hand.Concealed {
		concealed = append(concealed, slices.Repeat([]tile.Tile{tile.Tile(kind)}, int(n))...)
	}
	for suit, n := range win.Hand.Reds {
		red := tile.RedMan + tile.Tile(suit)
		if at := slices.Index(concealed, red.Kind().Tile()); n > 0 && at >= 0 {
			concealed[at] = red
		}
	}
	m.HoraTehais = namesOf(without(concealed, e.Tile))
	return m
}

// without removes one copy of a tile.
func without(tiles []tile.Tile, t tile.Tile) []tile.Tile {
	if at := slices.Index(tiles, t); at >= 0 {
		return slices.Delete(tiles, at, at+1)
	}
	return tiles
}
