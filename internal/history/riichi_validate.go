package history

import (
	"slices"
	"strconv"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	maxPoints = 1_000_000
	maxKans   = 4
	fullHand  = 14
)

// Validate refuses a header that no game could have had.
func (h RiichiHeader) Validate() error {
	rules, err := h.Rules()
	switch {
	case !isSeat(h.Seat) || h.Seat != 0 && rules.Length.IsSolo():
		return invalid("seat")
	case !areNames(slices.Concat(h.Names[:], h.Levels[:], []string{h.Record})...):
		return invalid("names")
	case !within(h.Place, 0, riichi.Seats) || !arePoints(h.Score):
		return invalid("score")
	}
	return err
}

// Validate refuses a hand that cannot be replayed in a game with that valid header,
// by the header's seat and by every other whose tiles it shows.
func (h RiichiHand) Validate(header RiichiHeader) error {
	rules, err := header.Rules()
	if err == nil && len(h.Wall) > 0 {
		err = checkWall(rules, h.Wall)
	}
	switch {
	case err != nil:
		return err
	case h.Solo != rules.Length.IsSolo() || !slices.Contains([]string{"", "tiles", "odds"}, h.Basis):
		return invalid("solo")
	case !within(len(h.Events), 1, maxEvents) || len(h.Auto) > len(h.Events) || h.Events[0].Kind != riichi.Dealt:
		return invalid("events")
	case !h.HasEnded() && header.Record == "":
		return invalid("result")
	}
	for seat, dealt := range h.Events[0].Deal.Hands {
		if err == nil && (seat == header.Seat || len(dealt) > 0) {
			err = h.follow(riichi.NewView(rules, seat))
		}
	}
	return err
}

func checkWall(rules riichi.Rules, tiles Tiles) error {
	if len(tiles) != len(riichi.Wall{}) {
		return invalid("wall")
	}
	referee, err := riichi.NewGame(rules, riichi.Opening())
	if err == nil {
		_, err = referee.Deal((*riichi.Wall)(tiles))
	}
	return err
}

// follow adds to a view's own checks those of order: whose draw it is, and that the hand ends once.
func (h RiichiHand) follow(view *riichi.View) error {
	drawer, kans, wins := 0, 0, 0
	for i, e := range h.Events {
		inHand := view.Phase != riichi.BetweenHands && view.Phase != riichi.Over
		holdsDraw := view.Phase == riichi.Choosing
		fits := inHand
		switch e.Kind {
		case riichi.Dealt:
			fits = i == 0
		case riichi.Drew:
			fits = e.Seat == drawer
		case riichi.Won:
			wins++
			onOffer := view.Phase == riichi.Claiming || view.Phase == riichi.Robbing || wins == 2 && h.Events[i-1].Kind == riichi.Won && h.Events[i-1].Seat != e.Seat && h.Events[i-1].Seat != e.From
			fits = e.From == view.Turn && (e.Seat == e.From && holdsDraw || e.Seat != e.From && onOffer) && isWin(e)
		case riichi.HandDrawn:
			fits = inHand && holdsDraw == (e.Draw.Reason == riichi.AbortNineTerminals) && view.Phase != riichi.Discarding && isDraw(e.Draw)
		case riichi.GameEnded:
			fits = view.Phase == riichi.BetweenHands && isFinal(e.Final)
		}
		if e.Kind == riichi.KanAdded || e.Kind == riichi.KanConcealed || e.Kind == riichi.Called && e.Meld.Call() == tile.Kan {
			kans++
		}
		if !fits || kans > maxKans || view.Apply(e.SeenBy(view.Seat)) != nil {
			return invalid("event " + strconv.Itoa(i))
		}
		if e.Kind == riichi.Discarded && view.Rules.Length != riichi.SoloAlone {
			drawer = (e.Seat + 1) % riichi.Seats
		} else if view.Phase == riichi.Robbing || e.Kind == riichi.Dealt || e.Kind == riichi.Called || e.Kind == riichi.KanConcealed {
			drawer = view.Turn
		}
	}
	return nil
}

func isSeat(seat int) bool { return within(seat, 0, riichi.Seats-1) }

func arePoints(amounts ...int) bool {
	return !slices.ContainsFunc(amounts, func(points int) bool { return !within(points, -maxPoints, maxPoints) })
}

func isHand(tiles []tile.Tile) bool {
	_, err := tile.Count(tiles)
	return err == nil && len(tiles) <= fullHand
}

func isWin(e riichi.Event) bool {
	w, tiles := e.Win, e.Win.Hand.Tiles()
	return isHand(tiles) && slices.Contains(tiles, e.Tile) && (w.Liable == riichi.Nobody || isSeat(w.Liable)) &&
		arePoints(w.Deltas[:]...) && within(w.Result.Points, 0, maxPoints)
}

func isDraw(d *riichi.Draw) bool {
	return arePoints(d.Deltas[:]...) && !slices.ContainsFunc(d.Shown[:], func(tiles []tile.Tile) bool { return !isHand(tiles) })
}

func isFinal(f *riichi.Final) bool {
	return arePoints(f.Scores[:]...) && slices.Equal(slices.Sorted(slices.Values(f.Places[:])), []int{1, 2, 3, 4})
}
