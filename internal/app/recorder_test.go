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

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sitWith(t *testing.T, profile store.Profile, query Query) *Seat {
	return sure(NewTables(profile.Store(), func() {}).SitAlone(t.Context(), profile, query))
}

func blackjackAt(seat *Seat) games.BlackjackView { return seat.State().View.(games.BlackjackView) }

// playRounds takes the last action listed, which is the largest bet, until so many rounds are over.
func playRounds(rounds int, seats ...*Seat) {
	for blackjackAt(seats[0]).Round < rounds || blackjackAt(seats[0]).Turn != nil {
		for _, seat := range seats {
			if actions := seat.State().Actions; len(actions) > 0 {
				sure(Play(seat, actions[len(actions)-1]))
				break
			}
		}
	}
}

func TestALongRunIsCutIntoGamesAndItsBankrollCarriesOver(t *testing.T) {
	profile := storetest.Profile(t)
	seat := sitWith(t, profile, Query{"game": "blackjack", "seed": "1"})
	playRounds(longestRun+5, seat)
	stored := sure(profile.Games(t.Context(), history.Blackjack, "", 9))
	if len(stored) != 2 || stored[0].Rounds != 5 || stored[1].Rounds != longestRun || stored[0].ID != seat.GameID() {
		t.Fatalf("stored %+v", stored)
	}
	left, next := blackjackAt(seat).Seats[0], blackjackAt(sitWith(t, profile, Query{"game": "blackjack"})).Seats[0]
	if left.Refills == 0 || next.Bankroll != left.Bankroll || next.Winnings != 0 {
		t.Errorf("left with %+v, and sat down with %+v", left, next)
	}
}

func TestADebtFromTwoTablesAtOnceIsForgiven(t *testing.T) {
	profile := storetest.Profile(t)
	lose := func(seat *Seat) {
		sure(Play(seat, games.BlackjackAction{Type: games.Bet, Amount: games.MaxBet}))
		sure(Play(seat, games.BlackjackAction{Type: string(blackjack.Stand)}))
	}
	losing := Query{"game": "blackjack", "stack": "T,9,2,9"}
	for _, seat := range []*Seat{sitWith(t, profile, losing), sitWith(t, profile, losing), sitWith(t, profile, losing)} {
		lose(seat)
	}
	seat := sitWith(t, profile, losing)
	sure(Play(seat, games.BlackjackAction{Type: games.Refill}))
	lose(seat)
	if got := blackjackAt(sitWith(t, profile, losing)).Seats[0].Bankroll; got != games.BuyIn-games.MaxBet {
		t.Errorf("bankroll %v", got)
	}
}

func TestEachPersonAtATableHasTheirOwnGame(t *testing.T) {
	s := storetest.New(t)
	tables := NewTables(s, func() {})
	at := sure(tables.Open(t.Context(), store.Profile{}, Query{"game": "blackjack", "rules": "pocket", "seats": "3"}))
	var seats []*Seat
	for _, name := range []string{"first", "second"} {
		seat, _, _ := Join(at, sure(s.Profile(t.Context(), name)), name)
		seats = append(seats, seat)
	}
	sure(0, seats[0].Start())
	playRounds(6, seats...)
	for i, seat := range seats {
		profile := sure(seat.recorder().findProfile())
		header := sure(history.Read[history.BlackjackHeader](1, sure(profile.Game(t.Context(), seat.GameID())).Header))
		want := blackjackAt(seat).Seats[i].Tally
		if got := blackjackAt(sitWith(t, profile, Query{"game": "blackjack", "rules": "pocket"})).Seats[0].Tally; got != want || header.Seat != i {
			t.Errorf("seat %d has %+v, not %+v, under %+v", i, got, want, header)
		}
	}
}

func TestAFailedSaveIsKeptWhilePlayGoesOn(t *testing.T) {
	folder := t.TempDir()
	profile := sure(storetest.In(t, folder).Profile(t.Context(), ""))
	tables := NewTables(profile.Store(), func() {})
	db := sure(sql.Open("sqlite", filepath.Join(folder, store.FileName)))
	defer func() { _ = db.Close() }()
	sure(db.Exec(`CREATE TRIGGER failing BEFORE INSERT ON rounds BEGIN SELECT raise(ABORT, 'no room'); END`))
	seat := sure(tables.SitAlone(t.Context(), profile, Query{"game": "blackjack"}))
	if playRounds(3, seat); seat.Trouble() == nil || seat.GameID() != "" {
		t.Fatal("the saves did not fail")
	}
	sure(db.Exec(`DROP TRIGGER failing`))
	if tables.Close(); seat.Trouble() != nil || len(sure(profile.Timeline(t.Context(), seat.GameID()))) != 3 {
		t.Errorf("the rounds were not saved later: %v", seat.Trouble())
	}
}

func TestATakeBackReplacesTheHand(t *testing.T) {
	profile := storetest.Profile(t)
	seat := sitWith(t, profile, riichiQuery(Query{"bots": "efficient", "seed": "1"}))
	finish := func() {
		for seat.State().View.(games.RiichiView).Result == nil {
			sure(Play(seat, seat.State().Actions[0]))
		}
	}
	finish()
	sure(0, seat.TakeBack())
	if header := sure(history.Read[history.RiichiHeader](1, sure(profile.Game(t.Context(), seat.GameID())).Header)); !header.Practice {
		t.Error("the game is not marked as practice")
	}
	finish()
	if tallies := sure(profile.Tallies(t.Context(), history.Riichi)); tallies["hands"] != 1 {
		t.Errorf("tallies %v", tallies)
	}
}

func TestAWholeRiichiGameAddsUp(t *testing.T) {
	profile := storetest.Profile(t)
	seat := sitWith(t, profile, riichiQuery(Query{"bots": "efficient", "seed": "2"}))
	for !seat.State().Over {
		sure(Play(seat, seat.State().Actions[0]))
	}
	view, game := seat.State().View.(games.RiichiView), sure(profile.Games(t.Context(), history.Riichi, "", 9))[0]
	header, last := sure(history.Read[history.RiichiHeader](1, game.Header)), view.History[len(view.History)-1]
	tallies := sure(profile.Tallies(t.Context(), history.Riichi))
	if game.Rounds != len(view.History)-1 || int(game.Net.Units()) != last.Scores[0]-25000 || tallies["games"] != 1 ||
		header.Place != view.Final.Places[0] || header.Score != view.Final.Scores[0] || header.Practice {
		t.Errorf("stored %+v and %v for %+v", game, tallies, view.Final)
	}
}

func TestTheLessonIsNotCounted(t *testing.T) {
	profile := storetest.Profile(t)
	seat := sitWith(t, profile, Query{"game": "riichi", "lesson": "first-hand"})
	for seat.GameID() == "" {
		sure(Play(seat, seat.State().View.(games.RiichiView).Lesson.Action))
	}
	if tallies := sure(profile.Tallies(t.Context(), history.Riichi)); len(tallies) > 0 {
		t.Errorf("tallies %v", tallies)
	}
}
