package riichidrill

import (
	"context"
	"encoding/json"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// mostBytes bounds a position; a whole hand at a table is under 10 kB.
const mostBytes = 32 << 10

// position is a drill.Position. Those of mistakes are stored, so fields are only ever added.
type position struct {
	Version int    `json:"version"`
	Drill   string `json:"drill"`
	// The drill says which one of these there is.
	Table *table        `json:"table,omitempty"`
	Hand  history.Tiles `json:"hand,omitempty"` // concealed, with a tile just drawn last
	Win   *win          `json:"win,omitempty"`
}

// problem is a position that has been checked and solved.
type problem interface {
	ask() drill.Question
	// mark takes an answer that is folded to narrow lower case, and trimmed.
	mark(answer string) (drill.Verdict, error)
}

func badPosition(part string) error {
	return message.Refuse("refusals/riichi-drill.position", "part", part)
}

func read(text drill.Position) (p position, _ error) {
	switch {
	case len(text) > mostBytes:
		return p, badPosition("size")
	case json.Unmarshal(text, &p) != nil:
		return p, badPosition("JSON")
	case p.Version < 1 || p.Version > drill.Version:
		return p, badPosition("version")
	}
	return p, nil
}

func (p position) write() (drill.Position, error) {
	p.Version = drill.Version
	return json.Marshal(p)
}

func (p position) solve(ctx context.Context) (problem, error) {
	switch {
	case p.Table != nil && (p.Drill == drill.Mistakes || p.Drill == discardDrill || p.Drill == callDrill):
		return solveDecision(ctx, p.Table)
	case p.Table != nil && p.Drill == safeDrill:
		return solveSafety(p.Table)
	case p.Win != nil && p.Drill == scoreDrill:
		return solveScore(p.Win)
	case p.Drill == discardDrill:
		return solveDiscard(p.Hand)
	case p.Drill == waitsDrill:
		return solveWaits(p.Hand)
	case p.Drill == shantenDrill:
		return solveShanten(p.Hand)
	}
	return nil, badPosition("drill")
}

// adviseHand refuses tiles that are not a closed hand of that size.
func adviseHand(hand []tile.Tile, size int) (riichicoach.Advice, error) {
	if len(hand) != size {
		return riichicoach.Advice{}, badPosition("hand")
	}
	return riichicoach.Advise(riichicoach.Position{Hand: hand})
}
