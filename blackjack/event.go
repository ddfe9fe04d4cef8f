package blackjack

// Dealer is the Seat of an event about the dealer or the table as a whole.
const Dealer = -1

// EventKind names what happened.
type EventKind string

// The kinds of event, each with the fields of Event that it sets besides Seat and Hand.
const (
	Shuffled         EventKind = "shuffle"   // Cards are now in the shoe; the discards went back into it
	BetPlaced        EventKind = "bet"       // Amount, Reserve
	CardDealt        EventKind = "card"      // Card, face up
	HoleDealt        EventKind = "hole"      // the dealer's second card, face down
	HoleRevealed     EventKind = "reveal"    // Card
	PhaseBegan       EventKind = "phase"     // Phase; Dealing also clears the last round into the discards
	TurnBegan        EventKind = "turn"      // this hand owes a decision
	Acted            EventKind = "action"    // Action
	Peeked           EventKind = "peek"      // the dealer looked and has no natural
	InsuranceSettled EventKind = "insurance" // Amount won, negative if lost
	HandSettled      EventKind = "outcome"   // Outcome, Amount won
	RoundSettled     EventKind = "settled"
)

// Event is something that happened at the table. Every seat is told every
// event, so none names a card that is still face down.
type Event struct {
	Kind    EventKind `json:"event"`
	Seat    int       `json:"seat"`
	Hand    int       `json:"hand"`
	Card    Card      `json:"card,omitzero"`
	Action  Action    `json:"action,omitzero"`
	Outcome Outcome   `json:"outcome,omitzero"`
	Phase   Phase     `json:"phase,omitzero"`
	Amount  Money     `json:"amount,omitzero"`
	Reserve Money     `json:"reserve,omitzero"`
	Cards   int       `json:"cards,omitzero"`
}

// Phase is the stage that a round has reached.
type Phase string

// The phases, in order. A round skips those that its rules and cards do not call for.
const (
	Betting      Phase = "betting" // before the first round
	Dealing      Phase = "dealing"
	Insuring     Phase = "insurance"
	Surrendering Phase = "surrender" // early surrender, offered before the peek
	Playing      Phase = "playing"
	DealerPlays  Phase = "dealer"
	Settled      Phase = "settled"
)

// Outcome is how a hand ended.
type Outcome string

// The outcomes.
const (
	Blackjack       Outcome = "blackjack"
	DealerBlackjack Outcome = "dealer-blackjack"
	Bust            Outcome = "bust"
	DealerBust      Outcome = "dealer-bust"
	Win             Outcome = "win"
	Lose            Outcome = "lose"
	Push            Outcome = "push"
	Surrendered     Outcome = "surrender"
)
