package games

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

// BlackjackView is the table as a front end draws it, with every total worked out.
type BlackjackView struct {
	Preset   string            `json:"preset"`
	House    bool              `json:"house"`    // a tally and no chips
	Practice bool              `json:"practice"` // a retry, which counts towards nothing
	Rules    map[string]string `json:"rules"`
	Round    int               `json:"round"`
	Phase    blackjack.Phase   `json:"phase"`
	Dealer   BlackjackCards    `json:"dealer"`
	Turn     *blackjack.Turn   `json:"turn"`
	Seats    []BlackjackSeat   `json:"seats"`
	Shoe     BlackjackShoe     `json:"shoe"`
	Counts   []SystemCount     `json:"counts"`
	Cell     *BlackjackCell    `json:"cell"` // on this seat's turn
	// Blocked says, on this seat's turn, why each action that is not listed is not.
	Blocked map[blackjack.Action]message.Message `json:"blocked"`
	Duel    *BlackjackDuel                       `json:"duel"` // only between two people

	Known blackjack.View `json:"-"` // for the coach
	// ToppedUp says that the discards went back into the shoe in the middle of this round.
	ToppedUp bool `json:"-"`
}

// BlackjackCards is some face-up cards and what they make.
type BlackjackCards struct {
	Cards   blackjack.Hand `json:"cards"`
	Total   int            `json:"total"`
	Soft    bool           `json:"soft"`
	Natural bool           `json:"natural"`
	Hidden  int            `json:"hidden"` // more cards, face down
}

// BlackjackHand is one of a seat's hands.
type BlackjackHand struct {
	BlackjackCards
	Bet     blackjack.Money   `json:"bet"`
	Doubled bool              `json:"doubled"`
	Outcome blackjack.Outcome `json:"outcome,omitzero"`
	Net     blackjack.Money   `json:"net"`
}

// BlackjackSeat is a person's hands in this round, and their standing over all rounds.
type BlackjackSeat struct {
	Hands        []BlackjackHand `json:"hands"`
	Insurance    blackjack.Money `json:"insurance"`
	InsuranceNet blackjack.Money `json:"insurance_net"`
	Net          blackjack.Money `json:"net"`
	Bankroll     blackjack.Money `json:"bankroll"` // without the chips on the felt
	Refills      int             `json:"refills"`
	Winnings     blackjack.Money `json:"winnings"` // over this table's finished rounds; refills are no part of it
	Tally        Tally           `json:"tally"`
	NextBet      blackjack.Money `json:"next_bet"`  // placed while others are still betting
	SitsOut      bool            `json:"sits_out"`  // nobody waits for its bet
	BotsHand     bool            `json:"bots_hand"` // this round's is a bot's, for the house's chips
}

// BlackjackShoe counts cards. All are 0 with infinite decks.
type BlackjackShoe struct {
	Size     int `json:"size"`
	Left     int `json:"left"`
	Discards int `json:"discards"`
	Cut      int `json:"cut"` // cards behind the cut card
}

// felt is a blackjack table as events have left it.
type felt struct {
	preset   string
	chips    bool
	settings map[string]string
	known    blackjack.View // follows the referee one event at a time
	toppedUp bool           // the shoe ran out in this round
	retried  bool
}

func (f *felt) betweenRounds() bool {
	return f.known.Phase == blackjack.Betting || f.known.Phase == blackjack.Settled
}

func (f *felt) view(seat int, players []player) BlackjackView {
	known := f.known.Clone()
	rules := known.Rules
	view := BlackjackView{
		Preset: f.preset, House: !f.chips, Practice: f.retried, Rules: f.settings, Round: known.Round, Phase: known.Phase, Turn: known.Turn,
		Dealer:  totalled(known.Dealer, rules.IsNatural(known.Dealer)),
		Shoe:    BlackjackShoe{Size: rules.ShoeSize(), Left: known.Left, Discards: len(known.Discards), Cut: rules.CutCard()},
		Blocked: map[blackjack.Action]message.Message{},
		Known:   known, Counts: counts(&known), ToppedUp: f.toppedUp,
	}
	if known.HoleDown {
		view.Dealer.Hidden = 1
	}
	if known.Round == 0 {
		view.Shoe.Left = view.Shoe.Size
	}
	for index := range known.Seats {
		view.Seats = append(view.Seats, players[index].view(&known, index))
	}
	if known.Turn != nil && known.Turn.Seat == seat {
		view.Cell = cellInTurn(&known)
		for _, action := range blackjack.Actions() {
			if refusal := message.AsRefusal(known.Check(seat, action)); refusal != nil {
				view.Blocked[action] = refusal.Message
			}
		}
	}
	return view
}

func (p player) view(known *blackjack.View, index int) BlackjackSeat {
	seat := known.Seats[index]
	if p.seated && !p.dealtIn && !p.botsHand { // Any cards are those of someone who sat here before.
		seat = blackjack.Seat{}
	}
	view := BlackjackSeat{
		Hands: []BlackjackHand{}, Insurance: seat.Insurance, InsuranceNet: seat.InsuranceNet, Net: seat.Net(),
		Bankroll: p.bankroll - p.nextBet.Stake, Refills: p.refills, Tally: p.tally,
		Winnings: p.bankroll - p.given, NextBet: p.nextBet.Stake, SitsOut: p.sitsOut, BotsHand: p.botsHand,
	}
	var onFelt blackjack.Money
	if seat.InsuranceNet == 0 {
		onFelt = seat.Insurance
	}
	for _, hand := range seat.Hands {
		view.Hands = append(view.Hands, BlackjackHand{
			BlackjackCards: totalled(hand.Cards, known.HasNatural(index)),
			Bet:            hand.Stake, Doubled: hand.Doubled, Outcome: hand.Outcome, Net: hand.Net,
		})
		if hand.Outcome == "" {
			onFelt += hand.Stake
		}
	}
	if known.Phase != blackjack.Settled && !p.botsHand {
		view.Bankroll += view.Net - onFelt
	}
	return view
}

func totalled(cards blackjack.Hand, natural bool) BlackjackCards {
	total, soft := cards.Total()
	return BlackjackCards{Cards: append(blackjack.Hand{}, cards...), Total: total, Soft: soft, Natural: natural}
}

// Affordable is a bet, or as much of it as the first seat can pay. A refill covers any bet.
func (v BlackjackView) Affordable(bet blackjack.Money) blackjack.Money {
	if bankroll := v.Seats[0].Bankroll; bankroll >= MinBet {
		return min(bet, bankroll-bankroll%BetStep)
	}
	return bet
}
