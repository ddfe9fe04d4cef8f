package app

import "github.com/parlor/parlor/internal/coach/riichicoach"

// ShantenAnswer is how far a hand is from tenpai: 0 is tenpai and -1 complete.
type ShantenAnswer struct {
	Hand            string `json:"hand"` // in mpsz
	Shanten         int    `json:"shanten"`
	Standard        int    `json:"standard"`
	SevenPairs      *int   `json:"seven_pairs"`      // nil under 13 tiles
	ThirteenOrphans *int   `json:"thirteen_orphans"` // nil under 13 tiles
}

// DiscardAnswer is the position as it was read, and the coach's advice on it.
type DiscardAnswer struct {
	Hand  string       `json:"hand"`  // the concealed tiles in mpsz
	Tiles []string     `json:"tiles"` // the same tiles one by one, sorted
	Melds []MeldAnswer `json:"melds"`
	Dora  []string     `json:"dora"` // the indicators
	Seen  []string     `json:"seen"`
	riichicoach.Advice
}

// MeldAnswer is a declared set.
type MeldAnswer struct {
	Kind  string   `json:"kind"` // chi, pon, kan or ankan
	Tiles []string `json:"tiles"`
}
