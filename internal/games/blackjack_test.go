package games

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/table"
)

func sitDown(t *testing.T, preset, stack string, seats, people int) *Blackjack {
	t.Helper()
	rules, _ := blackjack.Preset(preset)
	referee, _ := blackjack.NewGame(rules, seats, rand.NewPCG(1, 1))
	cards, _ := blackjack.ParseCards(stack)
	if err := referee.Stack(cards); err != nil {
		t.Fatal(err)
	}
	game := NewBlackjack(anywhere, referee, preset, !history.IsHouseGame(preset))
	begin(game, people)
	return game
}

func apply(t *testing.T, game *Blackjack, seat int, action any) []table.Report {
	t.Helper()
	reports, err := game.Apply(seat, action)
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestARefillIsNoWinnings(t *testing.T) {
	game := sitDown(t, "vegas", "5,T,6,A 5,T,6,A", 1, 1)
	if bets := game.Actions(0); bets[0] != (BlackjackAction{Bet, MinBet}) || bets[len(bets)-1] != (BlackjackAction{Bet, MaxBet}) {
		t.Fatalf("the bets are %v", bets)
	}
	apply(t, game, 0, BlackjackAction{Bet, MaxBet})
	apply(t, game, 0, BlackjackAction{Bet, MaxBet})
	if actions := game.Actions(0); len(actions) != 1 || actions[0] != (BlackjackAction{Type: Refill}) {
		t.Fatalf("broke, the seat may %v", actions)
	}
	apply(t, game, 0, game.Actions(0)[0])
	seat := game.View(0).(BlackjackView).Seats[0]
	if seat.Bankroll != BuyIn || seat.Winnings != -BuyIn || seat.Refills != 1 || seat.Tally != (Tally{Losses: 2}) {
		t.Errorf("got %+v", seat)
	}
}

func TestTheRoundWaitsForEveryPersonsBet(t *testing.T) {
	game := sitDown(t, "vegas", "T,9,7,K,5,T", 3, 2)
	if reports := apply(t, game, 1, BlackjackAction{Bet, MinBet}); game.known.Round != 0 || game.Actions(1) != nil || game.Actions(2) != nil {
		t.Fatalf("one bet of two gave %v", reports)
	}
	apply(t, game, 0, BlackjackAction{Bet, MaxBet})
	mine, theirs := game.View(0).(BlackjackView), game.View(1).(BlackjackView)
	if mine.Seats[1].Hands[0].Total != 14 || mine.Dealer.Total != 7 || mine.Dealer.Hidden != 1 || len(mine.Seats[2].Hands) != 0 {
		t.Errorf("got %+v", mine)
	}
	if _, ok := mine.Blocked[blackjack.Insure]; !ok || len(theirs.Blocked) != 0 {
		t.Errorf("blocked: %v and %v", mine.Blocked, theirs.Blocked)
	}
}

// In every frame, the chips in hand and on the felt add up to what was bought and won.
func TestChipsAddUpInEveryFrame(t *testing.T) {
	for _, preset := range []string{"vegas", "single-deck", "european"} {
		game, rng := sitDown(t, preset, "", 1, 1), rand.New(rand.NewPCG(2, 2))
		owned := BuyIn
		for range 1500 {
			actions := game.Actions(0)
			for _, report := range apply(t, game, 0, actions[rng.IntN(len(actions))]) {
				if report.Seat != 0 {
					continue
				}
				if event := report.Event.(blackjack.Event); event.Kind != blackjack.BetPlaced {
					owned += event.Amount
				}
				seat := report.View.(BlackjackView).Seats[0]
				counted := seat.Bankroll
				if seat.InsuranceNet == 0 {
					counted += seat.Insurance
				}
				for _, hand := range seat.Hands {
					if hand.Outcome == "" {
						counted += hand.Bet
					}
				}
				if counted != owned || seat.Bankroll < 0 {
					t.Fatalf("%s: after %+v the seat shows %v and owns %v", preset, report.Event, counted, owned)
				}
			}
		}
	}
}
