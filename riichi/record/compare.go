package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
)

func differs(what string, recorded, ours any) error {
	return message.Refuse("refusals/record.differs",
		"what", message.New("refusals/record.what_"+what), "recorded", fmt.Sprint(recorded), "ours", fmt.Sprint(ours))
}

// same compares a claim, if it was made, with the referee's value.
func same[T comparable](what string, recorded *T, ours T) error {
	if recorded == nil || *recorded == ours {
		return nil
	}
	return differs(what, *recorded, ours)
}

func sameNumber(what string, recorded, ours int) error {
	if recorded == 0 {
		return nil
	}
	return same(what, &recorded, ours)
}

// compare checks all that the record says of the hand's result and of what follows from it.
func (h *handReplay) compare() error {
	hand := h.hand()
	e, _ := h.ahead()
	var err error
	switch wins := h.wins(); {
	case e == nil:
		return h.awaits(describeResult(hand))
	case e.Kind == riichi.HandDrawn && hand.Draw != nil && (len(hand.Wins) == 0 || e.Draw.Reason == riichi.AbortTripleRon):
		err = compareDraw(hand.Draw, e.Draw)
	case e.Kind == riichi.Drew && len(hand.Wins) > 0:
		return h.whyNoWin(hand.Wins[0], *e)
	case e.Kind != riichi.Won || hand.Draw != nil || len(wins) != len(hand.Wins):
		return differs("result", describeResult(hand), describe(*e))
	default:
		for _, claim := range hand.Wins {
			at := slices.IndexFunc(wins, func(won riichi.Event) bool { return won.Seat == claim.Seat })
			err = cmp.Or(err, compareWin(claim, wins[max(at, 0)]))
		}
	}
	return cmp.Or(err, same("scores", hand.After, h.paid()), h.compareSequel())
}

// whyNoWin explains a recorded win on a tile about which the referee asked nobody, by looking back at the winner's view.
func (h *handReplay) whyNoWin(claim transcript.Win, instead riichi.Event) error {
	view := riichi.NewView(h.rules, claim.Seat)
	for _, e := range h.events[:h.checked] {
		_ = view.Apply(e) // The referee's own events fit.
	}
	ron := riichi.Action{Kind: riichi.Ron, Tile: view.Tile}
	if err := view.Check(ron); err != nil && claim.From != claim.Seat {
		return illegal(claim.Seat, ron, err)
	}
	return differs("result", describeResult(h.hand()), describe(instead))
}

func describeResult(hand *transcript.Hand) string {
	var parts []string
	for _, win := range hand.Wins {
		parts = append(parts, fmt.Sprintf("%d: %v ← %d", win.Seat, riichi.Won, win.From))
	}
	if hand.Draw != nil && hand.Draw.Reason != nil {
		parts = append(parts, hand.Draw.Reason.String())
	} else if hand.Draw != nil {
		parts = append(parts, riichi.HandDrawn.String())
	}
	return strings.Join(parts, ", ")
}

func compareDraw(claim *transcript.Draw, draw *riichi.Draw) error {
	err := cmp.Or(same("result", claim.Reason, draw.Reason), same("payments", claim.Deltas, draw.Deltas))
	if draw.Reason == riichi.Exhaustive {
		err = cmp.Or(err, same("tenpai", claim.Tenpai, draw.Tenpai))
	}
	return err
}

func compareWin(claim transcript.Win, e riichi.Event) error {
	win, result := e.Win, e.Win.Result
	if claim.Dora != nil && !slices.Equal(claim.Dora, win.Hand.Dora) {
		return differs("dora", claim.Dora, win.Hand.Dora)
	}
	if result.Yakuman > 0 {
		claim.Han, claim.Fu = 0, 0 // Programs count these as they please; the points tell.
	}
	return cmp.Or(
		same("seats", &[2]int{claim.Seat, claim.From}, [2]int{e.Seat, e.From}),
		same("tiles", claim.Tile, e.Tile), same("tiles", claim.Concealed, win.Hand.Concealed),
		compareYaku(claim.Yaku, result), sameNumber("han", claim.Han, result.Han), sameNumber("fu", claim.Fu, result.Fu),
		sameNumber("points", claim.Points, result.Points), same("payments", claim.Deltas, win.Deltas),
	)
}

