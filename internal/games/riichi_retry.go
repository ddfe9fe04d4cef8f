package games

import (
	"slices"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/riichi"
)

// RiichiRetry is a stored hand, and the decision that a seat had after so many of its events.
type RiichiRetry struct {
	Hand        history.RiichiHand
	Seat, Event int
}

// retryHand deals the stored hand again, and makes every seat's moves up to the decision.
func (r *Riichi) retryHand(retry RiichiRetry) (*riichiHand, error) {
	stored := retry.Hand
	stored.Auto = nil // Those moves are made again like any other.
	if retry.Event < 1 || retry.Event > len(stored.Events) {
		return nil, noRetry()
	}
	hand, err := r.newHand(RiichiPosition{stored.Events[0].Deal.Standing, shownWall(stored.Events)})
	if err == nil && len(stored.Wall) > 0 {
		hand.Wall = (*riichi.Wall)(stored.Wall)
		err = hand.replay(nil)
	}
	var decisions [riichi.Seats][]history.RiichiDecision
	for seat := range decisions {
		decisions[seat], _ = stored.Decisions(r.setup.Rules, seat) // A seat that is absent, or whose tiles are hidden, has none.
	}
	for err == nil && len(hand.Events) < retry.Event && !hand.isOver() {
		seat := 0
		for len(hand.referee.Actions(seat)) == 0 {
			seat++
		}
		action := riichi.Action{Kind: riichi.Pass} // which does for a claim that another outranked
		if at := slices.IndexFunc(decisions[seat], func(d history.RiichiDecision) bool { return d.Event == len(hand.Events) }); at >= 0 {
			action = decisions[seat][at].Played
		}
		err = hand.act(riichiMove{seat: seat, action: action})
	}
	same := func(a, b riichi.Event) bool {
		return a.Kind == b.Kind && a.Seat == b.Seat && a.Tile == b.Tile && a.Meld == b.Meld
	}
	if err != nil || len(hand.referee.Actions(retry.Seat)) == 0 || !slices.EqualFunc(hand.Events, stored.Events[:retry.Event], same) {
		return nil, noRetry()
	}
	return hand, nil
}

// shownWall is as much of a wall as a hand's events show.
func shownWall(events []riichi.Event) (stack riichi.Stack) {
	from := &stack.Draws
	for _, e := range events {
		switch action, _ := e.Action(); {
		case e.Kind == riichi.Dealt:
			stack.Hands, stack.Dora = e.Deal.Hands, append(stack.Dora, e.Deal.Indicator)
		case e.Kind == riichi.DoraShown:
			stack.Dora = append(stack.Dora, e.Tile)
		case e.Kind == riichi.Drew && !e.Hidden:
			*from, from = append(*from, e.Tile), &stack.Draws
		case e.Kind == riichi.KanAdded || e.Kind == riichi.KanConcealed || action.Kind == riichi.OpenKan:
			from = &stack.Replacements
		case e.Kind == riichi.Won && len(e.Win.Hand.Ura) > 0:
			stack.Ura = e.Win.Hand.Ura
		}
	}
	return stack
}
