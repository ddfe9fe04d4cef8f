package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestEveryBlackjackDecisionCanBeTriedAgain(t *testing.T) {
	for _, query := range []Query{{"rules": "single-deck"}, {"rules": "european", "surrender": "early"}, {"rules": "five-card"}, {"decks": "1", "penetration": "0.9"}} {
		profile, dice := storetest.Profile(t), rand.New(rand.NewPCG(1, 2))
		query["game"], query["seed"] = "blackjack", "4"
		seat := sitWith(t, profile, query)
		for blackjackAt(seat).Round < 25 {
			actions := seat.State().Actions
			sure(Play(seat, actions[dice.IntN(min(len(actions), 5))]))
		}
		before, game := sure(profile.Tallies(t.Context(), history.Blackjack)), sure(profile.Game(t.Context(), seat.GameID()))
		header := sure(history.Read[history.BlackjackHeader](1, game.Header))
		for _, stored := range sure(profile.Rounds(t.Context(), game.ID, 1, 25)) {
			round := sure(history.Read[history.BlackjackRound](1, stored.Events))
			sure(0, round.Validate(header))
			decisions := round.Decisions(round.Before(sure(header.Rules()), 1, 1), 0)
			for i, d := range decisions {
				again := sitWith(t, profile, Query{"game": "blackjack", "retry": fmt.Sprint(game.ID, "/", stored.Number, "/", d.Event)})
				got := blackjackAt(again).Known
				if sure(header.Rules()).CheckCards(slices.Concat(round.DealtWithout(), got.Seen())) != nil && len(got.Discards) == 0 {
					got.Discards, got.Left = d.View.Discards, d.View.Left // The shoe was topped up in this round.
				}
				slices.Sort(got.Discards)
				if slices.Sort(d.View.Discards); jsonOf(got.Seats, got.Dealer, got.Turn, got.Left, len(got.Discards)) != jsonOf(d.View.Seats, d.View.Dealer, d.View.Turn, d.View.Left, len(d.View.Discards)) || !slices.Equal(got.Discards, d.View.Discards) {
					t.Fatalf("%v, round %d: %+v, not %+v", query, stored.Number, got, d.View)
				}
				for _, later := range decisions[i:] {
					sure(Play(again, games.BlackjackAction{Type: string(later.Played)}))
				}
				if _, won := round.Result(0); blackjackAt(again).Seats[0].Net != won {
					t.Fatalf("%v, round %d: the same moves gave another result", query, stored.Number)
				}
			}
		}
		if after := sure(profile.Tallies(t.Context(), history.Blackjack)); jsonOf(after) != jsonOf(before) {
			t.Errorf("retries changed the tallies from %v to %v", before, after)
		}
	}
}

func TestEveryRiichiDecisionCanBeTriedAgainWithOrWithoutItsWall(t *testing.T) {
	kans := Query{"hand0": "1111222m333p444s", "draws": "2m", "replacements": "3p4s", "seed": "1", "bots": "efficient"}
	for _, query := range []Query{{"seed": "5", "bots": "efficient"}, kans, {"length": "solo", "seed": "1"}, {"length": "solo-silent", "seed": "1"}} {
		profile := storetest.Profile(t)
		seat := sitWith(t, profile, riichiQuery(query))
		for seat.GameID() == "" {
			actions := RiichiActions(seat.State())
			at := slices.IndexFunc(actions, func(a tablecoach.Action) bool { return a.Meld != "" })
			sure(Play(seat, actions[max(at, 0)]))
		}
		game := sure(profile.Game(t.Context(), seat.GameID()))
		header := sure(history.Read[history.RiichiHeader](1, game.Header))
		hand := sure(history.Read[history.RiichiHand](1, sure(profile.Rounds(t.Context(), game.ID, 1, 1))[0].Events))
		sure(0, hand.Validate(header))
		hand.Wall = nil
		sure(0, profile.Save(game, store.Round{Number: 2, Events: history.Write(hand)}))
		for _, d := range sure(hand.Decisions(sure(header.Rules()), header.Seat)) {
			for _, number := range []int{1, 2} {
				again := sitWith(t, profile, Query{"game": "riichi", "retry": fmt.Sprint(game.ID, "/", number, "/", d.Event)})
				got := again.State().View.(games.RiichiView)
				if fmt.Sprint(got.Known) != fmt.Sprint(d.View) || len(again.State().Actions) != len(d.Actions) || !got.Practice {
					t.Fatalf("%v, round %d, event %d: %v, not %v", query, number, d.Event, got.Known, d.View)
				}
			}
		}
	}
}

func TestABadRetryIsRefused(t *testing.T) {
	profile := storetest.Profile(t)
	seat := sitWith(t, profile, Query{"game": "blackjack"})
	playRounds(1, seat)
	id := seat.GameID()
	for code, queries := range map[string][]Query{
		"retry.form":          {{"retry": ""}, {"retry": id + "/1"}},
		"store.not_found":     {{"retry": "other/1/1"}},
		"retry.no_decision":   {{"retry": id + "/2/9"}, {"retry": id + "/1/0"}, {"retry": id + "/1/999"}, {"retry": id + "/1/9", "game": "riichi"}},
		"input.unknown_field": {{"retry": id + "/1/9", "decks": "1"}},
	} {
		for _, query := range queries {
			if query["game"] == "" {
				query["game"] = "blackjack"
			}
			if _, err := NewTables(nil, nil).Open(t.Context(), profile, query); codeOf(err) != code {
				t.Errorf("%v: %v, not %s", query, err, code)
			}
		}
	}
}
