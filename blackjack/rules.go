package blackjack

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// InfiniteDecks is the value of Rules.Decks that draws every card with replacement.
const InfiniteDecks = 0

const maxDecks = 8

// Rules is one game of blackjack. Start from a Preset and change what differs.
// Rules is comparable, so it can key a map.
type Rules struct {
	Decks         int           `json:"decks"`          // 1-8, or InfiniteDecks
	Tens          int           `json:"tens"`           // ten-valued ranks in a suit, 1-4; see Ranks
	Penetration   float64       `json:"penetration"`    // share of the shoe dealt before a shuffle, 0-0.9
	HitSoft17     bool          `json:"hit_soft17"`     // the dealer draws on a soft 17
	Double        DoubleRule    `json:"double"`         // which first two cards may double
	DAS           bool          `json:"das"`            // a split hand may double
	MaxHands      int           `json:"max_hands"`      // 1-4; 1 forbids splitting
	ResplitAces   bool          `json:"resplit_aces"`   // split aces may split again
	HitSplitAces  bool          `json:"hit_split_aces"` // split aces play on, instead of getting one card
	Surrender     SurrenderRule `json:"surrender"`
	Insurance     bool          `json:"insurance"`      // offered under an ace
	Peek          bool          `json:"peek"`           // a dealer natural ends the round at once
	BlackjackPays float64       `json:"blackjack_pays"` // bets won by a natural, 1-10, in whole thousandths
	Natural       NaturalRule   `json:"natural"`
	NaturalTie    TieRule       `json:"natural_tie"`    // who wins when both hold a natural
	BothBustPush  bool          `json:"both_bust_push"` // the dealer plays on after a bust, and two busts push
	CardLimit     int           `json:"card_limit"`     // most cards that either side may hold, 3-10, or 0
	Charlie       int           `json:"charlie"`        // that many cards without a bust win, 5-7, or 0
}

// DoubleRule says which two-card hands may double. The ranges are hard totals.
type DoubleRule string

// The rules for doubling.
const (
	DoubleNone   DoubleRule = "none"
	DoubleAny    DoubleRule = "any"
	Double9To11  DoubleRule = "9-11"
	Double10To11 DoubleRule = "10-11"
)

// SurrenderRule says when a hand may be given up for half its bet.
type SurrenderRule string

// The rules for surrender. Only an early one saves anything against a dealer natural.
const (
	SurrenderNone  SurrenderRule = "none"
	SurrenderLate  SurrenderRule = "late"
	SurrenderEarly SurrenderRule = "early"
)

// NaturalRule says which first two cards are a blackjack.
type NaturalRule string

// The rules for a natural.
const (
	NaturalAceTen  NaturalRule = "ace-ten"
	NaturalAceJack NaturalRule = "ace-jack"
	NaturalNone    NaturalRule = "none"
)

// TieRule says who wins when both sides hold a natural.
type TieRule string

// The rules for two naturals.
const (
	TiePush   TieRule = "push"
	TieDealer TieRule = "dealer"
	TiePlayer TieRule = "player"
)

// Ranks lists the ranks in a suit. With fewer than four tens, the Ten goes
// first, then the Queen, then the King; the Jack always stays.
func (r Rules) Ranks() []Rank {
	tens := []Rank{Jack, King, Queen, Ten}[:r.Tens]
	slices.Sort(tens)
	return append([]Rank{Ace, 2, 3, 4, 5, 6, 7, 8, 9}, tens...)
}

// IsNatural reports whether the cards, dealt as a first hand, are a blackjack.
func (r Rules) IsNatural(h Hand) bool {
	if total, _ := h.Total(); len(h) != 2 || total != 21 || r.Natural == NaturalNone {
		return false
	}
	return r.Natural == NaturalAceTen || h[0].Rank() == Jack || h[1].Rank() == Jack
}

