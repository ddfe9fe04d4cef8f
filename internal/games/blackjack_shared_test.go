package games

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/table"
)

// inspector is a Keeper that holds each round against all that will later be asked of it.
type inspector struct {
	shelf
	t *testing.T
}

func (k *inspector) KeepBlackjack(header history.BlackjackHeader, counted bool, f Finished[history.BlackjackRound]) {
	k.shelf.KeepBlackjack(header, counted, f)
	if err := f.Round.Validate(header); err != nil {
		k.t.Fatalf("%v: %+v", err, f.Round)
	}
	for _, d := range f.Round.Decisions(f.Round.Before(must(header.Rules()), header.Seats, 1), header.Seat) {
		again := must(RetryBlackjack(anywhere, header, f.Round, d.Event, rand.NewPCG(1, 1))).known
		if !slices.Equal(again.Dealer, d.View.Dealer) || !reflect.DeepEqual(again.Seats[0].Hands, d.View.Seats[header.Seat].Hands) ||
			!slices.Equal(again.Actions(0), d.View.Actions(header.Seat)) {
			k.t.Fatalf("seat %d tries %+v again as %+v", header.Seat, d.View, again)
		}
	}
}

// bustle has people come, go, dawdle and play at random. It returns how many rounds were kept.
func bustle(t *testing.T, game table.Game, random *rand.Rand) (kept int) {
	seated, toBot := make([]bool, game.Seats()), make([]bool, game.Seats())
	must(game.Start())
	for range 1500 {
		seat, dice := random.IntN(game.Seats()), random.IntN(40)
		actions := game.Actions(seat)
		switch {
		case !seated[seat]:
			_, err := game.Sit(seat, table.Person{Name: "P"})
			seated[seat], toBot[seat] = err == nil, false
		case dice == 0:
			kept += len(game.(Kept).Keeper(seat).(*inspector).rounds)
			game.Stand(seat)
			seated[seat] = false
		case dice == 1 || toBot[seat] && dice < 10:
			toBot[seat] = !toBot[seat]
			game.Delegate(seat, toBot[seat])
		case len(actions) > 0 && dice < 5 && game.Awaited(seat):
			game.TimeOut(seat)
		case len(actions) > 0:
			must(game.Apply(seat, actions[random.IntN(len(actions))]))
		}
		checkTable(t, game)
	}
	return kept
}

// checkTable holds that a round in play always waits for a person, and that chips come only from rounds and refills.
func checkTable(t *testing.T, game table.Game) {
	t.Helper()
	view, waits := game.View(table.Spectator).(BlackjackView), false
	inPlay := view.Phase != blackjack.Betting && view.Phase != blackjack.Settled
	for seat, shown := range view.Seats {
		waits = waits || len(game.Actions(seat)) > 0 && game.Awaited(seat)
		keeper, ok := game.(Kept).Keeper(seat).(*inspector)
		if !ok || view.House {
			continue
		}
		var won blackjack.Money
		for _, round := range keeper.rounds {
			_, net := round.Result(seat)
			won += net
		}
		if shown.Winnings != won || shown.Bankroll < 0 || !inPlay && shown.Bankroll+shown.NextBet != BuyIn*blackjack.Money(1+shown.Refills)+won {
			t.Fatalf("seat %d won %v and has %+v", seat, won, shown)
		}
	}
	if inPlay && !waits {
		t.Fatalf("nobody can move at %+v", view)
	}
}

func TestSharedTablesStayWholeWhilePeopleComeAndGo(t *testing.T) {
	for name, seats := range map[string]int{"vegas": 7, "downtown": 3, "european": 4, "five-card": 3, "duel": DuelSeats} {
		t.Run(name, func(t *testing.T) {
			venue := Venue{KeeperFor: func(table.Person) Keeper { return &inspector{t: t} }}
			var game table.Game = NewDuel(venue, rand.NewPCG(1, 1))
			if name != "duel" {
				referee := must(blackjack.NewGame(must(blackjack.Preset(name)), seats, rand.NewPCG(1, 1)))
				game = NewBlackjack(venue, referee, name, !history.IsHouseGame(name))
			}
			if kept := bustle(t, game, rand.New(rand.NewPCG(2, 2))); kept < 20 {
				t.Errorf("only %d rounds were kept", kept)
			}
		})
	}
}
