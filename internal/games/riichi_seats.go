package games

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// Sit implements table.Game. Nobody sits down once it has started.
func (r *Riichi) Sit(seat int, who table.Person) ([]table.Report, error) {
	if r.started {
		return nil, message.Refuse("refusals/table.started")
	}
	r.players[seat].occupant, r.players[seat].heard = r.venue.seat(who), r.newSeat(seat)
	return nil, nil
}

// Stand implements table.Game. A bot takes the seat for good.
func (r *Riichi) Stand(seat int) []table.Report {
	r.players[seat].occupant, r.players[seat].heard = occupant{}, nil
	if !r.started {
		return nil
	}
	return r.playOn()
}

// Delegate implements table.Game.
func (r *Riichi) Delegate(seat int, toBot bool) []table.Report {
	r.players[seat].toBot = toBot
	return r.playOn()
}

// Keeper implements Kept.
func (r *Riichi) Keeper(seat int) Keeper { return r.players[seat].keeper }

// levelOf is "" unless the seat is a bot's for good.
func (r *Riichi) levelOf(seat int) string {
	if r.players[seat].seated || r.setup.Rules.Length.IsSolo() {
		return ""
	}
	return r.players[seat].level.Name
}

// Awaited implements table.Game. Nobody is hurried from a result until somebody has left it.
func (r *Riichi) Awaited(int) bool {
	return !r.isAtResult() || slices.ContainsFunc(r.players[:], func(p riichiPlayer) bool { return p.isPlaying() && p.ready })
}

// TimeOut implements table.Game.
func (r *Riichi) TimeOut(seat int) []table.Report {
	if r.isAtResult() {
		r.players[seat].ready = true
	} else {
		r.moveFor(seat, safeMove)
	}
	return r.playOn()
}

// Claiming implements table.Claimer. Claims stay open only among several people.
func (r *Riichi) Claiming() bool { return r.claiming }

// CloseClaims implements table.Claimer.
func (r *Riichi) CloseClaims() []table.Report {
	for seat, p := range r.players {
		if p.isPlaying() && len(r.asked(seat)) > 0 {
			r.moveFor(seat, safeMove)
		}
	}
	r.claiming = false
	return r.playOn()
}

// moveABot reports whether one had a decision to make.
func (r *Riichi) moveABot() bool {
	for at := range riichi.Seats {
		seat := r.seating.table(at)
		if p := &r.players[seat]; !p.isPlaying() && len(r.asked(seat)) > 0 {
			r.moveFor(seat, func(view *riichi.View, actions []riichi.Action) riichi.Action {
				if p.bot == nil {
					p.bot = p.level.New(&r.slips)
				}
				// A bot's luck depends only on where the hand stands, so it plays the same after a take-back.
				r.slips.Seed(r.hand.luck, uint64(len(r.hand.Events)*riichi.Seats+at))
				return p.bot(view, actions)
			})
			return true
		}
	}
	return false
}

// moveFor makes a seat's decision on its behalf. The journal notes it, so a better bot changes no old table.
func (r *Riichi) moveFor(seat int, choose RiichiBot) {
	at, referee := r.seating.referee(seat), r.hand.referee
	written := table.Input(r.venue.Link, func() tablecoach.Action { return tablecoach.ActionOf(choose(referee.View(at), referee.Actions(at))) })
	action, err := written.Parse()
	if err == nil {
		err = r.hand.act(riichiMove{seat: at, action: action, auto: true})
	}
	if err != nil {
		panic(err) // Only a journal that no longer fits can name an illegal action.
	}
}

// safeMove wins if it can, and otherwise commits the hand to nothing: it passes, or lets the drawn
// tile go. Against a riichi it prefers a tile that cannot deal in.
func safeMove(view *riichi.View, actions []riichi.Action) riichi.Action {
	const win, pass, genbutsu, discard = 100, 50, 4, 1
	merit := func(action riichi.Action) (merit int) {
		switch action.Kind {
		case riichi.Ron, riichi.Tsumo:
			return win
		case riichi.Pass:
			return pass
		case riichi.Discard:
			if merit = discard; action.Drawn {
				merit++
			}
			for seat, p := range view.Players {
				if seat != view.Seat && p.Riichi == riichi.InRiichi && (p.Discarded | p.Passed).Has(action.Tile.Kind()) {
					merit += genbutsu
				}
			}
		}
		return merit
	}
	return slices.MaxFunc(actions, func(a, b riichi.Action) int { return merit(a) - merit(b) })
}
