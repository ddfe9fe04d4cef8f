package riichidrill

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// Scene is a question's picture: a table, a closed hand, or a win. Tiles are in mpsz.
type Scene struct {
	Table    *games.RiichiView   `json:"table,omitempty"`
	Discards []tablecoach.Action `json:"discards,omitempty"` // the tiles that may be picked at the table

	Hand  []string       `json:"hand,omitempty"`  // sorted, without Drawn
	Drawn string         `json:"drawn,omitempty"` // the tile just drawn, or won on
	Win   *Circumstances `json:"win,omitempty"`
}

// Circumstances are all that scoring a hand takes, besides its concealed tiles.
type Circumstances struct {
	Melds []CalledSet `json:"melds"`
	By    string      `json:"by"`    // ron or tsumo
	Seat  string      `json:"seat"`  // a wind as a tile; "1z" is the dealer
	Round string      `json:"round"` // likewise
	Flags []string    `json:"flags"` // ids of the yaku that the tiles do not show
	Dora  []string    `json:"dora"`  // indicators
	Ura   []string    `json:"ura"`   // indicators
	Honba int         `json:"honba"`
}

// CalledSet is a meld.
type CalledSet struct {
	Kind  string   `json:"kind"` // chi, pon, kan or ankan
	Tiles []string `json:"tiles"`
}

// Details is the working behind a verdict. The drill says which part there is.
type Details struct {
	Advice   *Judgement              `json:"advice,omitempty"`
	Played   *tablecoach.Action      `json:"played,omitempty"` // the answer, as one of Advice's options
	Hand     *riichicoach.Advice     `json:"hand,omitempty"`
	Readings []Reading               `json:"readings,omitempty"`
	Sheet    *riichicoach.ScoreSheet `json:"sheet,omitempty"`
	Risks    []Risk                  `json:"risks,omitempty"` // the safest first
}

// Judgement is the coach's advice on a decision at a table.
type Judgement struct {
	tablecoach.Advice
	Basis string `json:"basis"` // value, or in a solo game tiles or odds
}

// Reading is the complete hand that one wait makes.
type Reading struct {
	Tile   string              `json:"tile"`
	Unseen int                 `json:"unseen"`
	Named  bool                `json:"named"` // the answer had it
	Blocks []riichicoach.Block `json:"blocks"`
}

// Risk is how a tile stands against the riichi.
type Risk struct {
	Tile   string          `json:"tile"`
	Chance float64         `json:"chance"` // of dealing in: an estimate, unless the tile is genbutsu
	Safety message.Message `json:"safety"`
	Right  bool            `json:"right"`
}

func handScene(hand []tile.Tile) Scene {
	var scene Scene
	if last := len(hand) - 1; len(hand)%3 == 2 {
		hand, scene.Drawn = hand[:last], hand[last].String()
	}
	scene.Hand = riichicoach.Names(slices.SortedFunc(slices.Values(hand), tile.Compare))
	return scene
}
