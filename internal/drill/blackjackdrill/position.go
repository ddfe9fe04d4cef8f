package blackjackdrill

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
)

// The generated drills.
const (
	basicStrategy = "basic-strategy"
	runningCount  = "running-count"
	trueCount     = "true-count"
	indexPlays    = "index-plays"
)

// Why a drill is not under the person's own rules.
const (
	noCounting = "uncountable"
	noBalance  = "unbalanced"
	noTopic    = "topic"
)

// mostBytes bounds a position; the longest is under two kilobytes.
const mostBytes = 4096

// position is the JSON of a drill.Position. Cards are stored in it, so a change needs a new drill.Version.
type position struct {
	Version  int               `json:"version"`
	Drill    string            `json:"drill"`
	Rules    map[string]string `json:"rules"` // every switch
	Opponent bool              `json:"opponent,omitzero"`
	Instead  string            `json:"instead,omitempty"` // why these are not the person's rules
	Count    string            `json:"count,omitempty"`   // a system as count.ParseSystem reads it; Hi-Lo if empty
	// The drill says which one of these there is.
	Hand *hand `json:"hand,omitempty"`
	Run  *run  `json:"run,omitempty"`
	Tray *tray `json:"tray,omitempty"`

	rules  blackjack.Rules
	system count.System
}

func errPosition() error { return message.Refuse("refusals/blackjack-drill.position") }

// read checks what every position has. Its hand, run or tray checks the rest.
func read(text drill.Position) (position, error) {
	var p position
	if len(text) > mostBytes || json.Unmarshal(text, &p) != nil || p.Version < 1 {
		return p, errPosition()
	}
	if p.Version > drill.Version {
		return p, message.Refuse("refusals/blackjack-drill.newer")
	}
	var rulesErr, systemErr error
	p.rules, rulesErr = history.BlackjackHeader{Settings: p.Rules}.Rules()
	p.system, systemErr = parseSystem(p.Count)
	if err := cmp.Or(rulesErr, systemErr, p.rules.Validate()); err != nil {
		return p, err
	}
	isHand := p.Drill == drill.Mistakes || p.Drill == basicStrategy || p.Drill == indexPlays
	fits := isHand == (p.Hand != nil) && (p.Drill == runningCount) == (p.Run != nil) && (p.Drill == trueCount) == (p.Tray != nil)
	if !fits || p.Hand == nil && p.Run == nil && p.Tray == nil || !slices.Contains([]string{"", noCounting, noBalance, noTopic}, p.Instead) {
		return p, errPosition()
	}
	return p, nil
}

func (p position) write() (drill.Position, error) {
	p.Version, p.Rules = drill.Version, p.rules.Settings()
	return json.Marshal(p)
}

func parseSystem(text string) (count.System, error) {
	return count.ParseSystem(cmp.Or(text, count.Systems()[0].Name))
}
