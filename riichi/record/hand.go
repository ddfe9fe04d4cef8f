package record

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// setting is one reading of a recorded hand.
type setting struct {
	rules    riichi.Rules
	standing riichi.Standing
	told     *transcript.Game
	index    int // in told.Hands
	moves    []riichi.Event
	wall     *riichi.Wall
}

// handReplay feeds one hand to the referee. The referee runs ahead of the
// record, since it draws by itself, so each move is then matched with its event.
type handReplay struct {
	setting
	watch        func(Decision)
	game         *riichi.Game
	events       []riichi.Event
	checked      int // events
	matched      int // moves
	disagreement *Disagreement
}

func (s *setting) hand() *transcript.Hand { return s.told.Hands[s.index] }

// attempt replays the hand on a wall whose unseen tiles are shuffled by the source.
func (s setting) attempt(source rand.Source) *handReplay {
	h := &handReplay{setting: s}
	var err error
	if h.wall, err = s.stack(s.moves).Wall(s.rules, source); err == nil {
		h.run()
		return h
	}
	for h.matched = 0; ; h.matched++ {
		if _, err := s.stack(s.moves[:h.matched]).Wall(s.rules, nil); err != nil {
			h.disagree(h.matched, err)
			return h
		}
	}
}

func (s *setting) stack(moves []riichi.Event) riichi.Stack {
	stack := riichi.Stack{Hands: s.hand().Dealt, Dora: s.hand().Dora, Ura: s.hand().Ura}
	afterKan := false
	for _, move := range moves {
		switch {
		case move.Kind == riichi.Drew && afterKan:
			stack.Replacements = append(stack.Replacements, move.Tile)
		case move.Kind == riichi.Drew:
			stack.Draws = append(stack.Draws, move.Tile)
		}
		afterKan = move.Meld.Call() >= tile.Kan
	}
	return stack
}

func (h *handReplay) disagree(event int, reason error) {
	h.disagreement = &Disagreement{Round: h.hand().Round, Honba: h.hand().Honba, Event: event, Reason: reason}
}

func (h *handReplay) run() {
	var err error
	if h.game, err = riichi.NewGame(h.rules, h.standing); err == nil {
		h.events, err = h.game.Deal(h.wall)
	}
	if err != nil {
		h.disagree(0, err)
		return
	}
	for h.checked = 1; h.matched < len(h.moves) && err == nil; {
		err = h.move()
	}
	if err == nil {
		err = h.finish()
	}
	if err != nil {
		h.disagree(h.matched+1, err)
	}
}

// ahead returns the referee's next event that a record must have, or nil.
func (h *handReplay) ahead() (*riichi.Event, int) {
	for at := h.checked; at < len(h.events); at++ {
		if e := &h.events[at]; e.Kind != riichi.DoraShown && e.Kind != riichi.RiichiAccepted {
			return e, at
		}
	}
	return nil, 0
}

// move plays the next recorded move, unless the referee has made it already, and checks it.
func (h *handReplay) move() error {
	move := h.moves[h.matched]
	if e, _ := h.ahead(); e == nil {
		if move.Kind == riichi.RiichiDeclared && h.matched == len(h.moves)-1 && !h.hand().HasResult() {
			h.matched++ // The record stops before the discard.
			return nil
		}
		if err := h.feed(move); err != nil {
			return err
		}
	}
	e, at := h.ahead()
	if e == nil {
		return h.awaits(describe(move))
	}
	if move.Drawn = e.Drawn; move != *e {
		return differs("move", describe(move), describe(*e))
	}
	h.checked, h.matched = at+1, h.matched+1
	return nil
}

func (h *handReplay) feed(move riichi.Event) error {
	action, isAction := move.Action()
	switch {
	case h.isOffering():
		var claims [riichi.Seats]riichi.Action
		if move.Kind == riichi.Called {
			claims[move.Seat] = action
		}
		return h.claim(claims)
	case move.Kind == riichi.RiichiDeclared && h.matched+1 < len(h.moves) && h.moves[h.matched+1].Kind == riichi.Discarded:
		action, _ = h.moves[h.matched+1].Action()
		action.Kind = riichi.Riichi
	case !isAction:
		return nil
	}
	return h.act(move.Seat, action, false)
}

func (h *handReplay) table() *riichi.View { return h.game.View(0) }

func (h *handReplay) isOffering() bool {
	return h.game.Phase() == riichi.Claiming || h.game.Phase() == riichi.Robbing
}

