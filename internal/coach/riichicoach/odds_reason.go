package riichicoach

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// clearLead is the share by which a discard must beat the next for a reason to say why.
const clearLead = 0.01

// waitingOddsReason describes a hand that has not drawn.
func waitingOddsReason(p prospect, draws int) message.Message {
	if p.Win == 0 {
		return message.New("riichi.odds.waiting_no_win", "n", draws, "tenpai", p.Tenpai)
	}
	return message.New("riichi.odds.waiting", "n", draws, "win", p.Win, "points", p.Points)
}

// oddsReason sets the best of the ranked discards against the one that a player
// would be tempted by: the widest, or if that is the best, the runner-up.
func oddsReason(ranked []prospect, widest prospect, draws int) message.Message {
	best := ranked[0]
	var tied []tile.Tile
	for len(tied) < len(ranked) && ranked[len(tied)].compare(best) == 0 {
		tied = append(tied, ranked[len(tied)].tile)
	}
	switch {
	case best.Win == 0:
		return message.New("riichi.odds.no_win", "n", draws, "tile", TileName(best.tile), "tenpai", best.Tenpai)
	case len(tied) > 1:
		return message.New("riichi.odds.tied", "tiles", tileList(tied), "win", best.Win, "points", best.Points)
	case len(ranked) == 1:
		return waitingOddsReason(best, draws)
	case widest.tile != best.tile:
		return oddsContrast(best, widest)
	}
	return oddsContrast(best, ranked[1])
}

// oddsContrast says whether the lead in points comes from winning more often or from winning more.
func oddsContrast(best, rival prospect) message.Message {
	facts := []any{"tile", TileName(best.tile), "other", TileName(rival.tile), "points", best.Points}
	say := func(id string, more ...any) message.Message { return message.New(id, append(facts, more...)...) }
	if rival.Win == 0 {
		return say("riichi.odds.only_win", "win", best.Win)
	}
	facts = append(facts, "other_points", rival.Points)
	if best.Points < rival.Points*(1+clearLead) {
		return say("riichi.odds.close")
	}
	oftener, value, otherValue := best.Win/rival.Win, best.Points/best.Win, rival.Points/rival.Win
	if value/otherValue > oftener {
		facts = append(facts, "value", value, "other_value", otherValue)
		if oftener < 1-clearLead {
			return say("riichi.odds.slower_dearer", "win", best.Win, "other_win", rival.Win)
		}
		return say("riichi.odds.dearer")
	}
	facts = append(facts, "win", best.Win, "other_win", rival.Win)
	switch {
	case best.discard.Shanten > rival.discard.Shanten:
		return say("riichi.odds.step_back")
	case best.compareWidth(rival) > 0:
		return say("riichi.odds.narrower", "count", best.discard.Count, "other_count", rival.discard.Count)
	}
	return say("riichi.odds.oftener")
}
