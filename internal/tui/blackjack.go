package tui

import (
	"errors"
	"slices"
	"time"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/table"
)

// cardPause is the time between two cards.
const cardPause = 280 * time.Millisecond

// BlackjackOptions are how a sitting begins.
type BlackjackOptions struct {
	Bet    blackjack.Money
	Rounds int // after so many the sitting ends
	Coach  coach.Mode
	Basis  blackjackcoach.Basis
	Count  string // the counting system, as typed
	Spread string // the ramp that bets are checked against, if any
}

// Blackjack plays at a started table until the person leaves.
func Blackjack(pen ink.Pen, seat *app.Seat, options BlackjackOptions) error {
	return run(pen, newBlackjack(pen, seat, options))
}

type blackjackGame struct {
	ink.Pen
	BlackjackOptions
	seat     *app.Seat
	view     games.BlackjackView // as far as it has been shown
	waiting  []table.Frame       // happened, and not yet shown
	coaching app.BlackjackCoaching
	hinted   bool
	notice   string
}

func newBlackjack(pen ink.Pen, seat *app.Seat, options BlackjackOptions) *blackjackGame {
	return &blackjackGame{Pen: pen, BlackjackOptions: options, seat: seat, view: seat.State().View.(games.BlackjackView)}
}

func (b *blackjackGame) trouble() error { return b.seat.Trouble() }

func (b *blackjackGame) fiveCard() bool { return b.view.Preset == "five-card" }

func (b *blackjackGame) deciding() bool { return len(b.waiting) == 0 && b.view.Turn != nil }

// turning reports whether five-card waits for a press to turn over one of the dealer's cards.
func (b *blackjackGame) turning() bool {
	if !b.fiveCard() || len(b.waiting) == 0 {
		return false
	}
	e := b.waiting[0].Event.(blackjack.Event)
	turns := e.Kind == blackjack.HoleRevealed || e.Kind == blackjack.CardDealt && b.view.Phase == blackjack.DealerPlays
	return turns && slices.ContainsFunc(b.view.Seats[0].Hands, func(h games.BlackjackHand) bool { return h.Total <= 21 })
}

func (b *blackjackGame) pause() (time.Duration, bool) {
	return cardPause, len(b.waiting) > 0 && !b.turning()
}

// step shows the next card, and everything else up to the card after it.
func (b *blackjackGame) step() error {
	b.showNext()
	b.showUpToCard()
	return nil
}

func (b *blackjackGame) showUpToCard() {
	cards := []blackjack.EventKind{blackjack.CardDealt, blackjack.HoleDealt, blackjack.HoleRevealed}
	for len(b.waiting) > 0 && !slices.Contains(cards, b.waiting[0].Event.(blackjack.Event).Kind) {
		b.showNext()
	}
}

func (b *blackjackGame) showNext() {
	frame := b.waiting[0]
	b.waiting = b.waiting[1:]
	b.view = frame.View.(games.BlackjackView)
	switch frame.Event.(blackjack.Event).Kind {
	case blackjack.Shuffled:
		if b.view.Known.Rules.Penetration > 0 {
			b.notice = b.Say("prompt.shuffle")
		}
	case blackjack.Peeked:
		b.notice = b.Say("felt.peeked")
	case games.Refill:
		b.notice = b.Say("felt.refilled")
	case blackjack.RoundSettled:
		b.notice = ""
	}
}

func (b *blackjackGame) press(key string) error {
	switch {
	case key == "q":
		return errQuit
	case key == "m":
		b.Coach = b.Coach.Next()
		return b.consult()
	case key == "b":
		b.Basis = b.Basis.Next()
		return b.consult()
	case b.turning():
		if key == "space" || key == "enter" {
			return b.step()
		}
	case len(b.waiting) > 0:
		// A key hurries the cards, and is never a move on a hand that has not been seen.
		for len(b.waiting) > 0 && !b.turning() {
			b.showNext()
		}
	case b.deciding():
		return b.decide(key)
	default:
		return b.wager(key)
	}
	return nil
}

func (b *blackjackGame) decide(key string) error {
	if key == "?" || key == "/" {
		b.hinted = true
		return b.consult()
	}
	aliases := map[string]blackjack.Action{}
	switch {
	case b.view.Phase != blackjack.Playing:
		aliases["y"] = b.view.Known.Actions(0)[0]
	case b.view.House:
		aliases["y"], aliases["n"] = blackjack.Hit, blackjack.Stand
		if b.fiveCard() {
			aliases["space"] = blackjack.Stand
		}
	}
	if action, ok := aliases[key]; ok {
		key = ink.MoveKeys[action]
	}
	for action, letter := range ink.MoveKeys {
		if letter != key {
			continue
		}
		if why, blocked := b.view.Blocked[action]; blocked {
			b.notice = b.Render(why)
			return nil
		}
		return b.act(games.BlackjackAction{Type: string(action)})
	}
	return nil
}

// wager obeys a key between rounds.
func (b *blackjackGame) wager(key string) error {
	steps := map[string]blackjack.Money{"left": -1, "-": -1, "right": 1, "+": 1, "=": 1, "down": -5, "up": 5}
	if step, ok := steps[key]; ok {
		b.Bet = max(games.MinBet, min(games.MaxBet, b.view.Affordable(b.Bet)+step*games.BetStep))
	}
	switch {
	case key != "enter" && key != "space":
		return nil
	case b.view.Round == b.Rounds:
		return errQuit
	case b.view.House:
		return b.act(games.BlackjackAction{Type: games.Deal})
	case b.broke():
		return b.act(games.BlackjackAction{Type: games.Refill})
	}
	return b.act(games.BlackjackAction{Type: games.Bet, Amount: b.view.Affordable(b.Bet)})
}

func (b *blackjackGame) broke() bool { return !b.view.House && b.view.Seats[0].Bankroll < games.MinBet }

func (b *blackjackGame) act(action games.BlackjackAction) (err error) {
	if b.waiting, err = app.Play(b.seat, action); err != nil {
		return err
	}
	b.hinted, b.notice = false, ""
	b.showUpToCard()
	if _, due := b.pause(); due {
		return errors.Join(b.step(), b.consult())
	}
	return b.consult()
}

func (b *blackjackGame) consult() (err error) {
	b.coaching = app.BlackjackCoaching{}
	if b.Coach != coach.Off || b.hinted {
		b.coaching, err = app.CoachBlackjack(b.seat, app.Query{"basis": string(b.Basis), "count": b.Count, "spread": b.Spread})
	}
	if bet := b.coaching.Bet; bet != nil && b.coaching.Last == nil && b.view.Phase == blackjack.Dealing {
		b.notice = b.Render(bet.Reason)
	}
	return err
}