// claim answers for every seat that is asked about a tile. One that the record does not name passes.
func (h *handReplay) claim(claims [riichi.Seats]riichi.Action) error {
	var asked []int
	best := riichi.Pass
	for seat, claim := range claims {
		if claim.Kind != riichi.Pass {
			if err := h.game.View(seat).Check(claim); err != nil {
				return illegal(seat, claim, err)
			}
		}
		if best = max(best, claim.Kind); len(h.game.Actions(seat)) > 0 {
			asked = append(asked, seat)
		}
	}
	for _, seat := range asked {
		outranked := claims[seat].Kind == riichi.Pass && best > riichi.Chi && h.game.Actions(seat)[0].Kind != riichi.Ron
		if err := h.act(seat, claims[seat], outranked); err != nil {
			return err
		}
	}
	return nil
}

func (h *handReplay) act(seat int, action riichi.Action, outranked bool) error {
	legal := h.game.Actions(seat)
	if !slices.Contains(legal, action) {
		action = transcript.Likely(h.game.View(seat), action)
	}
	if h.watch != nil {
		h.watch(Decision{
			Seat: seat, View: h.game.View(seat), Actions: slices.Clone(legal), Played: action, Outranked: outranked, Next: len(h.events),
		})
	}
	events, err := h.game.Act(seat, action)
	if err != nil {
		return illegal(seat, action, err)
	}
	if cap(h.events) == len(h.events) {
		h.events = slices.Grow(h.events, transcript.MostMoves/2)
	}
	h.events = append(h.events, events...)
	return nil
}

// finish plays the action that ends the hand, and compares the results.
func (h *handReplay) finish() error {
	hand := h.hand()
	switch {
	case hand.Tangled:
		return message.Refuse("refusals/record.tangled")
	case !hand.HasResult() && (h.index+1 < len(h.told.Hands) || h.told.Final != nil && !h.told.FinalIsLoose):
		return message.Refuse("refusals/record.no_result")
	case !hand.HasResult():
		h.events = h.events[:h.checked]
		return nil
	}
	if e, _ := h.ahead(); e == nil {
		if err := h.end(); err != nil {
			return err
		}
	}
	return h.compare()
}

func (h *handReplay) end() error {
	hand, table := h.hand(), h.table()
	var claims [riichi.Seats]riichi.Action
	for _, win := range hand.Wins {
		if !h.isOffering() {
			return h.act(win.Seat, riichi.Action{Kind: riichi.Tsumo, Tile: h.game.View(win.Seat).Tile}, false)
		}
		claims[win.Seat] = riichi.Action{Kind: riichi.Ron, Tile: table.Tile}
	}
	switch {
	case !h.isOffering() && (hand.Draw.Reason == nil || *hand.Draw.Reason == riichi.AbortNineTerminals):
		return h.act(table.Turn, riichi.Action{Kind: riichi.NineTerminals}, false)
	case !h.isOffering():
		return nil
	case hand.Draw != nil && h.isTripleRon(hand.Draw):
		for seat := range claims {
			if seat != table.Turn {
				claims[seat] = riichi.Action{Kind: riichi.Ron, Tile: table.Tile}
			}
		}
	}
	return h.claim(claims)
}

// isTripleRon takes the record's word, or with none, sees whether three seats can win and nothing was paid.
func (h *handReplay) isTripleRon(draw *transcript.Draw) bool {
	if draw.Reason != nil {
		return *draw.Reason == riichi.AbortTripleRon
	}
	able := 0
	for seat := range riichi.Seats {
		if legal := h.game.Actions(seat); len(legal) > 0 && legal[0].Kind == riichi.Ron {
			able++
		}
	}
	return able == riichi.Seats-1 && (draw.Deltas == nil || *draw.Deltas == transcript.Points{})
}

func (h *handReplay) awaits(recorded string) error {
	return message.Refuse("refusals/record.awaits", "recorded", recorded, "seat", h.table().Turn)
}

func illegal(seat int, action riichi.Action, cause error) error {
	return message.Refuse("refusals/record.illegal", "seat", seat, "action", action.String(), "cause", message.AsRefusal(cause))
}

// describe writes an event in the ids of a log, after its seat: "2: discard 5m".
func describe(e riichi.Event) string {
	action, isAction := e.Action()
	switch {
	case e.Kind == riichi.HandDrawn:
		return e.Draw.Reason.String()
	case e.Kind == riichi.Called:
		return fmt.Sprintf("%d: %v ← %d", e.Seat, action, e.From)
	case isAction:
		return fmt.Sprintf("%d: %v", e.Seat, action)
	case e.Kind == riichi.Drew:
		return fmt.Sprintf("%d: %v %v", e.Seat, e.Kind, e.Tile)
	}
	return fmt.Sprintf("%d: %v", e.Seat, e.Kind)
}
