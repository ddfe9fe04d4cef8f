package review

import (
	"fmt"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func save(t *testing.T, profile store.Profile, id string, began store.Time, header string) {
	t.Helper()
	game := store.Game{ID: id, Kind: history.Blackjack, Began: began, Version: history.Version, Header: header}
	if err := profile.Save(game, store.Round{Number: 1, Net: store.AmountOf(1.5)}); err != nil {
		t.Fatal(err)
	}
}

func TestPagesOfHistoryHoldEveryGameOnce(t *testing.T) {
	for _, games := range []int{0, gamesAPage, 2*gamesAPage + 1} {
		profile := storetest.Profile(t)
		var want, got []string
		for i := range games {
			want = slices.Insert(want, 0, fmt.Sprintf("%03d", i))
			save(t, profile, want[0], store.Time(i/7), "{}") // Pages end among games of the same moment.
		}
		for page, first := (History{}), true; first || page.Older != ""; first = false {
			if page = must(HistoryOf(t.Context(), profile, history.Blackjack, page.Older, false)); len(page.Games) == 0 && !first {
				t.Errorf("%d games end on an empty page", games)
			}
			for _, game := range page.Games {
				got = append(got, game.ID)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestAnUngradedResultIsNotCalledLuck(t *testing.T) {
	profile := storetest.Profile(t)
	save(t, profile, "a", 1, "{}")
	line, want := must(TimelineOf(t.Context(), profile, "a")), Reckoning{Rounds: 1, Waiting: 1, Net: 1.5}
	if line.Game.Reckoning != want || line.Rounds[0].Reckoning != want {
		t.Errorf("got %+v, want %+v", line, want)
	}
}

func TestAnUnreadableGameIsListedRefusedAndDeleted(t *testing.T) {
	profile := storetest.Profile(t)
	save(t, profile, "a", 1, `{"seat": "me"}`)
	if games := must(HistoryOf(t.Context(), profile, history.Blackjack, "", false)).Games; len(games) != 1 || games[0].Blackjack != nil {
		t.Errorf("listed as %+v", games)
	}
	if _, err := TimelineOf(t.Context(), profile, "a"); !refusedAs(err, "unreadable") {
		t.Errorf("opening it: %v", err)
	}
	if err := Delete(t.Context(), profile, "a"); err != nil || len(must(HistoryOf(t.Context(), profile, history.Blackjack, "", false)).Games) > 0 {
		t.Errorf("it was not deleted: %v", err)
	}
}

func TestWaitingGradesAPageAheadOfOlderGames(t *testing.T) {
	profile := storetest.Profile(t)
	for i := range gamesAPage + 2 {
		save(t, profile, fmt.Sprint(i), store.Time(i), "{}")
	}
	page := must(HistoryOf(t.Context(), profile, history.Blackjack, "", true))
	if left := must(profile.Store().Waiting(t.Context())); left != 2 || slices.ContainsFunc(page.Games, func(g PastGame) bool { return g.Waiting > 0 }) {
		t.Errorf("%d rounds wait, after the page %+v", left, page)
	}
}
