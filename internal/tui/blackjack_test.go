package tui

import (
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/locale"
)

func atBlackjack(t *testing.T, language locale.Language, query app.Query) (player, *blackjackGame) {
	query["game"] = "blackjack"
	pen := ink.Pen{Language: language, Colour: language != "ko"}
	b := newBlackjack(pen, open(t, query), BlackjackOptions{Bet: games.MinBet, Rounds: 1000, Coach: coach.After, Basis: blackjackcoach.FreshShoe})
	return player{t, &window{Pen: pen, game: b, width: leastWidth, height: leastHeight}}, b
}

func TestBlackjackFitsInEveryLanguage(t *testing.T) {
	for n, language := range locale.Languages() {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			for _, preset := range []string{"vegas", "endless", "duel", "pocket", "five-card"} {
				p, b := atBlackjack(t, language, app.Query{"rules": preset, "seed": strconv.Itoa(n)})
				p.keys("tab", "x", "up")
				for move := 0; b.view.Round < 6; move++ {
					if !b.deciding() {
						p.keys("space")
						continue
					}
					actions := b.view.Known.Actions(0)
					if p.keys("?"); strings.Contains(p.look(), "…") {
						t.Fatalf("the hint is cut:\n%s", p.look())
					}
					p.keys(ink.MoveKeys[actions[move%len(actions)]])
				}
				p.width, p.height = 130, 40
				p.look()
			}
			p, b := atBlackjack(t, language, app.Query{"stack": "2,6,2,K,2,2,2,A,A,A,A,A,2,2", "seed": "1"})
			if p.keys("space", "p", "p", "p", "h", "h", "h", "h", "h", "h"); len(b.view.Seats[0].Hands) != 4 {
				t.Fatalf("not four hands:\n%s", p.look())
			}
		})
	}
}

func TestASplitIsShownGradedAndPaid(t *testing.T) {
	p, _ := atBlackjack(t, "en", app.Query{"stack": "8,6,8,K,3,2,A,T"})
	p.keys("up", "left", "space")
	p.sees("You · hard 16 · Bet 30", "Bankroll 970")
	p.keys("p")
	p.sees("▸ Hand 1 · hard 11", "Best · Split")
	p.keys("h")
	p.sees("Blunder · Hit", "Hit costs 0.3")
	p.keys("s", "s")
	p.sees("Dealer · bust 26", "You win overall. +60", "Bankroll 1,060")
}

func TestFiveCardTurnsTheDealersCardsAPressAtATime(t *testing.T) {
	p, _ := atBlackjack(t, "en", app.Query{"rules": "five-card", "stack": "T,5,9,2,3,8"})
	p.keys("space", "space")
	for _, total := range []string{"7", "10", "18"} {
		p.sees("Turn a card")
		p.keys("space")
		p.sees("Dealer · hard " + total)
	}
	p.sees("You win.", "Wins 1", "New game")
}

func TestAKeyDuringTheDealIsNoMove(t *testing.T) {
	p, b := atBlackjack(t, "en", app.Query{"stack": "T,6,9,K"})
	for _, key := range []string{"space", "h"} {
		if err := p.press(key); err != nil {
			t.Fatal(err)
		}
	}
	if !b.deciding() || b.view.Phase != blackjack.Playing || len(b.view.Seats[0].Hands[0].Cards) != 2 {
		t.Errorf("the key did more than hurry the deal:\n%s", p.look())
	}
}