// compareYaku compares name by name, a name standing for all the yaku that share it. It passes a list with a name that it does not know.
func compareYaku(claims []transcript.Yaku, result score.Result) error {
	if len(claims) == 0 || slices.ContainsFunc(claims, func(y transcript.Yaku) bool { return y.Means == 0 }) {
		return nil
	}
	var named score.YakuSet
	var recorded, ours []string
	agrees := true
	for _, claim := range claims {
		balance := 0
		for _, other := range claims {
			if other.Means == claim.Means {
				balance += other.Han
			}
		}
		for yaku, han := range result.All() {
			if claim.Means.Has(yaku) {
				balance -= han
			}
		}
		agrees = agrees && claim.Means&result.Yaku != 0 && (balance == 0 || result.Yakuman > 0)
		named |= claim.Means
		recorded = append(recorded, fmt.Sprint(strings.ReplaceAll(claim.Means.String(), " ", "/"), " ", claim.Han))
	}
	if agrees && result.Yaku&^named == 0 {
		return nil
	}
	for yaku, han := range result.All() {
		ours = append(ours, fmt.Sprint(yaku, " ", han))
	}
	return differs("yaku", strings.Join(recorded, ", "), strings.Join(ours, ", "))
}

// compareSequel checks the next hand's standing, or the end of the game.
func (h *handReplay) compareSequel() error {
	final, ours := h.final(), h.game.Standing()
	switch claimed := h.told.Final; {
	case h.index+1 < len(h.told.Hands) && final != nil:
		return message.Refuse("refusals/record.goes_on")
	case h.index+1 < len(h.told.Hands):
		if next := standingOf(h.told.Hands[h.index+1], ours); next != ours {
			return differs("next", describeStanding(next), describeStanding(ours))
		}
	case final != nil && claimed != nil && h.told.FinalMayLackSticks && *claimed == h.paid():
	case final != nil:
		return same("final", claimed, final.Scores)
	case claimed != nil && (!h.told.FinalIsLoose || *claimed == ours.Final().Scores):
		return message.Refuse("refusals/record.ends_early", "next", describeStanding(ours))
	}
	return nil
}

func describeStanding(s riichi.Standing) string {
	return fmt.Sprintf("%v-%d %v +%d", s.Round, s.Honba, s.Scores, s.Sticks*riichi.RiichiDeposit)
}

func (h *handReplay) wins() (wins []riichi.Event) {
	for _, e := range h.events[h.checked:] {
		if e.Kind == riichi.Won {
			wins = append(wins, e)
		}
	}
	return wins
}

// han adds up that of the hand's wins.
func (h *handReplay) han() (han int) {
	for _, e := range h.wins() {
		han += e.Win.Result.Han
	}
	return han
}

// guessed reports whether a win counted an indicator that the record does not name.
func (h *handReplay) guessed() bool {
	return slices.ContainsFunc(h.wins(), func(e riichi.Event) bool {
		return e.Win.Result.Yakuman == 0 && (len(e.Win.Hand.Dora) > len(h.hand().Dora) || len(e.Win.Hand.Ura) > len(h.hand().Ura))
	})
}

// final is the end of the game, if this hand brought it.
func (h *handReplay) final() *riichi.Final { return h.events[len(h.events)-1].Final }

// paid is the scores after the hand's deposits and payments.
func (h *handReplay) paid() transcript.Points {
	scores := h.standing.Scores
	for _, e := range h.events {
		var deltas transcript.Points
		switch e.Kind {
		case riichi.RiichiAccepted:
			deltas[e.Seat] = -riichi.RiichiDeposit
		case riichi.Won:
			deltas = e.Win.Deltas
		case riichi.HandDrawn:
			deltas = e.Draw.Deltas
		}
		for seat, delta := range deltas {
			scores[seat] += delta
		}
	}
	return scores
}

func (h *handReplay) scores() transcript.Points {
	if final := h.final(); final != nil {
		return final.Scores
	}
	return h.paid()
}
