package record

import (
	"io"

	"github.com/parlor/parlor/internal/riichi/tenhou"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
)

// WriteTenhou writes a game as one line of tenhou.net/6, from all of its events in order. It refuses a solo game.
func WriteTenhou(w io.Writer, rules riichi.Rules, names [riichi.Seats]string, events []riichi.Event) error {
	return tenhou.WriteJSON(w, rules, names, events)
}

// addTenhou starts a game, or goes on with one that is written a round to an object.
func (r *reader) addTenhou(data []byte) error {
	game, err := tenhou.ReadJSON(data)
	if err != nil {
		return err
	}
	if r.format != Tenhou6 || !continues(r.game, game) {
		return r.begin(Tenhou6, game)
	}
	r.game.Final = game.Final
	return r.game.Add(game.Hands[0])
}

// continues reports whether the second is a single round that could come next in the first.
func continues(game, more *transcript.Game) bool {
	if len(game.Hands) == 0 || len(more.Hands) != 1 || game.Names != more.Names || game.Rules[0] != more.Rules[0] {
		return false
	}
	last, next := game.Hands[len(game.Hands)-1], more.Hands[0]
	repeats := next.Honba == last.Honba+1
	follows := next.Round == last.Round && repeats || next.Round == last.Round+1 && (repeats || next.Honba == 0)
	return follows && last.HasResult() && scoresFollow(last, next)
}

// scoresFollow tells the next round from one of another game with the same
// names. It allows one wrong score, which the replay is then to find.
func scoresFollow(last, next *transcript.Hand) bool {
	wrong := 0
	for seat, points := range last.Scores {
		for _, win := range last.Wins {
			if win.Deltas != nil {
				points += win.Deltas[seat]
			}
		}
		if last.Draw != nil && last.Draw.Deltas != nil {
			points += last.Draw.Deltas[seat]
		}
		if next.Scores[seat] != points && next.Scores[seat] != points-riichi.RiichiDeposit {
			wrong++
		}
	}
	return wrong <= 1
}
