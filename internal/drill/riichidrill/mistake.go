package riichidrill

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/riichi"
)

// Mistake makes a position of one of the hand's decisions. It holds only what the seat had been told.
func Mistake(header history.RiichiHeader, hand history.RiichiHand, d history.RiichiDecision) (drill.Mistake, error) {
	rules, err := header.Rules()
	if err != nil {
		return drill.Mistake{}, err
	}
	if d.View == nil || d.Event < 1 || d.Event > len(hand.Events) {
		return drill.Mistake{}, badPosition("event")
	}
	table := newTable(rules, d.View.Seat, hand.Events[:d.Event])
	situation, err := json.Marshal(table)
	if err != nil {
		return drill.Mistake{}, err
	}
	sum := sha256.Sum256(situation)
	played := tablecoach.ActionOf(d.Played)
	table.Played, table.Basis = &played, hand.Basis
	text, err := json.Marshal(position{Version: drill.Version, Drill: drill.Mistakes, Table: table})
	return drill.Mistake{Key: hex.EncodeToString(sum[:16]), Position: text}, err
}

func newTable(rules riichi.Rules, seat int, events []riichi.Event) *table {
	told := make(history.RiichiEvents, len(events))
	for i, e := range events {
		told[i] = e.SeenBy(seat)
	}
	return &table{Rules: rules.Settings(), Seat: seat, Events: told}
}
