package history

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// RiichiEvents are stored by name, never by the engine's numbers. They may be
// the referee's or those that one seat was told.
type RiichiEvents []riichi.Event

type seats[T any] = [riichi.Seats]T

type event struct {
	Event string `json:"event"`
	Seat  int    `json:"seat,omitzero"`
	From  int    `json:"from,omitzero"`
	Tile  Tiles  `json:"tile,omitempty"` // none for a hidden draw
	Drawn bool   `json:"drawn,omitzero"`
	Meld  string `json:"meld,omitempty"`
	Deal  *deal  `json:"deal,omitempty"`
	Win   *win   `json:"win,omitempty"`
	Draw  *draw  `json:"draw,omitempty"`
	Final *final `json:"final,omitempty"`
}

type deal struct {
	Round  int          `json:"round"` // East 1 is 0
	Honba  int          `json:"honba"`
	Sticks int          `json:"sticks"`
	Scores seats[int]   `json:"scores"`
	Hands  seats[Tiles] `json:"hands"`
}

type win struct {
	Concealed Tiles      `json:"concealed"`
	Melds     string     `json:"melds"`
	Winds     Tiles      `json:"winds"` // the seat's and the round's
	Dora      Tiles      `json:"dora"`
	Ura       Tiles      `json:"ura"`
	Flags     string     `json:"flags"`
	Yaku      []string   `json:"yaku"`
	Han       int        `json:"han"`
	Fu        int        `json:"fu"`
	Yakuman   int        `json:"yakuman"`
	Bonuses   [3]int     `json:"bonuses"` // dora, red fives and ura
	Base      int        `json:"base"`
	Points    int        `json:"points"`
	Limit     string     `json:"limit"`
	Open      bool       `json:"open"`
	Liable    int        `json:"liable"`
	Deltas    seats[int] `json:"deltas"`
}

type draw struct {
	Reason  string       `json:"reason"`
	Shown   seats[Tiles] `json:"shown"`
	Tenpai  seats[bool]  `json:"tenpai"`
	Nagashi seats[bool]  `json:"nagashi"`
	Deltas  seats[int]   `json:"deltas"`
}

type final struct {
	Scores  seats[int]     `json:"scores"`
	Places  seats[int]     `json:"places"`
	Results seats[float64] `json:"results"`
}

// MarshalJSON implements json.Marshaler.
func (events RiichiEvents) MarshalJSON() ([]byte, error) {
	stored := make([]event, len(events))
	for i, e := range events {
		stored[i] = storeEvent(e)
	}
	return json.Marshal(stored)
}

// UnmarshalJSON implements json.Unmarshaler.
func (events *RiichiEvents) UnmarshalJSON(text []byte) error {
	var stored []event
	err := json.Unmarshal(text, &stored)
	*events = make(RiichiEvents, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		(*events)[i], err = stored[i].read()
	}
	return err
}

func storeEvent(e riichi.Event) event {
	stored := event{Event: e.Kind.String(), Seat: e.Seat, From: e.From, Drawn: e.Drawn, Final: (*final)(e.Final)}
	if hasTile(e.Kind) && !e.Hidden {
		stored.Tile = Tiles{e.Tile}
	}
	switch e.Kind {
	case riichi.Called, riichi.KanAdded, riichi.KanConcealed:
		stored.Meld = e.Meld.String()
	case riichi.Dealt:
		d := e.Deal
		stored.Tile, stored.Deal = Tiles{d.Indicator}, &deal{int(d.Round), d.Honba, d.Sticks, d.Scores, convert[Tiles](d.Hands)}
	case riichi.Won:
		stored.Win = storeWin(e.Win)
	case riichi.HandDrawn:
		d := e.Draw
		stored.Draw = &draw{d.Reason.String(), convert[Tiles](d.Shown), d.Tenpai, d.Nagashi, d.Deltas}
	}
	return stored
}

func hasTile(kind riichi.EventKind) bool {
	return slices.Contains([]riichi.EventKind{riichi.Drew, riichi.Discarded, riichi.Called, riichi.KanAdded, riichi.DoraShown, riichi.Won}, kind)
}

