package load

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// move is a post to a table.
type move struct {
	route string
	body  any
}

// owesMove is true too of a seat that has yet to ask for the rematch.
func (s state) owesMove() bool { return len(s.Actions) > 0 || s.Over && !s.Room.Places[s.Seat].Rematch }

// choose plays as a fair amateur does, so that games last as long as real ones and leave mistakes to grade.
func (s state) choose() (move, error) {
	if s.Over {
		return move{route: "/rematch"}, nil
	}
	pick := pickBlackjack
	if s.Room.Game == history.Riichi {
		pick = pickRiichi
	}
	at, err := pick(s)
	return move{"/act", map[string]any{"decision": s.Decision, "action": s.Actions[at]}}, err
}

// pickBlackjack bets the minimum, and plays the outline of basic strategy.
func pickBlackjack(s state) (int, error) {
	indexOf := func(action blackjack.Action) int {
		return slices.IndexFunc(s.Actions, func(a json.RawMessage) bool { return string(a) == `{"type":"`+string(action)+`"}` })
	}
	if indexOf(blackjack.Hit) < 0 {
		return max(indexOf(blackjack.Decline), 0), nil
	}
	var view struct {
		Dealer games.BlackjackCards
		Turn   blackjack.Turn
		Seats  []struct{ Hands []games.BlackjackCards }
	}
	if err := json.Unmarshal(s.View, &view); err != nil {
		return 0, err
	}
	hand, weak := view.Seats[s.Seat].Hands[view.Turn.Hand], view.Dealer.Total <= 6
	switch {
	case indexOf(blackjack.Split) >= 0 && (hand.Soft || hand.Total == 16):
		return indexOf(blackjack.Split), nil
	case indexOf(blackjack.Double) >= 0 && (hand.Total == 10 || hand.Total == 11) && view.Dealer.Total < 10:
		return indexOf(blackjack.Double), nil
	case hand.Total >= 18 || !hand.Soft && (hand.Total == 17 || weak && hand.Total >= 12):
		return indexOf(blackjack.Stand), nil
	}
	return indexOf(blackjack.Hit), nil
}

// pickRiichi wins or declares riichi when it can, never calls, and keeps the most kinds of useful tile.
func pickRiichi(s state) (best int, _ error) {
	var view struct {
		Hand  []string
		Drawn string
	}
	if err := json.Unmarshal(s.View, &view); err != nil {
		return 0, err
	}
	held, most := slices.Concat(view.Hand, []string{view.Drawn}), 0
	for i, written := range s.Actions {
		var action tablecoach.Action
		if err := json.Unmarshal(written, &action); err != nil {
			return 0, err
		}
		merit := map[string]int{"ron": 3000, "tsumo": 3000, "riichi": 2000, "discard": 1000, "pass": 1}[action.Kind]
		if at := slices.Index(held, action.Tile); at >= 0 && (action.Kind == "discard" || action.Kind == "riichi") {
			merit += promise(slices.Delete(slices.Clone(held), at, at+1))
		}
		if merit > most {
			best, most = i, merit
		}
	}
	return best, nil
}

// promise is higher for concealed tiles that are nearer to a win.
func promise(names []string) (merit int) {
	// The server named the tiles. If they made no hand, every discard would merit the same.
	tiles, _ := tile.Parse(strings.Join(names, ""))
	counts, _ := tile.Count(tiles)
	outlook, _ := shanten.Effective(&counts, nil)
	for range outlook.Effective.All() {
		merit++
	}
	return merit - outlook.Shanten*tile.Kinds
}
