// Package riichicoach says what to discard from a riichi hand, and why.
//
// In its answers a tile is written in mpsz ("5m", a red five "0p", east "1z"),
// and a slice that was asked for is never nil.
package riichicoach

import "github.com/parlor/parlor/internal/message"

// Advice is how a hand stands and what each discard leaves.
type Advice struct {
	Shanten  int             `json:"shanten"` // of the hand as given: 0 is tenpai, -1 complete
	Drawn    bool            `json:"drawn"`   // the hand holds a tile to discard
	Form     Form            `json:"form"`    // the form that Blocks shows
	Blocks   []Block         `json:"blocks"`  // of the concealed tiles
	Loose    []string        `json:"loose"`   // the concealed tiles in no block
	Discards []Discard       `json:"discards"`
	Reason   message.Message `json:"reason"`
	Search   *Search         `json:"search,omitempty"` // nil without odds
}

// Form is one of the three shapes of a complete hand.
type Form string

// The forms.
const (
	Standard        Form = "standard"
	SevenPairs      Form = "seven_pairs"
	ThirteenOrphans Form = "thirteen_orphans"
)

// Block is a group of tiles that counts towards a complete hand.
type Block struct {
	Kind  BlockKind `json:"kind"`
	Tiles []string  `json:"tiles"`
}

// BlockKind is the shape of a block. The message "riichi.block.<kind>" names it.
type BlockKind string

// The kinds of block.
const (
	Run      BlockKind = "run"       // 345m
	Triplet  BlockKind = "triplet"   // 777z
	Pair     BlockKind = "pair"      // 22p
	TwoSided BlockKind = "two_sided" // 45s, ryanmen
	Closed   BlockKind = "closed"    // 46s, kanchan
	Edge     BlockKind = "edge"      // 12s, penchan
	Orphans  BlockKind = "orphans"   // the unpaired terminals and honours of thirteen orphans
)

// Discard is what a hand is left with after one discard. Advice lists every
// distinct discard, best first; a hand that has not drawn has one entry with a nil Tile.
type Discard struct {
	Tile      *string     `json:"tile"`
	Shanten   int         `json:"shanten"`
	Tiles     string      `json:"tiles"` // the effective tiles in mpsz; at tenpai, the waits
	Count     int         `json:"count"` // their unseen copies
	Effective []Effective `json:"effective"`
	Best      bool        `json:"best"` // none ranks higher: by the odds if there are any, or else by shanten and count
	Tied      bool        `json:"tied"` // another ranks the same

	Furiten bool `json:"furiten,omitempty"` // it is tenpai on this discard, or on a tile of Position.River

	// These come with Advice.AddOdds.
	Tenpai  *float64 `json:"tenpai,omitempty"`
	Win     *float64 `json:"win,omitempty"`
	Points  *float64 `json:"points,omitempty"`
	ByDraws []Odds   `json:"by_draws,omitempty"` // at each index, the odds if the hand is unchanged with that many draws left

	// These come with Advice.AddUpgrades.
	Upgrades []Upgrade `json:"upgrades,omitzero"`
	GoodWait *GoodWait `json:"good_wait,omitempty"` // only at 1-shanten, with a useful tile unseen
}

// Effective is a kind of tile that lowers shanten. It is listed even with no copy left.
type Effective struct {
	Tile   string `json:"tile"`
	Unseen int    `json:"unseen"`
}
