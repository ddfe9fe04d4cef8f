package games

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/table"
)

var deal = BlackjackAction{Type: Deal}

// stackedDuel deals these cards, to seat 0 and seat 1 in turn.
func stackedDuel(cards string) (*Duel, []table.Report) {
	duel := NewDuel(anywhere, rand.NewPCG(1, 1))
	duel.shuffled = func() blackjack.Hand { return must(blackjack.ParseCards(cards)) }
	return duel, slices.Concat(begin(duel, 2), must(duel.Apply(0, deal)), must(duel.Apply(1, deal)))
}

func TestADuelShowsOnlyTheOthersFirstCardUntilBothStand(t *testing.T) {
	told := func(seat int, cards string) string {
		duel, reports := stackedDuel(cards)
		return toldTo(seat, slices.Concat(reports, must(duel.Apply(1, hit)), must(duel.Apply(1, stand))))
	}
	const low, twentyOne, bust = "9♠ K♥ 8♠ 2♥ 3♥", "9♠ K♥ 8♠ 5♣ 6♣", "9♠ K♥ 8♠ Q♦ J♦"
	if heard := told(0, low); heard != told(0, twentyOne) || heard != told(0, bust) || !strings.Contains(heard, `"hidden":2`) {
		t.Errorf("seat 0 can tell the hands apart:\n%s", heard)
	}
	if heard := told(table.Spectator, low); heard != told(table.Spectator, "9♠ K♥ A♣ Q♦ J♦") || heard == told(table.Spectator, "7♠ K♥ 8♠ 2♥ 3♥") {
		t.Errorf("a spectator sees other than the first cards:\n%s", heard)
	}
}

func TestTheJudgeComparesAndTheTallyFollows(t *testing.T) {
	for cards, want := range map[string][2]blackjack.Outcome{
		"9♠ K♥ 8♠ 2♥ 4♠ 3♥": {blackjack.Win, blackjack.Lose},
		"9♠ K♥ 8♠ Q♥ 2♠ 3♥": {blackjack.DealerBust, blackjack.Bust},
		"9♠ K♥ 8♠ Q♥ K♠ 3♥": {blackjack.Push, blackjack.Push},
		"9♠ K♥ 8♠ 7♥ 3♠ 3♥": {blackjack.Push, blackjack.Push},
	} {
		duel, _ := stackedDuel(cards)
		for _, move := range []any{hit, stand} {
			must(duel.Apply(0, move))
			must(duel.Apply(1, move))
		}
		mine, theirs, watched := seatOf(duel, 0), seatOf(duel, 1), duel.View(table.Spectator).(BlackjackView)
		if mine.Hands[0].Outcome != want[0] || theirs.Hands[0].Outcome != want[1] || mine.Tally != (Tally{theirs.Tally.Losses, theirs.Tally.Wins, theirs.Tally.Draws}) {
			t.Errorf("%s: %+v against %+v", cards, mine, theirs)
		}
		if hand := watched.Seats[0].Hands[0]; len(hand.Cards) != 3 || len(watched.Dealer.Cards) != 3 || hand.Hidden+watched.Dealer.Hidden != 0 {
			t.Errorf("%s: a spectator is left with %+v", cards, watched)
		}
	}
}

func TestTheComputerDuelsForSomeoneWhoLeft(t *testing.T) {
	duel, _ := stackedDuel("9♠ K♥ 8♠ 2♥ 4♠ 3♥")
	duel.Stand(1)
	if must(duel.Apply(0, stand)); duel.View(0).(BlackjackView).Dealer.Total != 19 || len(shelfOf(duel, 1).rounds[0].Auto) != 3 {
		t.Errorf("got %+v", duel.View(0))
	}
	if must(duel.Apply(0, deal)); !duel.inRound || !duel.finished[1] {
		t.Error("the computer kept the person waiting")
	}
}

func TestANewPairDuelsOnAClearTable(t *testing.T) {
	duel, _ := stackedDuel("9♠ K♥ 8♠ Q♥")
	must(duel.Apply(0, stand))
	must(duel.Apply(1, stand))
	duel.Stand(1)
	must(duel.Sit(1, table.Person{}))
	for _, seat := range []int{0, 1, table.Spectator} {
		if view := duel.View(seat).(BlackjackView); len(view.Dealer.Cards)+len(view.Seats[max(seat, 0)].Hands) > 0 || view.Duel.Finished[1] {
			t.Errorf("seat %d still sees %+v", seat, view)
		}
	}
}
