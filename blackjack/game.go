package blackjack

import (
	crypto "crypto/rand"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// MaxSeats is the most seats that a game has.
const MaxSeats = 7

// maxStake keeps every sum of a round far inside Money's range.
const maxStake = 1e9 * Chip

// Game referees rounds dealt from one shoe. It is not safe for concurrent use.
type Game struct {
	view     View // changed only by events
	shoe     *shoe
	hole     Card
	stacked  int     // how many stacked cards are still on top of the shoe
	refilled bool    // the shoe ran out in the last round, so the next starts with a shuffle
	events   []Event // what the call in progress has to report
}

// NewGame sets up a game for 1 to MaxSeats seats. It shuffles with the source,
// or if that is nil with one seeded by the operating system.
func NewGame(rules Rules, seats int, source rand.Source) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if seats < 1 || seats > MaxSeats {
		return nil, message.Refuse("refusals/blackjack.seats", "seats", seats, "most", MaxSeats)
	}
	if source == nil {
		var seed [32]byte
		_, _ = crypto.Read(seed[:]) // It never fails.
		source = rand.NewChaCha8(seed)
	}
	return &Game{view: NewView(rules, seats), shoe: newShoe(rules, source)}, nil
}

// Discard starts the game in mid-shoe: these cards, each with its suit, were dealt in
// earlier rounds. Call it before Stack. Infinite decks have no discards, and refuse any.
func (g *Game) Discard(cards Hand) error {
	rest := slices.Clone(g.shoe.cards)
	for _, card := range cards {
		at := slices.Index(rest, card)
		if at < 0 || g.stacked > 0 || g.view.Phase != Betting {
			return message.Refuse("refusals/retry.cannot_discard", "card", card.String())
		}
		rest = slices.Delete(rest, at, at+1)
	}
	if len(cards) > 0 {
		g.shoe.shuffle(rest) // Taking the first copy of each left the others further back.
		g.view.Discards, g.view.Left = append(g.view.Discards, cards...), len(rest)
	}
	return nil
}

// Stack puts cards on top of the shoe before the first round, in the order
// that they will be dealt. There is no shuffle until they have all been dealt.
func (g *Game) Stack(cards Hand) error {
	if g.view.Phase != Betting {
		return message.Refuse("refusals/blackjack.stack_late")
	}
	if err := g.shoe.stack(cards); err != nil {
		return err
	}
	g.stacked = len(cards)
	return nil
}

// View returns a copy of what every seat can see.
func (g *Game) View() View { return g.view.Clone() }

// Deal starts a round with one bet for each seat, and plays on until a seat
// owes a decision or the round is settled.
func (g *Game) Deal(bets ...Bet) ([]Event, error) {
	if g.view.Phase != Betting && g.view.Phase != Settled {
		return nil, message.Refuse("refusals/blackjack.round_in_play")
	}
	invalid := func(b Bet) bool { return b.Stake < 0 || b.Stake > maxStake || b.Stake%Chip != 0 || b.Reserve < 0 }
	playing := func(b Bet) bool { return b.Stake > 0 }
	if len(bets) != len(g.view.Seats) || slices.ContainsFunc(bets, invalid) || !slices.ContainsFunc(bets, playing) {
		return nil, message.Refuse("refusals/blackjack.bad_bets")
	}
	g.events = nil
	g.begin(Dealing)
	g.shuffleIfDue()
	for seat, bet := range bets {
		if playing(bet) {
			g.emit(Event{Kind: BetPlaced, Seat: seat, Amount: bet.Stake, Reserve: bet.Reserve})
		}
	}
	g.dealToSeats()
	g.dealTo(Dealer, 0)
	g.dealToSeats()
	g.hole = g.draw()
	g.emit(Event{Kind: HoleDealt, Seat: Dealer})
	g.offerInsurance(0)
	return g.events, nil
}

// Act takes a seat's decision, and plays on until a seat owes another or the
// round is settled. An action that View.Check refuses changes nothing.
func (g *Game) Act(seat int, action Action) ([]Event, error) {
	if err := g.view.Check(seat, action); err != nil {
		return nil, err
	}
	hand := g.view.Turn.Hand
	g.events = nil
	g.emit(Event{Kind: Acted, Seat: seat, Hand: hand, Action: action})
	switch g.view.Phase {
	case Insuring:
		g.offerInsurance(seat + 1)
	case Surrendering:
		g.offerSurrender(seat + 1)
	default:
		if action == Hit || action == Double {
			g.dealTo(seat, hand)
		}
		g.playHands(seat, hand)
	}
	return g.events, nil
}

func (g *Game) emit(e Event) {
	g.view.Apply(e)
	g.events = append(g.events, e)
}

func (g *Game) begin(phase Phase) {
	if g.view.Phase != phase {
		g.emit(Event{Kind: PhaseBegan, Seat: Dealer, Phase: phase})
	}
}

func (g *Game) shuffleIfDue() {
	rules := g.view.Rules
	switch {
	case rules.Decks == InfiniteDecks, g.view.Round == 1 && len(g.view.Discards) > 0:
		return
	case g.view.Round == 1: // The shoe was shuffled, and perhaps stacked, beforehand.
	case g.refilled || g.stacked == 0 && g.view.Left <= rules.CutCard():
		g.shoe.fill()
		g.refilled = false
	default:
		return
	}
	g.emit(Event{Kind: Shuffled, Seat: Dealer, Cards: len(g.shoe.cards)})
}

// draw takes a card, refilling an empty shoe from the discards. If one round
// has used up those too, as a full table on one deck can, a new deck is opened
// for the rest of that round.
func (g *Game) draw() Card {
	if len(g.shoe.cards) == 0 && g.view.Rules.Decks != InfiniteDecks {
		refill := g.view.Discards
		if len(refill) == 0 {
			refill = g.shoe.deck
		}
		g.shoe.shuffle(slices.Clone(refill))
		g.refilled = true
		g.emit(Event{Kind: Shuffled, Seat: Dealer, Cards: len(refill)})
	}
	g.stacked = max(g.stacked-1, 0)
	return g.shoe.draw()
}

func (g *Game) dealTo(seat, hand int) {
	card := g.draw()
	g.emit(Event{Kind: CardDealt, Seat: seat, Hand: hand, Card: card})
}

func (g *Game) dealToSeats() {
	for seat, s := range g.view.Seats {
		if len(s.Hands) > 0 {
			g.dealTo(seat, 0)
		}
	}
}
