package games

import (
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// RiichiView is all that a seat is shown. Tiles are in mpsz, and no list is nil.
// Seats are the table's: the first person to join is 0, and play passes to the next higher.
type RiichiView struct {
	Seat     int               `json:"seat"`
	Length   string            `json:"length"` // east, east-south, solo or solo-silent
	Rules    map[string]string `json:"rules"`
	Seed     string            `json:"seed,omitempty"` // only of a solo deal
	Phase    string            `json:"phase"`          // waiting (to start), playing, result or over
	Practice bool              `json:"practice"`       // a move was taken back, or the wall was set up
	TakeBack bool              `json:"take_back"`      // there is a move to take back

	RiichiRound
	Sticks     int            `json:"sticks"`
	Dealer     int            `json:"dealer"`
	Turn       int            `json:"turn"` // the seat that acted last, or is about to
	TilesLeft  int            `json:"tiles_left"`
	Indicators []string       `json:"indicators"`
	Dora       []string       `json:"dora"`    // the tile that each indicator makes dora
	Offered    string         `json:"offered"` // what Turn has just discarded or added to a pon, or ""
	Players    []RiichiPlayer `json:"players"` // always four

	Hand    []string `json:"hand"`  // sorted, without Drawn
	Drawn   string   `json:"drawn"` // "" unless a tile has just been drawn
	Shanten int      `json:"shanten"`
	// RiichiWaiting is of Hand, so it leaves out a tile just drawn.
	RiichiWaiting
	Outlooks  map[string]RiichiWaiting   `json:"outlooks"` // by tile, for each discard that leaves tenpai
	Barred    map[string]message.Message `json:"barred"`   // by tile, why it may not be the discard now owed
	Obstacles []RiichiObstacle           `json:"obstacles"`
	Warnings  []tablecoach.Warning       `json:"warnings"` // no_yaku and furiten, about listed actions

	Result  *RiichiResult     `json:"result"`  // from the end of a hand until the next deal
	History []RiichiScores    `json:"history"` // the start, and then each finished hand
	Final   *RiichiFinal      `json:"final"`
	Lesson  *RiichiLessonStep `json:"lesson"` // while a lesson's next step is owed; never once its script is left

	Known *riichi.View `json:"-"` // for the coach; it numbers seats from the first dealer
}

// RiichiRound names a hand.
type RiichiRound struct {
	Round  string `json:"round"`  // such as "E1"
	Wind   string `json:"wind"`   // the round's, as a tile
	Number int    `json:"number"` // 1 to 4
	Honba  int    `json:"honba"`
}

// RiichiPlayer is what everyone sees of a seat.
type RiichiPlayer struct {
	Level     string            `json:"level"`  // a bot's; "" for a person, whose name the table has
	Absent    bool              `json:"absent"` // nobody sits here, as in the length solo
	Wind      string            `json:"wind"`   // as a tile
	Score     int               `json:"score"`
	Place     int               `json:"place"`
	Riichi    bool              `json:"riichi"`
	Concealed int               `json:"concealed"` // how many tiles, with one just drawn
	Drawn     bool              `json:"drawn"`     // one of them has just been drawn
	Shown     []string          `json:"shown"`     // those turned up at the end of a hand, without a winning tile
	River     []RiichiRiverTile `json:"river"`
	Melds     []RiichiMeld      `json:"melds"` // oldest first
}

// RiichiRiverTile is a discard.
type RiichiRiverTile struct {
	Tile   string `json:"tile"`
	Drawn  bool   `json:"drawn"`  // discarded as soon as it was drawn
	Riichi bool   `json:"riichi"` // it declared riichi, and lies sideways
	Called bool   `json:"called"`
}

// RiichiMeld is a meld as it lies on the table.
type RiichiMeld struct {
	Kind     string   `json:"kind"`     // chi, pon, kan or ankan
	From     int      `json:"from"`     // who fed it; its owner for an ankan
	Tiles    []string `json:"tiles"`    // from the owner's left, without Added
	Sideways int      `json:"sideways"` // index of the tile that was fed; -1 in an ankan
	Added    string   `json:"added"`    // the tile that made a pon a kan, which lies on the sideways one; or ""
}

// RiichiWaiting is what a hand waits on. It is empty unless the hand is tenpai.
type RiichiWaiting struct {
	Waits   []RiichiWait `json:"waits"`
	Furiten string       `json:"furiten"` // "", discard, temporary or riichi
	NoYaku  bool         `json:"no_yaku"` // true of every wait
}

// RiichiWait is a tile that completes a hand.
type RiichiWait struct {
	Tile    string `json:"tile"`
	Live    int    `json:"live"`    // copies that the seat has not seen
	NoYaku  bool   `json:"no_yaku"` // a ron on it would have none; alone at the table, a tsumo
	Furiten bool   `json:"furiten"` // it is a cause of the furiten
}

// RiichiObstacle is why a ron, a tsumo or a riichi is barred. That of a ron stays until the seat next discards.
type RiichiObstacle struct {
	Kind string          `json:"kind"`
	Tile string          `json:"tile"` // that would have won; "" for a riichi
	From int             `json:"from"` // whose tile it was
	Text message.Message `json:"text"`
}

// RiichiResult is how a hand ended.
type RiichiResult struct {
	Wins   []RiichiWin        `json:"wins"`   // two for a double ron, and none for a draw
	Reason string             `json:"reason"` // of a draw, which "mahjong.draw.<reason>" names; else ""
	Seats  []RiichiSettlement `json:"seats"`
	Last   bool               `json:"last"` // the standings come next
}

// RiichiWin is one winning hand.
type RiichiWin struct {
	Seat   int                    `json:"seat"`
	From   int                    `json:"from"`   // Seat itself for a tsumo
	Liable int                    `json:"liable"` // or -1
	Sheet  riichicoach.ScoreSheet `json:"sheet"`
}

// RiichiSettlement is what the end of a hand meant for a seat.
type RiichiSettlement struct {
	Before  int      `json:"before"` // its score, with any riichi deposit already paid
	Delta   int      `json:"delta"`
	Tenpai  bool     `json:"tenpai"` // when the wall ran out
	Nagashi bool     `json:"nagashi"`
	Shown   []string `json:"shown"` // as in RiichiPlayer
	Waits   []string `json:"waits"` // of a tenpai hand at a draw
}

// RiichiScores is the scores after a hand. The first in a history is those before any.
type RiichiScores struct {
	RiichiRound
	Scores []int `json:"scores"`
}

// RiichiFinal is the standings, by seat; see riichi.Final.
type RiichiFinal struct {
	Scores  []int     `json:"scores"`
	Places  []int     `json:"places"`
	Results []float64 `json:"results"`
}

// RiichiLessonStep is a move that a lesson asks for.
type RiichiLessonStep struct {
	// ID names the step. Those of "first-hand" are honour, terminal, pass, edge, riichi, wait and ron.
	ID     string            `json:"id"`
	Step   int               `json:"step"` // from 1
	Steps  int               `json:"steps"`
	Action tablecoach.Action `json:"action"`
}

// RiichiEvent is something that happened, as one seat is told it.
type RiichiEvent struct {
	// Event is deal, draw, discard, call, added-kan, concealed-kan, dora, riichi,
	// riichi-accepted, win, drawn-hand, end, or rewound after a move is taken back.
	Event string `json:"event"`
	Seat  int    `json:"seat"` // -1 where no seat acts
	From  int    `json:"from"` // whose tile was called or won on; else Seat
	// Kind is the kind of action: discard, chi, pon, open-kan, added-kan, concealed-kan, riichi, ron or tsumo.
	Kind  string `json:"kind,omitempty"`
	Tile  string `json:"tile,omitempty"` // never another seat's draw
	Drawn bool   `json:"drawn,omitempty"`
	Meld  string `json:"meld,omitempty"`
}

// Next is the kind of the action that leaves a hand's result.
const Next = "next"
