package wire

import (
	"slices"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
)

// teller turns a seat's events into prompts, none of which asks for a move.
type teller struct {
	seat   int
	scores [riichi.Seats]int // gimite's bots read these from each payment
}

func (t *teller) tell(events []riichi.Event) []frame {
	var prompts []frame
	for _, m := range mjai.FromEvents(events) {
		switch m.Type {
		case "start_kyoku":
			copy(t.scores[:], m.Scores)
		case "reach_accepted":
			m.Deltas = make([]int, riichi.Seats)
			m.Deltas[*m.Actor] = -riichi.RiichiDeposit
		}
		if m.Deltas != nil {
			for seat, delta := range m.Deltas {
				t.scores[seat] += delta
			}
			m.Scores = slices.Clone(t.scores[:])
		}
		prompt := frame{Message: m, CanAct: new(false)}
		if (m.Type == "dahai" || m.Type == "kakan") && *m.Actor != t.seat {
			prompt.PossibleActions = []mjai.Message{} // gimite's server never leaves it out of these.
		}
		prompts = append(prompts, prompt)
	}
	return prompts
}

// offer makes a prompt ask for one of the actions.
func (p *frame) offer(view *riichi.View, actions []riichi.Action) {
	p.CanAct, p.PossibleActions, p.Barred = new(true), []mjai.Message{}, []string{}
	for i, action := range actions {
		anotherRiichi := action.Kind == riichi.Riichi && i > 0 && actions[i-1].Kind == riichi.Riichi
		if isSpecial(action) && !anotherRiichi {
			p.PossibleActions = append(p.PossibleActions, mjai.FromAction(view, action)[0])
		}
	}
	if view.Turn != view.Seat {
		return
	}
	for _, held := range slices.Compact(view.Hand()) {
		if !slices.ContainsFunc(actions, func(a riichi.Action) bool { return a.Kind == riichi.Discard && a.Tile == held }) {
			p.Barred = append(p.Barred, mjai.FromAction(view, riichi.Action{Kind: riichi.Discard, Tile: held})[0].Pai)
		}
	}
}

// batches splits prompts into the lines of the Batch dialect, where a new hand starts a new line.
func batches(prompts []frame) (lines [][]frame) {
	for len(prompts) > 0 {
		end := slices.IndexFunc(prompts, func(p frame) bool { return p.Type == "end_kyoku" }) + 1
		if end == 0 {
			end = len(prompts)
		}
		lines, prompts = append(lines, prompts[:end]), prompts[end:]
	}
	return lines
}
