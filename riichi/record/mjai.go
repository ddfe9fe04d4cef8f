package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/mjainames"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
)

// WriteMjai writes a game as mjai, one message a line, from all of its events in order.
func WriteMjai(w io.Writer, rules riichi.Rules, names [riichi.Seats]string, events []riichi.Event) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, m := range append([]mjai.Message{mjai.StartGame(rules, names)}, mjai.FromEvents(events)...) {
		if err := encoder.Encode(&m); err != nil {
			return err
		}
	}
	return nil
}

// mjaiLine is a message, unless it has the log of tenhou.net/6.
type mjaiLine struct {
	mjai.Message
	Log json.RawMessage `json:"log"`
}

// mjaiTypes are the messages that bear on a game. Programs add others of their own.
var mjaiTypes = []string{
	"tsumo", "dahai", "chi", "pon", "daiminkan", "kakan", "ankan", "dora", "reach", "reach_accepted", "hora", "ryukyoku",
	"start_game", "start_kyoku", "end_kyoku", "end_game",
}

// tidy forgives the case and the spaces of a line's words.
func (l *mjaiLine) tidy() {
	if !slices.Contains(mjaiTypes, l.Type) {
		if at := typed.Find(l.Type, mjaiTypes); at >= 0 {
			l.Type = mjaiTypes[at]
		}
	}
	l.Bakaze, l.GameType, l.Reason = strings.ToUpper(typed.Trim(l.Bakaze)), typed.Fold(l.GameType), typed.Fold(l.Reason)
}

// checkType refuses a move whose type is misspelt, which would otherwise be passed over.
func checkType(m *mjai.Message) error {
	if m.Actor == nil || m.Type == "none" || slices.Contains(mjaiTypes, m.Type) || typed.Closest(m.Type, mjaiTypes) == "" {
		return nil
	}
	_, err := typed.Choice("type", m.Type, mjaiTypes...)
	return err
}

// isIncidental reports whether a field of the wrong type is one that programs use as they please.
func isIncidental(kind string, err error) bool {
	mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err)
	return ok && (kind == "start_game" ||
		slices.Contains([]string{"Message.id", "Message.yakus", "Message.reason", "Message.pao"}, mistyped.Field))
}

// mjaiGame builds a game from its messages.
type mjaiGame struct {
	*transcript.Game
	hand        *transcript.Hand
	lengthKnown bool
	first       int // the record's number for the first dealer, who is our seat 0
}

func (r *reader) addMjai(m *mjai.Message) error {
	if m.Type == "start_game" || m.Type == "start_kyoku" && r.mjai == nil {
		rules, err := m.Rules()
		if err != nil {
			return err
		}
		game := &transcript.Game{Rules: []riichi.Rules{rules}}
		if err := r.begin(Mjai, game); err != nil {
			return err
		}
		r.mjai = &mjaiGame{Game: game, lengthKnown: m.KyokuFirst != nil || m.GameType != "" || m.Settings != nil}
		if copy(game.Names[:], m.Names); m.AkaFlag == nil && m.Settings == nil {
			game.Allow(func(r *riichi.Rules) { r.Scoring.NoRedFives = true })
		}
	}
	if len(m.Names) == riichi.Seats-1 || len(m.Tehais) == riichi.Seats-1 || m.Type == "nukidora" || m.Type == "kita" {
		return transcript.ThreePlayers()
	}
	game := r.mjai
	if game == nil {
		game = new(mjaiGame)
	}
	game.reseat(m)
	game.fillIn(m)
	e, isEvent, err := m.Event(riichi.Standing{})
	switch {
	case !isEvent:
		return cmp.Or(err, checkType(m))
	case e.Kind == riichi.Dealt:
		return game.deal(m, e.Deal)
	case e.Kind == riichi.GameEnded && r.mjai != nil:
		game.end(m)
		return r.begin("", nil)
	case game.hand == nil:
		return transcript.OutOfPlace(m.Type)
	}
	return game.play(m, e)
}

// reseat numbers a message's seats from the first dealer, whom a record need not number 0.
func (g *mjaiGame) reseat(m *mjai.Message) {
	isSeat := func(n int) bool { return n >= 0 && n < riichi.Seats }
	if m.Type == "start_kyoku" && g.hand == nil && m.Oya != nil && isSeat(*m.Oya) && isSeat(m.Kyoku-1) {
		g.first = (*m.Oya - (m.Kyoku - 1) + riichi.Seats) % riichi.Seats
		transcript.Turn(g.Names[:], g.first)
	}
	if g.first == 0 {
		return
	}
	for _, seat := range []*int{m.Actor, m.Target, m.Oya} {
		if seat != nil && isSeat(*seat) {
			*seat = (*seat - g.first + riichi.Seats) % riichi.Seats
		}
	}
	transcript.Turn(m.Scores, g.first)
	transcript.Turn(m.Deltas, g.first)
	transcript.Turn(m.Tehais, g.first)
	transcript.Turn(m.Tenpais, g.first)
}

