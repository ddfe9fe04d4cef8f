package load

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
)

// checkStored requires each person's history to hold just the rounds that their table has finished.
func (p *party) checkStored(ctx context.Context, s *store.Store) error {
	p.stored = 0
	for _, seat := range p.seats {
		profile, err := s.Profile(ctx, seat.profile)
		if err != nil {
			return err
		}
		stored, gamesErr := profile.Games(ctx, seat.state.Room.Game, "", math.MaxInt)
		tallies, talliesErr := profile.Tallies(ctx, seat.state.Room.Game)
		if err := errors.Join(gamesErr, talliesErr); err != nil {
			return err
		}
		rounds := 0
		for _, game := range stored {
			rounds += game.Rounds
		}
		if p.stored += rounds; seat.state.Room.Game == history.Riichi {
			err = checkRiichi(seat.state, stored)
		} else {
			err = checkBlackjack(seat.state, rounds, tallies)
		}
		if err != nil {
			return fmt.Errorf("seat %d: %w", seat.state.Seat, err)
		}
	}
	return nil
}

func checkBlackjack(s state, rounds int, tallies map[string]int64) error {
	var view struct {
		Preset string
		House  bool
		Seats  []games.BlackjackSeat
	}
	if err := json.Unmarshal(s.View, &view); err != nil {
		return err
	}
	own, names := view.Seats[s.Seat], history.HouseTallies(view.Preset)
	tally := games.Tally{Losses: int(tallies[names[0]]), Draws: int(tallies[names[1]]), Wins: int(tallies[names[2]])}
	// A refill is stored with the round after it, so the latest may be missing.
	missing := own.Winnings + blackjack.Money(own.Refills)*games.BuyIn - blackjack.Money(tallies[history.Bankroll])
	switch finished := own.Tally.Wins + own.Tally.Losses + own.Tally.Draws; {
	case rounds != finished:
		return fmt.Errorf("%d rounds are stored, and the table has finished %d", rounds, finished)
	case view.House && tally != own.Tally:
		return fmt.Errorf("the stored tally is %+v, and the table's %+v", tally, own.Tally)
	case !view.House && missing != 0 && (missing != games.BuyIn || own.Refills == 0):
		return fmt.Errorf("the stored bankroll is %v short of the table's", missing)
	}
	return nil
}

// checkRiichi takes the stored games with the latest first.
func checkRiichi(s state, stored []store.GameSums) error {
	var view struct{ History []games.RiichiScores }
	if err := json.Unmarshal(s.View, &view); err != nil {
		return err
	}
	hands := len(view.History) - 1
	if want := s.Room.Games - 1 + min(hands, 1); len(stored) != want {
		return fmt.Errorf("%d games are stored, and the table has finished a hand of %d", len(stored), want)
	} else if hands == 0 {
		return nil
	}
	net := view.History[hands].Scores[s.Seat] - view.History[0].Scores[s.Seat]
	if game := stored[0]; game.ID != s.GameID || game.Rounds != hands || game.Net != store.AmountOf(float64(net)) {
		return fmt.Errorf("%d hands are stored for %v points, and the table has finished %d for %d", game.Rounds, game.Net.Units(), hands, net)
	}
	return nil
}