// mayHideNatural reports whether some hole card makes a natural under this up card.
func (r Rules) mayHideNatural(up Card) bool {
	return r.IsNatural(Hand{up, NewCard(Ace, NoSuit)}) || r.IsNatural(Hand{up, NewCard(Jack, NoSuit)})
}

// OffersInsurance reports whether insurance is offered under this up card.
func (r Rules) OffersInsurance(up Card) bool {
	return r.Insurance && up.Rank() == Ace && r.Natural != NaturalNone
}

// offersEarlySurrender reports whether surrender is a decision of its own, before the peek.
func (r Rules) offersEarlySurrender(up Card) bool {
	return r.Surrender == SurrenderEarly && r.Peek && r.mayHideNatural(up)
}

func (r Rules) dealerDraws(h Hand) bool {
	total, soft := h.Total()
	return (total < 17 || total == 17 && soft && r.HitSoft17) && len(h) != r.CardLimit
}

// Check says why a hand of two or more cards may not take an action, or nil if
// it may. hands is how many the seat holds: more than one after a split.
func (r Rules) Check(action Action, h Hand, hands int) error {
	return r.refuse(r.obstacle(action, h, hands))
}

// Allowed lists what a hand may do, as Check judges it. A finished hand may do nothing.
func (r Rules) Allowed(h Hand, hands int) []Action {
	return slices.DeleteFunc(Actions(), func(a Action) bool { return r.obstacle(a, h, hands) != "" })
}

// obstacle is the ID of the refusal for an action, or "".
func (r Rules) obstacle(action Action, h Hand, hands int) string {
	total, soft := h.Total()
	if len(h) < 2 || total >= 21 || r.CardLimit > 0 && len(h) >= r.CardLimit || r.Charlie > 0 && len(h) >= r.Charlie {
		return "refusals/blackjack.hand_finished"
	}
	// Split aces that get one card can only stand or, as a pair, split again.
	if hands > 1 && h[0].Rank() == Ace && !r.HitSplitAces {
		if action == Hit || action == Double || r.splitObstacle(h, hands) != "" {
			return "refusals/blackjack.split_aces"
		}
	}
	switch action {
	case Hit, Stand:
		return ""
	case Double:
		return r.doubleObstacle(len(h), total, soft, hands)
	case Split:
		return r.splitObstacle(h, hands)
	case Surrender:
		return r.surrenderObstacle(h, hands)
	default:
		return "refusals/blackjack.not_offered"
	}
}

func (r Rules) doubleObstacle(cards, total int, soft bool, hands int) string {
	switch {
	case r.Double == DoubleNone:
		return "refusals/blackjack.no_double"
	case cards > 2:
		return "refusals/blackjack.two_cards_only"
	case hands > 1 && !r.DAS:
		return "refusals/blackjack.no_das"
	case r.Double != DoubleAny && (soft || total > 11 || total < 9 || total == 9 && r.Double == Double10To11):
		return "refusals/blackjack.double_range"
	}
	return ""
}

func (r Rules) splitObstacle(h Hand, hands int) string {
	switch {
	case r.MaxHands == 1:
		return "refusals/blackjack.no_split"
	case !h.IsPair():
		return "refusals/blackjack.not_pair"
	case hands >= r.MaxHands:
		return "refusals/blackjack.most_hands"
	case hands > 1 && h[0].Rank() == Ace && !r.ResplitAces:
		return "refusals/blackjack.no_resplit_aces"
	}
	return ""
}

func (r Rules) surrenderObstacle(h Hand, hands int) string {
	switch {
	case r.Surrender == SurrenderNone:
		return "refusals/blackjack.no_surrender"
	case hands > 1 || len(h) > 2:
		return "refusals/blackjack.surrender_first"
	}
	return ""
}

// refuse turns the ID of an obstacle into an error, or "" into nil.
func (r Rules) refuse(obstacle string) error {
	if obstacle == "" {
		return nil
	}
	return message.Refuse(obstacle, "most", r.MaxHands, "totals", string(r.Double))
}
