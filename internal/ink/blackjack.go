package ink

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/typed"
)

// MoveKeys are the letters of the blackjack moves, as on the page.
var MoveKeys = blackjackdrill.Keys

// CardStyle is red for hearts and diamonds.
func CardStyle(card blackjack.Card) lipgloss.Style {
	if card.Suit() == blackjack.Hearts || card.Suit() == blackjack.Diamonds {
		return Red
	}
	return Plain
}

// Cards writes cards as "A♠ 10♥".
func (p Pen) Cards(cards ...blackjack.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = p.Paint(CardStyle(card), typed.Cards(card.String()))
	}
	return strings.Join(names, " ")
}

// Total is what cards make: "soft 18", "bust 25" or "Blackjack".
func (p Pen) Total(hand games.BlackjackCards) string {
	if hand.Natural {
		return p.Say("blackjack.result.blackjack")
	}
	return p.Render(blackjackcoach.Describe(hand.Cards))
}

// Move names a blackjack action.
func (p Pen) Move(action blackjack.Action) string {
	return p.Say("blackjack.action." + string(action))
}

// Dealer names whoever the player is up against.
func (p Pen) Dealer(view games.BlackjackView) string {
	if blackjackcoach.SideAt(view.Preset) == blackjackcoach.Opponent {
		return p.Say("blackjack.opponent")
	}
	return p.Say("blackjack.dealer")
}

// Holder is "You", or after a split the hand's number.
func (p Pen) Holder(view games.BlackjackView, hand int) string {
	if len(view.Seats[0].Hands) <= 1 {
		return p.Say("blackjack.you")
	}
	return p.Say("prompt.hand", "number", hand+1)
}

// Outcome says how a settled hand ended.
func (p Pen) Outcome(view games.BlackjackView, hand games.BlackjackHand) string {
	text := p.Say("blackjack.outcome." + string(hand.Outcome))
	if hand.Outcome == blackjack.DealerBust && blackjackcoach.SideAt(view.Preset) == blackjackcoach.Opponent {
		text = p.Say("blackjack.opponent_busts")
	} else if hand.Outcome == blackjack.Push && hand.Total > 21 {
		text = p.Say("felt.both_bust")
	}
	return p.Paint(Fortune(hand.Net.Chips()), text)
}

// DealerOdds says how the dealer's hand is likely to end.
func (p Pen) DealerOdds(a blackjackcoach.Advice) string {
	var odds []string
	for _, result := range a.Dealer {
		name := result.Result
		if name[0] > '9' {
			name = p.Say("blackjack.result." + name)
		}
		odds = append(odds, name+":\u00a0"+p.Number(result.Chance, "%0")) // No line ends inside "19: 18%".
	}
	return p.Say("command.odds."+string(a.Against), "odds", odds)
}
