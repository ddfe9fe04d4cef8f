// Package mjai speaks mjai, the JSON that riichi bots and their records use: it
// turns the referee's events and actions into messages, and back.
//
// Messages carry the fields of both dialects, that of gimite's server and that
// of Mortal, and either is read. A bot applies each [Message.Event] to a
// [riichi.View], and answers with [FromAction]. For the fields of a connection,
// such as those of hello and join, embed [Message] in a type of your own.
package mjai

import (
	"maps"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// Message is one line of mjai about a game. What a line leaves out is nil or empty. Tiles
// are "1m" to "9s", "5mr" for a red five, "E S W N P F C", or "?" where hidden.
type Message struct {
	Type string `json:"type"`

	// start_game
	ID         *int              `json:"id,omitempty"` // the seat of the bot that is told
	Names      []string          `json:"names,omitempty"`
	KyokuFirst *int              `json:"kyoku_first,omitempty"` // 0 for East-South, 4 for East only
	AkaFlag    *bool             `json:"aka_flag,omitempty"`
	GameType   string            `json:"gametype,omitempty"`     // "tonnan" or "tonpu"
	Settings   map[string]string `json:"parlor_rules,omitempty"` // as riichi.Rules.Settings gives them

	// start_kyoku
	Bakaze     string `json:"bakaze,omitempty"`
	Kyoku      int    `json:"kyoku,omitempty"` // from 1
	Honba      *int   `json:"honba,omitempty"`
	Kyotaku    *int   `json:"kyotaku,omitempty"`
	Oya        *int   `json:"oya,omitempty"`
	DoraMarker string `json:"dora_marker,omitempty"`

	// moves
	Actor     *int     `json:"actor,omitempty"`
	Target    *int     `json:"target,omitempty"`
	Pai       string   `json:"pai,omitempty"`
	Consumed  []string `json:"consumed,omitempty"`
	Tsumogiri *bool    `json:"tsumogiri,omitempty"`

	// hora and ryukyoku
	UraMarkers     []string `json:"ura_markers,omitzero"`
	UradoraMarkers []string `json:"uradora_markers,omitzero"`
	HoraTehais     []string `json:"hora_tehais,omitempty"` // concealed, without the winning tile
	Yakus          []Yaku   `json:"yakus,omitempty"`
	Fu             int      `json:"fu,omitempty"`
	Fan            int      `json:"fan,omitempty"`
	HoraPoints     int      `json:"hora_points,omitempty"`
	Pao            *int     `json:"pao,omitempty"`
	Reason         string   `json:"reason,omitempty"`
	Tenpais        []bool   `json:"tenpais,omitempty"`

	Deltas []int      `json:"deltas,omitempty"`
	Scores []int      `json:"scores,omitempty"`
	Tehais [][]string `json:"tehais,omitempty"`
}

// StartGame is the message that opens a game. It carries all of the rules.
func StartGame(rules riichi.Rules, names [riichi.Seats]string) Message {
	m := Message{
		Type: "start_game", Names: names[:], KyokuFirst: new(0), GameType: "tonnan",
		AkaFlag: new(!rules.Scoring.NoRedFives), Settings: rules.Settings(),
	}
	if rules.Length == riichi.EastOnly {
		m.KyokuFirst, m.GameType = new(riichi.Seats), "tonpu"
	}
	return m
}

// Rules reads the rules from start_game. Those that it does not give are Tenhou's.
func (m *Message) Rules() (riichi.Rules, error) {
	var rules riichi.Rules
	if m.GameType == "tonpu" || m.KyokuFirst != nil && *m.KyokuFirst == riichi.Seats {
		rules.Length = riichi.EastOnly
	}
	rules.Scoring.NoRedFives = m.AkaFlag != nil && !*m.AkaFlag
	for _, key := range slices.Sorted(maps.Keys(m.Settings)) {
		if err := rules.Set(key, m.Settings[key]); err != nil {
			return rules, err
		}
	}
	return rules, nil
}

// fields reads the fields of one message, and keeps the first fault among them.
type fields struct {
	*Message
	err error
}

func (f *fields) refuse(name string) {
	if f.err == nil {
		f.err = message.Refuse("refusals/record.bad_field", "field", name, "event", f.Type)
	}
}

func (f *fields) seat(name string, seat *int) int {
	if seat == nil || *seat < 0 || *seat >= riichi.Seats {
		f.refuse(name)
		return 0
	}
	return *seat
}

// points reads a number for each seat, or returns the fallback if there are none.
func (f *fields) points(name string, points []int, fallback [riichi.Seats]int) [riichi.Seats]int {
	if len(points) == riichi.Seats {
		return [riichi.Seats]int(points)
	}
	if len(points) > 0 {
		f.refuse(name)
	}
	return fallback
}
