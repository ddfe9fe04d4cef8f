// Package games fits each game to a table: what a seat is asked, and what it is shown.
package games

import (
	"slices"
	"sync"
	"unique"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/table"
)

// The stakes at a table with chips.
const (
	BuyIn   = 1000 * blackjack.Chip
	MinBet  = 10 * blackjack.Chip
	MaxBet  = 500 * blackjack.Chip
	BetStep = 5 * blackjack.Chip
)

// The actions between rounds. In a round, an action's type is a blackjack.Action.
const (
	Bet    = "bet"
	Deal   = "deal" // the bet of a table without chips
	Refill = "refill"
)

// The events that a shared table adds to the referee's.
const (
	ready       = "ready" // the seat has bet or finished, and waits for others
	seatChanged = "seat"  // somebody came, left, sat out, or changed places with a bot
)

// BlackjackAction is what a seat may send.
type BlackjackAction struct {
	Type   string          `json:"type"`
	Amount blackjack.Money `json:"amount,omitzero"`
}

// Blackjack is a blackjack table: the referee, and each person's chips and tally.
type Blackjack struct {
	felt
	venue   Venue
	referee *blackjack.Game
	players []player
	started bool
	round   history.BlackjackRound // in play
}

// NewBlackjack seats a game that has not begun. Without chips, every round is played for one unit.
func NewBlackjack(venue Venue, referee *blackjack.Game, preset string, chips bool) *Blackjack {
	known := referee.View()
	return &Blackjack{
		felt:  felt{preset: preset, chips: chips, settings: known.Rules.Settings(), known: known},
		venue: venue, referee: referee, players: make([]player, len(known.Seats)),
	}
}

// Seats implements table.Game.
func (b *Blackjack) Seats() int { return len(b.players) }

// Start implements table.Game. Empty seats sit every round out.
func (b *Blackjack) Start() ([]table.Report, error) {
	b.started = true
	return nil, nil
}

// Over implements table.Game: there is always another round.
func (b *Blackjack) Over() bool { return false }

// View implements table.Game.
func (b *Blackjack) View(seat int) any { return b.view(seat, b.players) }

// Actions implements table.Game.
func (b *Blackjack) Actions(seat int) []any {
	switch p := &b.players[seat]; {
	case !p.isPlaying():
	case !b.betweenRounds():
		return asActions(b.known.Actions(seat))
	case p.nextBet.Stake > 0:
	case !b.chips:
		return []any{BlackjackAction{Type: Deal}}
	case p.bankroll < MinBet:
		return []any{BlackjackAction{Type: Refill}}
	default:
		return betsUpTo(p.bankroll)
	}
	return nil
}

func asActions(legal []blackjack.Action) (actions []any) {
	for _, action := range legal {
		actions = append(actions, BlackjackAction{Type: string(action)})
	}
	return actions
}

// everyBet is shared by all tables, which ask for it at each step.
var everyBet = sync.OnceValue(func() (bets []any) {
	for amount := MinBet; amount <= MaxBet; amount += BetStep {
		bets = append(bets, BlackjackAction{Type: Bet, Amount: amount})
	}
	return bets
})

// betsUpTo takes a bankroll of at least MinBet.
func betsUpTo(bankroll blackjack.Money) []any {
	return slices.Clip(everyBet()[:(min(MaxBet, bankroll)-MinBet)/BetStep+1])
}

// Apply implements table.Game.
func (b *Blackjack) Apply(seat int, chosen any) ([]table.Report, error) {
	p := &b.players[seat]
	p.sitsOut = false
	switch action := chosen.(BlackjackAction); action.Type {
	case Refill:
		p.bankroll, p.refills = p.bankroll+BuyIn, p.refills+1
		p.given, p.refilled = p.given+BuyIn, p.refilled+BuyIn
		return b.tell(blackjack.Event{Kind: Refill, Seat: seat, Amount: BuyIn}), nil
	case Deal:
		p.nextBet = unitBet
	case Bet:
		p.nextBet = blackjack.Bet{Stake: action.Amount, Reserve: p.bankroll - action.Amount}
	default:
		events, err := b.referee.Act(seat, blackjack.Action(action.Type))
		return b.playOn(events), err
	}
	if slices.ContainsFunc(b.players, player.owesBet) {
		return b.tell(blackjack.Event{Kind: ready, Seat: seat}), nil
	}
	return b.playOn(nil), nil
}

