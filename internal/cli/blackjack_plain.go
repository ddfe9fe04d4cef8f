package cli

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
)

// plainNarrator tells a sitting in sentences that also read well aloud.
type plainNarrator struct{ *screen }

func (n plainNarrator) welcome(view games.BlackjackView) {
	n.line(n.paint(bold, n.say("blackjack.preset."+view.Preset)))
	if preset, _ := blackjack.Preset(view.Preset); preset == view.Known.Rules {
		n.line(n.say("blackjack.about." + view.Preset))
	}
	n.line(n.paint(faint, n.say("prompt.welcome")))
}

func (n plainNarrator) event(e blackjack.Event, view games.BlackjackView) {
	seat := view.Seats[0]
	switch e.Kind {
	case blackjack.PhaseBegan:
		if e.Phase == blackjack.Dealing {
			n.line()
			n.line(n.paint(bold, n.say("prompt.round", "round", view.Round)))
		}
	case blackjack.Shuffled:
		if view.Known.Rules.Penetration > 0 {
			n.line(n.say("prompt.shuffle"))
		}
	case games.Refill:
		n.line(n.say("prompt.refill", "amount", e.Amount.Chips()))
	case blackjack.BetPlaced:
		if !view.House {
			n.line(n.say("prompt.bet", "bet", e.Amount.Chips(), "bankroll", seat.Bankroll.Chips()))
		}
	case blackjack.HoleDealt:
		n.line(n.say("prompt.shows", "who", n.dealerName(view), "card", n.cards(view.Dealer.Cards)))
		n.showHand(view, 0)
	case blackjack.CardDealt:
		if e.Seat == blackjack.Dealer && view.Phase == blackjack.DealerPlays {
			n.showDealer(view)
		} else if view.Phase != blackjack.Dealing {
			n.showHand(view, e.Hand)
		}
	case blackjack.HoleRevealed:
		n.showDealer(view)
	case blackjack.Peeked:
		n.line(n.say("prompt.peeked"))
	case blackjack.InsuranceSettled:
		n.line(n.say("prompt.insurance", "net", e.Amount.Chips()))
	case blackjack.HandSettled:
		n.showOutcome(e, view)
	case blackjack.RoundSettled:
		n.showStanding(view)
	}
}

func (n plainNarrator) dealerName(view games.BlackjackView) string {
	if blackjackcoach.SideAt(view.Preset) == blackjackcoach.Opponent {
		return n.say("blackjack.opponent")
	}
	return n.say("blackjack.dealer")
}

func (n plainNarrator) handName(view games.BlackjackView, index int) string {
	if len(view.Seats[0].Hands) == 1 {
		return n.say("blackjack.you")
	}
	return n.say("prompt.hand", "number", index+1)
}

func (n plainNarrator) held(hand games.BlackjackCards) string {
	if hand.Natural {
		return n.cards(hand.Cards) + " (" + n.say("blackjack.result.blackjack") + ")"
	}
	return n.hand(hand.Cards)
}

func (n plainNarrator) showDealer(view games.BlackjackView) {
	n.line(n.say("prompt.holds", "who", n.dealerName(view), "what", n.held(view.Dealer.BlackjackCards)))
}

func (n plainNarrator) showHand(view games.BlackjackView, index int) {
	n.line(n.say("prompt.holds", "who", n.handName(view, index), "what", n.held(view.Seats[0].Hands[index].BlackjackCards)))
}

func (n plainNarrator) showOutcome(e blackjack.Event, view games.BlackjackView) {
	text, style := n.say("blackjack.outcome."+string(e.Outcome)), yellow
	if e.Outcome == blackjack.DealerBust && blackjackcoach.SideAt(view.Preset) == blackjackcoach.Opponent {
		text = n.say("blackjack.opponent_busts")
	} else if e.Outcome == blackjack.Push && view.Seats[0].Hands[e.Hand].Total > 21 {
		text = n.say("felt.both_bust")
	}
	if e.Amount > 0 {
		style = green
	} else if e.Amount < 0 {
		style = red
	}
	text = n.paint(style, text)
	if len(view.Seats[0].Hands) > 1 {
		text = n.say("prompt.holds", "who", n.handName(view, e.Hand), "what", text)
	}
	n.line(text)
}

func (n plainNarrator) showStanding(view games.BlackjackView) {
	seat := view.Seats[0]
	if view.House {
		n.line(n.say("prompt.tally", "wins", seat.Tally.Wins, "losses", seat.Tally.Losses, "draws", seat.Tally.Draws))
	} else {
		n.line(n.say("prompt.standing", "net", seat.Net.Chips(), "bankroll", seat.Bankroll.Chips()))
	}
}

func (n plainNarrator) prompt(actions []blackjack.Action, view games.BlackjackView) {
	if view.Preset == "endless" && len(actions) == 2 && actions[0] == blackjack.Hit {
		n.ask(n.say("prompt.another_card"))
		return
	}
	choices := make([]string, len(actions))
	for i, action := range actions {
		choices[i] = n.action(action) + " [" + n.paint(bold, actionKeys[action]) + "]"
	}
	n.ask(n.say("prompt.choose", "choices", choices))
}

func (n plainNarrator) hint(advice blackjackcoach.Advice) { n.advice(advice) }

func (n plainNarrator) judge(v app.BlackjackVerdict) { n.verdict(v.Advice, v.Played) }

func (n plainNarrator) farewell(view games.BlackjackView) {
	if seat := view.Seats[0]; !view.House {
		finished := seat.Tally.Wins + seat.Tally.Losses + seat.Tally.Draws
		n.line(n.say("prompt.farewell", "n", finished, "winnings", seat.Winnings.Chips()))
	}
}
