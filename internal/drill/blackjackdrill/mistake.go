package blackjackdrill

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
)

// Mistake makes a position of a stored decision, on the basis that its round
// was graded by. Two decisions have one key if they share the rules, the basis,
// the chart's cell and the best play.
func Mistake(header history.BlackjackHeader, round history.BlackjackRound, d history.BlackjackDecision) (drill.Mistake, error) {
	basis, err := basisOf(round.Basis)
	if err != nil {
		return drill.Mistake{}, err
	}
	view, rules := &d.View, d.View.Rules
	seat := view.Seats[view.Turn.Seat]
	held := seat.Hands[view.Turn.Hand]
	p := position{Drill: drill.Mistakes, Opponent: blackjackcoach.SideAt(header.Preset) == blackjackcoach.Opponent, rules: rules}
	p.Hand = &hand{
		Phase: view.Phase, Cards: held.Cards, Up: view.Dealer[0], Hands: len(seat.Hands),
		Short: view.Phase == blackjack.Playing && seat.Reserve < held.Stake, Basis: blackjackcoach.FreshShoe,
	}
	// The coach, too, takes an endless or exhausted shoe for a fresh one.
	if seen := view.Seen(); basis != blackjackcoach.FreshShoe && view.Left > 0 && len(seen)+1 < rules.ShoeSize() && rules.CheckCards(seen) == nil {
		p.Hand.Basis, p.Hand.Gone = basis, countBare(rules, seen)
		for card, n := range countBare(rules, append(blackjack.Hand{p.Hand.Up}, held.Cards...)) {
			p.Hand.Gone[card] -= n
		}
		p.Count = round.Count
	}
	if p.system, err = parseSystem(p.Count); err != nil {
		return drill.Mistake{}, err
	}
	w, err := p.weigh()
	if err != nil {
		return drill.Mistake{}, err
	}
	text, err := p.write()
	return drill.Mistake{Key: p.key(w), Position: text}, err
}

// key reads like "hard/16/T surrender fresh 1f0c27a9b3e4", where the digits stand for the rules and any counting system.
func (p position) key(w weighed) string {
	game, _ := json.Marshal(p.rules.Settings()) // A map of strings always marshals, sorted by key.
	if p.Hand.Basis == blackjackcoach.CountedShoe {
		game = fmt.Append(game, p.system.Tags)
	}
	_, spot := Classify(w.view)
	sum := sha256.Sum256(game)
	return fmt.Sprintf("%s %s %s %x", spot, w.advice.Best, p.Hand.Basis, sum[:6])
}