// fillIn gives a message the fields that some programs leave to be understood.
func (g *mjaiGame) fillIn(m *mjai.Message) {
	if m.Pao = nil; m.Kyoku == 0 && m.Oya != nil {
		m.Kyoku = *m.Oya + 1
	}
	if m.Target == nil && g.hand != nil && len(g.hand.Moves) > 0 {
		m.Target = new(g.hand.Moves[len(g.hand.Moves)-1].Seat)
	}
}

func (g *mjaiGame) deal(m *mjai.Message, deal *riichi.Deal) error {
	for seat, tiles := range deal.Hands {
		switch {
		case seat > 0 && g.Rules[0].Length == riichi.SoloAlone:
		case seat == riichi.Seats-1 && tiles == nil && deal.Scores[seat] == 0 && deal.Scores[0] != 0:
			return transcript.ThreePlayers()
		case tiles == nil && len(m.Tehais[seat]) > 0:
			return message.Refuse("refusals/record.hidden")
		case len(tiles) != transcript.HandSize:
			return transcript.BadField(m.Type, "tehais")
		}
	}
	g.hand = &transcript.Hand{Standing: deal.Standing, NoScores: len(m.Scores) == 0, NoSticks: m.Kyotaku == nil, Dealt: deal.Hands}
	g.hand.Dora = append(g.hand.Dora, deal.Indicator)
	return g.Add(g.hand)
}

func (g *mjaiGame) play(m *mjai.Message, e riichi.Event) error {
	hand := g.hand
	switch {
	case e.Hidden:
		return message.Refuse("refusals/record.hidden")
	case e.Kind == riichi.DoraShown:
		hand.Dora = append(hand.Dora, e.Tile)
	case e.Kind == riichi.RiichiAccepted:
	case e.Kind == riichi.Won && len(hand.Wins) < riichi.Seats:
		hand.Wins, hand.After = append(hand.Wins, claimedWin(m, e)), stated(m.Scores)
		if len(e.Win.Hand.Ura) > len(hand.Ura) {
			hand.Ura = e.Win.Hand.Ura
		}
	case e.Kind == riichi.HandDrawn:
		hand.Draw, hand.After = &transcript.Draw{Deltas: stated(m.Deltas)}, stated(m.Scores)
		if reason, known := mjainames.DrawReason(m.Reason); known {
			hand.Draw.Reason = &reason
		}
		if len(m.Tenpais) == riichi.Seats {
			hand.Draw.Tenpai = &e.Draw.Tenpai
		}
	case hand.HasResult():
		return transcript.OutOfPlace(m.Type)
	default:
		if e.Kind == riichi.Discarded && m.Tsumogiri == nil {
			e.Drawn = true // The referee puts this right for any other tile.
		}
		return hand.Add(e)
	}
	return nil
}

func (g *mjaiGame) end(m *mjai.Message) {
	g.Final, g.FinalMayLackSticks = stated(m.Scores), true // as in gimite's conversions of mjlog
	if g.lengthKnown {
		return
	}
	g.Allow(func(r *riichi.Rules) { r.Length = riichi.EastOnly })
	if len(g.Hands) == 1 {
		g.Final = nil // By default gimite's server ends a game after one hand.
	}
}

func stated(points []int) *transcript.Points {
	if len(points) != riichi.Seats {
		return nil
	}
	return (*transcript.Points)(points)
}

func claimedWin(m *mjai.Message, e riichi.Event) transcript.Win {
	result := e.Win.Result
	win := transcript.Win{Seat: e.Seat, From: e.From, Han: result.Han, Fu: result.Fu, Points: result.Points, Deltas: stated(m.Deltas)}
	if m.Pai != "" {
		win.Tile = &e.Tile
	}
	for _, yaku := range m.Yakus {
		if yaku.Han != 0 || yaku.Name == "" {
			win.Yaku = append(win.Yaku, transcript.Yaku{Means: mjainames.Means(yaku.Name), Han: yaku.Han})
		}
	}
	return win
}
