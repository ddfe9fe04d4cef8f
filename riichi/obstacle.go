package riichi

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// Obstacle is a win or a riichi that a player might expect, and why the rules bar it.
type Obstacle struct {
	Kind   ActionKind // Ron, Tsumo or Riichi
	Reason error
}

// Obstacles explains, for the present moment, a complete hand that cannot win
// and a hand that could be tenpai but cannot declare riichi.
func (v *View) Obstacles() []Obstacle {
	var obstacles []Obstacle
	mine, completes := v.Turn == v.Seat, v.waits.Has(v.Tile.Kind())
	switch {
	case mine && v.Phase == Choosing:
		if completes && !v.hasYaku() {
			obstacles = append(obstacles, Obstacle{Tsumo, message.Refuse("refusals/referee.no_yaku")})
		}
		if id := v.riichiObstacle(); id != "" && v.Me().Riichi == NoRiichi && v.Shanten() <= 0 {
			obstacles = append(obstacles, Obstacle{Riichi, message.Refuse(id)})
		}
	case !mine && completes && (v.Phase == Claiming || v.Phase == Robbing):
		if reason := v.ronObstacle(); reason != nil {
			obstacles = append(obstacles, Obstacle{Ron, reason})
		}
	}
	return obstacles
}

func (v *View) ronObstacle() error {
	switch furiten, kinds := v.Furiten(); {
	case furiten == DiscardFuriten:
		return message.Refuse("refusals/referee.furiten_discard", "tiles", kinds.String())
	case furiten == TemporaryFuriten:
		return message.Refuse("refusals/referee.furiten_temporary", "tiles", kinds.String())
	case furiten == RiichiFuriten:
		return message.Refuse("refusals/referee.furiten_riichi", "tiles", kinds.String())
	case !v.hasYaku() && v.Me().IsClosed():
		return message.Refuse("refusals/referee.no_yaku_closed")
	case !v.hasYaku():
		return message.Refuse("refusals/referee.no_yaku")
	}
	return nil
}

// Check says why the seat may not take an action now, or nil if it may.
func (v *View) Check(action Action) error {
	legal := v.Actions()
	if slices.Contains(legal, action) {
		return nil
	}
	if action.Kind > NineTerminals || int(action.Tile) >= tileVariety {
		return message.Refuse("refusals/referee.no_such_action")
	}
	for _, obstacle := range v.Obstacles() {
		if obstacle.Kind == action.Kind {
			return obstacle.Reason
		}
	}
	if len(legal) == 0 {
		return message.Refuse("refusals/referee.no_decision", "action", action.String())
	}
	if id := v.discardObstacle(action); id != "" {
		return message.Refuse(id, "tile", action.Tile.String())
	}
	return message.Refuse("refusals/referee.illegal", "action", action.String())
}

// discardObstacle is the ID of the refusal for a discard that the seat owes but may not make so, or "".
func (v *View) discardObstacle(action Action) string {
	switch kind := action.Tile.Kind(); {
	case action.Kind != Discard && action.Kind != Riichi || v.Turn != v.Seat:
		return ""
	case v.held[action.Tile] == 0:
		return "refusals/referee.not_held"
	case v.Me().Riichi == InRiichi:
		return "refusals/referee.riichi_locked"
	case v.Phase == Discarding && v.swaps.Has(kind):
		return "refusals/referee.swap_call"
	case action.Kind == Riichi && v.Phase == Choosing && !v.tenpaiDiscards().Has(kind):
		return "refusals/referee.riichi_not_tenpai"
	}
	return ""
}
