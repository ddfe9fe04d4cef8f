package review

import (
	"context"

	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

const gamesAPage = 20

// History is a page of games, the latest first.
type History struct {
	Games []PastGame `json:"games"`
	Older string     `json:"older"` // what the next page comes after; "" on the last
}

// HistoryOf lists the games of a kind that follow the one with an id, or with "" the latest. With wait, it grades them first.
func HistoryOf(ctx context.Context, profile store.Profile, kind, after string, wait bool) (History, error) {
	if kind != history.Blackjack && kind != history.Riichi {
		return History{}, message.Refuse("refusals/store.not_found")
	}
	games, err := profile.Games(ctx, kind, after, gamesAPage+1)
	page := History{Games: []PastGame{}}
	if len(games) > gamesAPage {
		games, page.Older = games[:gamesAPage], games[gamesAPage-1].ID
	}
	for _, game := range games {
		if wait && game.Waiting > 0 {
			if game, err = graded(ctx, profile, game.Game); err != nil {
				return page, err
			}
		}
		past, _ := pastGame(game) // A game without its header is still listed, so that it can be deleted.
		page.Games = append(page.Games, past)
	}
	return page, err
}

func graded(ctx context.Context, profile store.Profile, game store.Game) (store.GameSums, error) {
	if err := grading.CatchUpOn(ctx, profile, game.ID); err != nil {
		return store.GameSums{}, err
	}
	return profile.Summed(ctx, game)
}

// Delete takes one of the profile's games out of the history and of progress.
func Delete(ctx context.Context, profile store.Profile, id string) error {
	if _, err := profile.Game(ctx, id); err != nil {
		return err
	}
	return profile.Delete(id)
}

func pastGame(g store.GameSums) (past PastGame, err error) {
	past = PastGame{ID: g.ID, Kind: g.Kind, Began: g.Began, Counted: g.Counted, Reckoning: reckon(g.Sums, g.Waiting)}
	if g.Kind == history.Blackjack {
		past.Blackjack, err = history.Read[*history.BlackjackHeader](g.Version, g.Header)
	} else {
		past.Riichi, err = history.Read[*history.RiichiHeader](g.Version, g.Header)
	}
	if err != nil {
		past.Blackjack, past.Riichi = nil, nil
	}
	return past, err
}

func reckon(sums store.Sums, waiting int) Reckoning {
	r := Reckoning{
		Rounds: sums.Rounds, Waiting: waiting, Decisions: sums.Decisions, Mistakes: sums.Mistakes,
		Net: sums.Net.Units(), Expected: sums.Expected.Units(), Cost: sums.Cost.Units(),
	}
	if waiting == 0 {
		r.Luck = (sums.Net - sums.Expected + sums.Cost).Units()
	}
	return r
}
