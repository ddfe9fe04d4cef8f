// Package tablecoach grades the options of a decision at a riichi table and
// gives a reason for each, from one seat's view alone.
package tablecoach

import (
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// Advice is a decision, explained. Values and costs are estimates, in points as the standings weigh them.
type Advice struct {
	// Options are best first. A tile is one option, whether it was just drawn or not.
	Options []Option `json:"options"`
	// Noise is the cost up to which options cannot be told apart, and are all graded best.
	Noise int `json:"noise"`
	// Steps are the costs at which each grade begins, beyond Noise.
	Steps     coach.Steps `json:"steps"`
	Placement bool        `json:"placement"` // the standings bend what points are worth
	Threats   []Threat    `json:"threats"`   // the other seats in turn order; none in a solo game
}

// Option is an action, its grade and the parts of its value.
type Option struct {
	Action Action      `json:"action"`
	Then   string      `json:"then,omitempty"` // the discard that would follow a chi or a pon
	Value  int         `json:"value"`
	Cost   int         `json:"cost"` // the best option's value less this one's
	Grade  coach.Grade `json:"grade"`
	Parts  Parts       `json:"parts"`
	// Codes are why the best option beats this one, or for the best why it beats its rival. Reason words the first.
	Codes  []Code          `json:"codes"`
	Reason message.Message `json:"reason"`
}

// Parts describe the hand as an option leaves it.
type Parts struct {
	Win     float64  `json:"win"`     // the chance to win the hand
	Points  int      `json:"points"`  // the mean value of that win
	Risk    float64  `json:"risk"`    // the chance that this discard deals in
	Loss    int      `json:"loss"`    // the points that it is expected to lose
	Dangers []Danger `json:"dangers"` // Risk seat by seat, in the order of Advice.Threats; none without a discard
	Later   int      `json:"later"`   // expected to be lost on later turns, with a riichi deposit
	Shanten int      `json:"shanten"` // -1 for a win
	Useful  []Useful `json:"useful"`  // the tiles that lower Shanten
	Width   int      `json:"width"`   // their unseen copies
	// Route is what the hand is heading for: closed, seven_pairs, yakuhai, tanyao, flush, toitoi,
	// outside, ittsu, sanshoku, orphans, tenpai_only, or quickest when no one yaku stands out. A win has none.
	Route   string          `json:"route,omitempty"`
	Heading message.Message `json:"heading,omitzero"` // Route in words
	NoYaku  bool            `json:"no_yaku"`          // open with no yaku in prospect, or tenpai with none to ron on
	Furiten bool            `json:"furiten"`
}

// Useful is a tile that brings the hand closer.
type Useful struct {
	Tile   string `json:"tile"`
	Unseen int    `json:"unseen"`
}

// Danger is a discard's risk against one seat.
type Danger struct {
	Seat int     `json:"seat"`
	Risk float64 `json:"risk"`
	// Safety is genbutsu, honour, suji, wall, one_chance, half_suji or none.
	Safety string `json:"safety"`
}

// Threat is what another seat is thought to hold.
type Threat struct {
	Seat   int     `json:"seat"`
	Riichi bool    `json:"riichi"`
	Tenpai float64 `json:"tenpai"` // a chance
	Points int     `json:"points"` // the mean value of its ron
}

// Warning is something that a player may have missed, found without any search.
type Warning struct {
	Code string `json:"code"` // no_yaku, furiten or obstacle
	// Action is the one warned of. For an obstacle it has only the kind that is barred.
	Action Action          `json:"action"`
	Text   message.Message `json:"text"`
}

// Find returns the option that an action is, or nil.
func (a *Advice) Find(action riichi.Action) *Option {
	wanted := ActionOf(action)
	for i := range a.Options {
		if wanted.Drawn = a.Options[i].Action.Drawn; a.Options[i].Action == wanted {
			return &a.Options[i]
		}
	}
	return nil
}
