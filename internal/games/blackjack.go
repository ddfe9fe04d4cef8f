// Package games fits each game to a table: what a seat is asked, and what it is shown.
package games

import (
	"cmp"
	"slices"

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

// BlackjackAction is what a seat may send.
type BlackjackAction struct {
	Type   string          `json:"type"`
	Amount blackjack.Money `json:"amount,omitzero"`
}

// Blackjack is a blackjack table: the referee, and each person's chips and tally.
type Blackjack struct {
	referee  *blackjack.Game
	preset   string
	chips    bool
	settings map[string]string
	known    blackjack.View // follows the referee one event at a time
	toppedUp bool           // the shoe ran out in this round
	players  []player
	people   int
	round    history.BlackjackRound // in play
	retried  bool
}

type player struct {
	bankroll blackjack.Money // as the last round left it
	given    blackjack.Money // what it sat down with, and its refills
	refills  int
	tally    Tally
	nextBet  blackjack.Bet // placed while others are still betting

	refilled blackjack.Money                    // since its last round
	finished []Finished[history.BlackjackRound] // until they are drained
}

// Tally counts rounds by whether they made or lost money.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// NewBlackjack seats a game that has not begun. Without chips, every round is played for one unit.
func NewBlackjack(referee *blackjack.Game, preset string, chips bool) *Blackjack {
	known := referee.View()
	return &Blackjack{
		referee: referee, preset: preset, chips: chips, settings: known.Rules.Settings(), known: known,
		players: slices.Repeat([]player{{bankroll: BuyIn, given: BuyIn}}, len(known.Seats)),
	}
}

// Seats implements table.Game.
func (b *Blackjack) Seats() int { return len(b.players) }

// Start implements table.Game. Empty seats sit every round out.
func (b *Blackjack) Start(people int) []table.Report {
	b.people = people
	return nil
}

// Over implements table.Game: there is always another round.
func (b *Blackjack) Over() bool { return false }

func (b *Blackjack) betweenRounds() bool {
	return b.known.Phase == blackjack.Betting || b.known.Phase == blackjack.Settled
}

// Actions implements table.Game.
func (b *Blackjack) Actions(seat int) []any {
	var actions []any
	switch p := b.players[seat]; {
	case !b.betweenRounds():
		for _, action := range b.known.Actions(seat) {
			actions = append(actions, BlackjackAction{Type: string(action)})
		}
	case seat >= b.people || p.nextBet.Stake > 0:
	case !b.chips:
		actions = append(actions, BlackjackAction{Type: Deal})
	case p.bankroll < MinBet:
		actions = append(actions, BlackjackAction{Type: Refill})
	default:
		for amount := MinBet; amount <= min(MaxBet, p.bankroll); amount += BetStep {
			actions = append(actions, BlackjackAction{Type: Bet, Amount: amount})
		}
	}
	return actions
}

// Apply implements table.Game.
func (b *Blackjack) Apply(seat int, chosen any) ([]table.Report, error) {
	p := &b.players[seat]
	switch action := chosen.(BlackjackAction); action.Type {
	case Refill:
		p.bankroll, p.refills = p.bankroll+BuyIn, p.refills+1
		p.given, p.refilled = p.given+BuyIn, p.refilled+BuyIn
		return b.report([]blackjack.Event{{Kind: Refill, Seat: seat, Amount: BuyIn}}, nil)
	case Deal:
		p.nextBet = blackjack.Bet{Stake: blackjack.Chip, Reserve: BuyIn}
	case Bet:
		p.nextBet = blackjack.Bet{Stake: action.Amount, Reserve: p.bankroll - action.Amount}
	default:
		return b.report(b.referee.Act(seat, blackjack.Action(action.Type)))
	}
	if slices.ContainsFunc(b.players[:b.people], func(p player) bool { return p.nextBet.Stake == 0 }) {
		return nil, nil
	}
	bets := make([]blackjack.Bet, len(b.players))
	for i := range b.players {
		bets[i], b.players[i].nextBet = b.players[i].nextBet, blackjack.Bet{}
	}
	return b.report(b.referee.Deal(bets...))
}

// report follows the referee's events, and tells every person of each.
func (b *Blackjack) report(events []blackjack.Event, err error) ([]table.Report, error) {
	var reports []table.Report
	for _, event := range events {
		b.known.Apply(event)
		b.note(event)
		if event.Kind == blackjack.Shuffled || event.Phase == blackjack.Dealing {
			b.toppedUp = slices.ContainsFunc(b.known.Seats, func(s blackjack.Seat) bool { return len(s.Hands) > 0 && len(s.Hands[0].Cards) > 0 })
		}
		if event.Kind == blackjack.RoundSettled {
			b.payOut()
		}
		for seat := range b.people {
			reports = append(reports, table.Report{Seat: seat, Event: event, View: b.View(seat)})
		}
	}
	return reports, err
}

func (b *Blackjack) payOut() {
	for seat := range b.people {
		p, net := &b.players[seat], b.known.Seats[seat].Net()
		p.bankroll += net
		switch cmp.Compare(net, 0) {
		case 1:
			p.tally.Wins++
		case -1:
			p.tally.Losses++
		default:
			p.tally.Draws++
		}
	}
}
