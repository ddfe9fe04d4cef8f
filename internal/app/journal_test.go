package app

import (
	"database/sql"
	"path/filepath"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// lasting is a table whose first round is lost by standing, and a way to sit at it from another server.
func lasting(t testing.TB, profile store.Profile) (seat *Seat, again func() *Seat) {
	serve := func() *Tables {
		tables := NewLastingTables(profile.Store(), func() {})
		t.Cleanup(tables.Close)
		return tables
	}
	at := sure(serve().Open(t.Context(), profile, Query{"game": "blackjack", "stack": "T,9,2,9,9"}))
	seat, token, err := Join(at, profile, "")
	sure(0, err)
	sure(0, seat.Start())
	sure(Play(seat, games.BlackjackAction{Type: games.Bet, Amount: games.MinBet}))
	return seat, func() *Seat { return &Seat{sure(sure(serve().Find(at.ID())).Seat(token))} }
}

var stand = games.BlackjackAction{Type: string(blackjack.Stand)}

func TestAMoveAndItsRoundAreStoredTogetherOrNotAtAll(t *testing.T) {
	for _, failing := range []string{"rounds", "journal"} {
		folder := t.TempDir()
		profile := sure(storetest.In(t, folder).Profile(t.Context(), ""))
		db := sure(sql.Open("sqlite", filepath.Join(folder, store.FileName)))
		seat, again := lasting(t, profile)
		check := func(rounds int) {
			t.Helper()
			stored, finished := len(sure(profile.Games(t.Context(), history.Blackjack, "", 9))), blackjackAt(again()).Seats[0].Tally.Losses
			if unsaved := seat.Room().Unsaved; stored != rounds || finished != rounds || unsaved != (rounds == 0) || unsaved != (seat.Trouble() != nil) || unsaved != (seat.GameID() == "") {
				t.Errorf("with %s failing, %d are stored and %d finished, not %d; unsaved is %v: %v", failing, stored, finished, rounds, unsaved, seat.Trouble())
			}
		}
		sure(db.Exec(`CREATE TRIGGER failing BEFORE INSERT ON ` + failing + ` BEGIN SELECT json('no room'); END`))
		sure(Play(seat, stand))
		check(0)
		sure(db.Exec(`DROP TRIGGER failing`))
		sure(0, seat.Return()) // Any change tries again.
		check(1)
		sure(0, db.Close())
	}
}

func TestAServerThatHasLostATableStoresNoRoundOfIt(t *testing.T) {
	profile := storetest.Profile(t)
	stale, again := lasting(t, profile)
	sure(Play(again(), games.BlackjackAction{Type: string(blackjack.Hit)}))
	before := sure(profile.Tallies(t.Context(), history.Blackjack))[history.Bankroll]
	if _, err := Play(stale, stand); err == nil {
		t.Error("both servers took a move")
	}
	if after := sure(profile.Tallies(t.Context(), history.Blackjack))[history.Bankroll]; before != int64(games.MinBet) || after != before {
		t.Errorf("the bankroll went from %d to %d", before, after)
	}
}

func TestADeletedProfileKeepsNothingAndItsTableGoesOn(t *testing.T) {
	s := storetest.New(t)
	seat, again := lasting(t, sure(s.Profile(t.Context(), "gone")))
	sure(0, s.DeleteProfile("gone"))
	sure(Play(seat, stand))
	if waiting := sure(s.Waiting(t.Context())); waiting != 0 || seat.Room().Unsaved || blackjackAt(again()).Turn != nil {
		t.Errorf("%d rounds are stored, at %+v", waiting, seat.Room())
	}
}

func BenchmarkResume(b *testing.B) {
	seat, again := lasting(b, storetest.Profile(b))
	playRounds(10_000, seat)
	for b.Loop() {
		again()
	}
}