// playOn reports the referee's events, deals if every bet is in, and plays the hands that no person will.
func (b *Blackjack) playOn(events []blackjack.Event) []table.Report {
	reports := b.report(events)
	if b.betweenRounds() && slices.ContainsFunc(b.players, player.hasBet) && !slices.ContainsFunc(b.players, player.owesBet) {
		reports = append(reports, b.deal()...)
	}
	for b.known.Turn != nil {
		if p := &b.players[b.known.Turn.Seat]; p.isPlaying() && !p.botsHand {
			break
		}
		reports = append(reports, b.playFor(bestPlay)...)
	}
	return reports
}

func (b *Blackjack) deal() []table.Report {
	bets := make([]blackjack.Bet, len(b.players))
	for i := range b.players {
		p := &b.players[i]
		p.dealtIn, p.botsHand, p.auto = p.hasBet(), p.seated && p.toBot, nil
		bets[i], p.nextBet = p.nextBet, blackjack.Bet{}
		if p.botsHand {
			if bets[i] = unitBet; b.chips {
				bets[i].Stake = MinBet
			}
		}
	}
	events, _ := b.referee.Deal(bets...) // Every bet was a listed one.
	return b.report(events)
}

// playFor makes the decision that is owed on its seat's behalf.
func (b *Blackjack) playFor(choose func(*blackjack.View) blackjack.Action) []table.Report {
	seat := b.known.Turn.Seat
	b.players[seat].auto = append(b.players[seat].auto, len(b.round.Events))
	events, err := b.referee.Act(seat, table.Input(b.venue.Link, func() blackjack.Action { return choose(&b.known) }))
	if err != nil {
		panic(err) // Only a journal that no longer fits can name an illegal action.
	}
	return b.report(events)
}

// report follows the referee's events, and tells everyone of each.
func (b *Blackjack) report(events []blackjack.Event) (reports []table.Report) {
	for _, event := range events {
		b.known.Apply(event)
		b.note(event)
		if event.Kind == blackjack.Shuffled || event.Phase == blackjack.Dealing {
			b.toppedUp = slices.ContainsFunc(b.known.Seats, func(s blackjack.Seat) bool { return len(s.Hands) > 0 && len(s.Hands[0].Cards) > 0 })
		}
		if event.Kind == blackjack.RoundSettled {
			for seat := range b.players {
				b.players[seat].settle(&b.felt, seat, b.round, b.players)
			}
		}
		reports = append(reports, b.tell(event)...)
	}
	return reports
}

// note adds an event, which the table already knows of, to the round in play.
func (b *Blackjack) note(e blackjack.Event) {
	switch {
	case e.Phase == blackjack.Dealing:
		b.round = history.BlackjackRound{Discards: slices.Clone(history.Discards(b.known.Discards)), Left: b.known.Left}
	case e.Kind == blackjack.Shuffled && len(b.round.Events) == 1:
		b.round.Discards, b.round.Left = nil, 0
	}
	b.round.Events = append(b.round.Events, e)
}

func (b *Blackjack) tell(e blackjack.Event) []table.Report {
	// Kept events are most of a table's memory and few differ, so equal ones between two collections share a copy.
	event := unique.Make[any](e).Value()
	reports := []table.Report{b.venue.Link.Report(b, table.Spectator, event)}
	for seat := range b.players {
		if b.players[seat].seated {
			reports = append(reports, b.venue.Link.Report(b, seat, event))
		}
	}
	return reports
}
