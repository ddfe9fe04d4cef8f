package blackjack

import "slices"

// View is the table as a seat sees it. It is built from events alone, so it
// cannot hold the hole card or the order of the shoe.
type View struct {
	Rules    Rules
	Phase    Phase
	Round    int  // how many rounds have been dealt
	Dealer   Hand // the cards face up
	HoleDown bool // the dealer also holds a card face down
	Seats    []Seat
	Turn     *Turn // who owes a decision; nil when nobody does
	Left     int   // cards in the shoe; 0 with infinite decks
	Discards Hand  // cards of earlier rounds since the shuffle; none with infinite decks
}

// Turn names the hand that owes a decision.
type Turn struct {
	Seat int `json:"seat"`
	Hand int `json:"hand"`
}

// Seat is one player's part in the round. A seat that sits out has no hands.
type Seat struct {
	Hands        []PlayerHand
	Reserve      Money // what it can still add
	Insurance    Money // staked on insurance
	InsuranceNet Money // won on insurance, negative if lost
}

// PlayerHand is a hand with its bet.
type PlayerHand struct {
	Cards       Hand
	Stake       Money // twice the bet once doubled
	Stood       bool
	Doubled     bool
	Surrendered bool
	Outcome     Outcome // empty until the hand is settled
	Net         Money   // won, negative if lost
}

// Net is what the seat has won so far in this round, insurance included.
func (s Seat) Net() Money {
	net := s.InsuranceNet
	for _, hand := range s.Hands {
		net += hand.Net
	}
	return net
}

// NewView returns the view of a table at which nothing has happened yet.
func NewView(rules Rules, seats int) View {
	return View{Rules: rules, Phase: Betting, Seats: make([]Seat, seats)}
}

// Clone returns a copy that shares no memory with v.
func (v View) Clone() View {
	clone := v
	clone.Dealer, clone.Discards, clone.Seats = slices.Clone(v.Dealer), slices.Clone(v.Discards), slices.Clone(v.Seats)
	for i := range clone.Seats {
		hands := slices.Clone(clone.Seats[i].Hands)
		for j := range hands {
			hands[j].Cards = slices.Clone(hands[j].Cards)
		}
		clone.Seats[i].Hands = hands
	}
	if v.Turn != nil {
		clone.Turn = new(*v.Turn)
	}
	return clone
}

// Apply brings the view up to date with the next event of its game. It may
// panic on an event that the game could not have produced.
func (v *View) Apply(e Event) {
	switch e.Kind {
	case Shuffled:
		v.Left, v.Discards = e.Cards, nil
	case PhaseBegan:
		if v.Phase = e.Phase; e.Phase == Dealing {
			v.clear()
		}
	case BetPlaced:
		v.Seats[e.Seat] = Seat{Hands: []PlayerHand{{Stake: e.Amount}}, Reserve: e.Reserve}
	case CardDealt:
		cards := &v.Dealer
		if e.Seat != Dealer {
			cards = &v.Seats[e.Seat].Hands[e.Hand].Cards
		}
		*cards, v.Left = append(*cards, e.Card), max(v.Left-1, 0)
	case HoleDealt:
		v.HoleDown, v.Left = true, max(v.Left-1, 0)
	case HoleRevealed:
		v.HoleDown, v.Dealer = false, append(v.Dealer, e.Card)
	case TurnBegan:
		v.Turn = &Turn{e.Seat, e.Hand}
	case Acted:
		v.Turn = nil
		v.Seats[e.Seat].apply(e.Action, e.Hand)
	case InsuranceSettled:
		v.Seats[e.Seat].InsuranceNet = e.Amount
	case HandSettled:
		hand := &v.Seats[e.Seat].Hands[e.Hand]
		hand.Outcome, hand.Net = e.Outcome, e.Amount
	case RoundSettled:
		v.Phase = Settled
	}
}

func (v *View) clear() {
	if v.Rules.Decks != InfiniteDecks {
		v.Discards = append(v.Discards, v.onTable()...)
	}
	v.Dealer, v.Round = nil, v.Round+1
	clear(v.Seats)
}

func (s *Seat) apply(action Action, index int) {
	hand := &s.Hands[index]
	added := action.price(hand.Stake)
	s.Reserve -= added
	switch action {
	case Stand:
		hand.Stood = true
	case Double:
		hand.Doubled, hand.Stake = true, hand.Stake+added
	case Surrender:
		hand.Surrendered = true
	case Insure:
		s.Insurance = added
	case Split:
		second := PlayerHand{Cards: Hand{hand.Cards[1]}, Stake: added}
		hand.Cards = Hand{hand.Cards[0]}
		s.Hands = slices.Insert(s.Hands, index+1, second)
	}
}

// price is what an action adds to the table, for a hand with that stake.
func (a Action) price(stake Money) Money {
	switch a {
	case Double, Split:
		return stake
	case Insure:
		return stake / 2
	}
	return 0
}

func (v *View) onTable() Hand {
	cards := slices.Clone(v.Dealer)
	for _, seat := range v.Seats {
		for _, hand := range seat.Hands {
			cards = append(cards, hand.Cards...)
		}
	}
	return cards
}

// Seen lists the face-up cards that are out of the shoe: the discards and those on the table.
func (v View) Seen() Hand { return slices.Concat(v.Discards, v.onTable()) }

// HasNatural reports whether that seat holds a blackjack. 21 after a split is none.
func (v View) HasNatural(seat int) bool {
	hands := v.Seats[seat].Hands
	return len(hands) == 1 && v.Rules.IsNatural(hands[0].Cards)
}

// Actions lists what a seat may do now; nothing if it is not its turn.
func (v View) Actions(seat int) []Action {
	return slices.DeleteFunc(Actions(), func(a Action) bool { return v.obstacle(seat, a) != "" })
}

// Check says why a seat may not take an action now, or nil if it may.
func (v View) Check(seat int, action Action) error { return v.Rules.refuse(v.obstacle(seat, action)) }

func (v *View) obstacle(seat int, action Action) string {
	if v.Turn == nil || v.Turn.Seat != seat {
		return "refusals/blackjack.not_your_turn"
	}
	s := v.Seats[seat]
	hand := s.Hands[v.Turn.Hand]
	if offer, ok := v.Phase.offer(); ok {
		if action != offer && action != Decline {
			return "refusals/blackjack.answer_offer"
		}
	} else if reason := v.Rules.obstacle(action, hand.Cards, len(s.Hands)); reason != "" {
		return reason
	} else if action == Surrender && v.Rules.offersEarlySurrender(v.Dealer[0]) {
		return "refusals/blackjack.surrender_first"
	}
	if action.price(hand.Stake) > s.Reserve {
		return "refusals/blackjack.no_chips"
	}
	return ""
}

// offer is the action that this phase asks each seat to take or decline.
func (p Phase) offer() (Action, bool) {
	switch p {
	case Insuring:
		return Insure, true
	case Surrendering:
		return Surrender, true
	}
	return "", false
}
