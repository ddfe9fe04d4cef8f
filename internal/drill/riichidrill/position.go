package riichidrill

import (
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
)

// position is a drill.Position. Those of mistakes are stored, so fields are only ever added.
type position struct {
	Version int    `json:"version"`
	Drill   string `json:"drill"`
	Table   *table `json:"table,omitempty"`
}

// table is a decision as the events that its seat was told, from the deal.
type table struct {
	Rules  map[string]string    `json:"rules"`
	Seat   int                  `json:"seat"`
	Events history.RiichiEvents `json:"events"`
	// Played is the mistake that was made or, in a generated position, one that tempts. It gives the topic.
	Played *tablecoach.Action `json:"played,omitempty"`
}

func badPosition(part string) error {
	return message.Refuse("refusals/riichi-drill.position", "part", part)
}