func (s event) read() (riichi.Event, error) {
	kind, err := named(s.Event, riichi.GameEnded)
	e := riichi.Event{Kind: kind, Seat: s.Seat, From: s.From, Drawn: s.Drawn, Hidden: kind == riichi.Drew && len(s.Tile) == 0}
	lacksTile := (hasTile(kind) || kind == riichi.Dealt) && !e.Hidden && len(s.Tile) != 1
	if err != nil || lacksTile || (kind == riichi.Dealt) != (s.Deal != nil) || (kind == riichi.Won) != (s.Win != nil) ||
		(kind == riichi.HandDrawn) != (s.Draw != nil) || (kind == riichi.GameEnded) != (s.Final != nil) {
		return e, fmt.Errorf("event %q", s.Event)
	}
	if hasTile(kind) && !e.Hidden {
		e.Tile = s.Tile[0]
	}
	switch kind {
	case riichi.Called, riichi.KanAdded, riichi.KanConcealed:
		melds, err := tile.ParseMelds(s.Meld)
		if err != nil || len(melds) != 1 {
			return e, fmt.Errorf("meld %q", s.Meld)
		}
		e.Meld = melds[0]
	case riichi.Dealt:
		d := s.Deal
		standing := riichi.Standing{Round: riichi.Round(d.Round), Honba: d.Honba, Sticks: d.Sticks, Scores: d.Scores}
		e.Deal = &riichi.Deal{Standing: standing, Hands: convert[[]tile.Tile](d.Hands), Indicator: s.Tile[0]}
	case riichi.Won:
		e.Win, err = s.Win.read(e)
	case riichi.HandDrawn:
		d := s.Draw
		e.Draw = &riichi.Draw{Shown: convert[[]tile.Tile](d.Shown), Tenpai: d.Tenpai, Nagashi: d.Nagashi, Deltas: d.Deltas}
		e.Draw.Reason, err = named(d.Reason, riichi.AbortTripleRon)
	case riichi.GameEnded:
		e.Final = (*riichi.Final)(s.Final)
	}
	return e, err
}

func storeWin(w *riichi.Win) *win {
	h, r := &w.Hand, w.Result
	stored := &win{
		Concealed: h.Tiles(), Winds: Tiles{h.Seat.Tile(), h.Round.Tile()}, Dora: h.Dora, Ura: h.Ura, Flags: h.Flags.String(),
		Han: r.Han, Fu: r.Fu, Yakuman: r.Yakuman, Bonuses: [3]int{r.Dora, r.AkaDora, r.UraDora},
		Base: r.Base, Points: r.Points, Limit: r.Limit.String(), Open: r.Open, Liable: w.Liable, Deltas: w.Deltas,
	}
	for _, meld := range h.Melds {
		stored.Melds = strings.TrimSpace(stored.Melds + " " + meld.String())
	}
	for yaku := range r.Yaku.All() {
		stored.Yaku = append(stored.Yaku, yaku.String())
	}
	return stored
}

func (s *win) read(e riichi.Event) (*riichi.Win, error) {
	if len(s.Winds) != 2 {
		return nil, fmt.Errorf("winds %v", s.Winds)
	}
	melds, meldsErr := tile.ParseMelds(s.Melds)
	flags, flagsErr := score.ParseFlags(s.Flags)
	limit, err := named(s.Limit, score.Yakuman)
	w := &riichi.Win{
		Hand: score.Hand{
			Melds: melds, Win: e.Tile, Tsumo: e.From == e.Seat, Seat: s.Winds[0].Kind(), Round: s.Winds[1].Kind(),
			Dora: s.Dora, Ura: s.Ura, Flags: flags,
		},
		Result: score.Result{
			Han: s.Han, Fu: s.Fu, Yakuman: s.Yakuman, Dora: s.Bonuses[0], AkaDora: s.Bonuses[1], UraDora: s.Bonuses[2],
			Base: s.Base, Points: s.Points, Limit: limit, Open: s.Open,
		},
		Liable: s.Liable, Deltas: s.Deltas,
	}
	w.Hand.Add(s.Concealed...)
	for _, name := range s.Yaku {
		yaku, yakuErr := named(name, score.UraDora)
		w.Result.Yaku, err = w.Result.Yaku|1<<yaku, cmp.Or(err, yakuErr)
	}
	return w, cmp.Or(meldsErr, flagsErr, err)
}

// named finds the value, from 0 to last, that prints as name.
func named[T interface {
	~uint8
	fmt.Stringer
}](name string, last T) (T, error) {
	for value := range last + 1 {
		if value.String() == name {
			return value, nil
		}
	}
	return 0, fmt.Errorf("name %q", name)
}

func convert[To, From ~[]tile.Tile](hands seats[From]) (converted seats[To]) {
	for seat, hand := range hands {
		converted[seat] = To(hand)
	}
	return converted
}
