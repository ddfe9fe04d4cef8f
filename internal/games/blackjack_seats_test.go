package games

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/table"
)

var (
	minBet = BlackjackAction{Bet, MinBet}
	stand  = BlackjackAction{Type: string(blackjack.Stand)}
	hit    = BlackjackAction{Type: string(blackjack.Hit)}
)

func seatOf(game table.Game, seat int) BlackjackSeat {
	return game.View(seat).(BlackjackView).Seats[seat]
}

func TestSomeoneWhoComesDuringARoundPlaysTheNext(t *testing.T) {
	game := sitDown(t, "vegas", "T,7,K,T", 3, 1)
	apply(t, game, 0, minBet)
	must(game.Sit(1, table.Person{}))
	if actions := game.Actions(1); actions != nil {
		t.Errorf("the newcomer may %v", actions)
	}
	apply(t, game, 0, stand)
	if game.Awaited(1) || len(shelfOf(game, 1).rounds) != 0 || seatOf(game, 1).Tally != (Tally{}) {
		t.Error("the newcomer is hurried, or has a round that they did not play")
	}
	if apply(t, game, 0, minBet); !game.Awaited(1) || seatOf(game, 0).NextBet != MinBet {
		t.Error("the round did not wait for the newcomer")
	}
}

func TestAClockSitsAPersonOutUntilTheyAreBack(t *testing.T) {
	game := sitDown(t, "vegas", "T,7,K,T T,7,K,T", 2, 2)
	apply(t, game, 0, minBet)
	game.TimeOut(1)
	apply(t, game, 0, stand)
	if apply(t, game, 0, minBet); game.known.Round != 2 || !seatOf(game, 1).SitsOut || seatOf(game, 1).Bankroll != BuyIn {
		t.Fatalf("round %d with %+v", game.known.Round, seatOf(game, 1))
	}
	game.Delegate(1, false)
	apply(t, game, 0, stand)
	if apply(t, game, 0, minBet); !game.Awaited(1) {
		t.Error("the round did not wait for someone who is back")
	}
}

func TestAClockStakesNothingMoreAndIsNotGraded(t *testing.T) {
	game := sitDown(t, "vegas", "5,A,6,7 2", 1, 1)
	apply(t, game, 0, minBet)
	game.TimeOut(0)
	round, seat := shelfOf(game, 0).rounds[0], seatOf(game, 0)
	decisions := round.Decisions(round.Before(game.known.Rules, 1, 1), 0)
	if seat.Hands[0].Total != 13 || seat.Net != -MinBet || len(round.Auto) != 3 || len(decisions) != 0 {
		t.Errorf("%+v after %v and %v", seat, round.Auto, decisions)
	}
}

func TestABotFinishesAPersonsHandAndThenBetsTheHousesChips(t *testing.T) {
	game := sitDown(t, "vegas", "T,5,6,K,6,T 9 T  T,T,7,K,K,T", 2, 2)
	apply(t, game, 0, minBet)
	apply(t, game, 1, minBet)
	game.Delegate(1, true)
	apply(t, game, 0, stand)
	if seat := seatOf(game, 1); !seat.Hands[0].Doubled || seat.Bankroll != BuyIn+2*MinBet || game.known.Round != 1 {
		t.Fatalf("the bot left %+v", seat)
	}
	apply(t, game, 0, minBet)
	during := seatOf(game, 1).Bankroll
	apply(t, game, 0, stand)
	if seat := seatOf(game, 1); seat.Net != MinBet || seat.Bankroll != BuyIn+2*MinBet || during != seat.Bankroll || len(shelfOf(game, 1).rounds) != 1 {
		t.Errorf("the bot's own round left %+v", seat)
	}
}

func TestALeaversHandIsPlayedOutBeforeTheSeatIsFree(t *testing.T) {
	game := sitDown(t, "vegas", "T,T,9,K,7,T", 2, 2)
	apply(t, game, 0, minBet)
	apply(t, game, 1, minBet)
	game.Stand(1)
	if _, err := game.Sit(1, table.Person{}); err == nil {
		t.Error("somebody took over a hand in play")
	}
	apply(t, game, 0, stand)
	rounds := shelfOf(game, 1).rounds
	if must(game.Sit(1, table.Person{})); len(rounds) != 1 || rounds[0].Net(1) != -1 || !slices.Contains(game.Actions(1), any(minBet)) {
		t.Errorf("the leaver was kept %v", rounds)
	}
}

func TestANewcomerIsNotShownTheLeaversHandAsTheirOwn(t *testing.T) {
	game := sitDown(t, "vegas", "T,T,9,K,K,T  T,T,9,K,K,T", 2, 1)
	for _, name := range []string{"First", "Second"} {
		must(game.Sit(1, table.Person{Name: name}))
		if seat := seatOf(game, 1); len(seat.Hands) > 0 || seat.Net != 0 {
			t.Errorf("%s sits down to %+v", name, seat)
		}
		for _, move := range []any{minBet, stand} {
			apply(t, game, 0, move)
			apply(t, game, 1, move)
		}
		game.Stand(1)
	}
	if rounds := shelfOf(game, 0).rounds; rounds[0].Names[1] != "First" || rounds[1].Names[1] != "Second" {
		t.Errorf("the rounds name %q and %q", rounds[0].Names, rounds[1].Names)
	}
}

func TestAnyMoveEndsSittingOut(t *testing.T) {
	game := sitDown(t, "vegas", "T,T,A,K,K,7", 2, 2)
	apply(t, game, 0, minBet)
	apply(t, game, 1, minBet)
	game.TimeOut(0) // at insurance
	apply(t, game, 1, BlackjackAction{Type: string(blackjack.Decline)})
	apply(t, game, 0, stand)
	apply(t, game, 1, stand)
	if apply(t, game, 1, minBet); !game.Awaited(0) || game.known.Round != 1 {
		t.Error("the round did not wait for someone who played their own hand")
	}
}
