package history

import (
	"cmp"

	"github.com/parlor/parlor/riichi"
)

// RiichiHeader is what the hands of one stored game share. Its seats count from the first dealer.
type RiichiHeader struct {
	Settings map[string]string    `json:"rules"`
	Seat     int                  `json:"seat"`
	Names    [riichi.Seats]string `json:"names"`
	Levels   [riichi.Seats]string `json:"levels"`            // of bots; "" for a person
	Record   string               `json:"record,omitempty"`  // the format of the file that it came from, if it was not played here
	Practice bool                 `json:"practice,omitzero"` // a move was taken back, or the wall was set up
	Place    int                  `json:"place,omitzero"`    // Seat's, once the game has ended
	Score    int                  `json:"score"`             // Seat's, after the last stored hand
}

// Rules reads the header's settings.
func (h RiichiHeader) Rules() (rules riichi.Rules, err error) {
	for key, value := range h.Settings {
		err = cmp.Or(err, rules.Set(key, value))
	}
	return rules, err
}

// RiichiHand stands alone: its deal says how the game stood.
type RiichiHand struct {
	Solo  bool   `json:"solo,omitzero"`
	Basis string `json:"basis,omitempty"` // what the person asked a solo game's coach to go by; empty for tiles
	Wall  Tiles  `json:"wall,omitempty"`  // all 136, as in a riichi.Wall; none for a record
	// Auto lists, as in RiichiDecision.Event, the decisions of the header's seat that a clock or a bot made.
	Auto   []int        `json:"auto,omitempty"`
	Events RiichiEvents `json:"events"` // from the deal to the result, and the game's end if that followed
}
