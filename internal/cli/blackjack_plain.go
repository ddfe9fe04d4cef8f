package cli

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/ink"
)

// blackjackPlain tells a sitting in sentences that also read well aloud.
type blackjackPlain struct{ *screen }

func (n blackjackPlain) welcome(view games.BlackjackView) {
	n.line(n.Paint(ink.Bold, n.Say("blackjack.preset."+view.Preset)))
	if preset, _ := blackjack.Preset(view.Preset); preset == view.Known.Rules {
		n.line(n.Say("blackjack.about." + view.Preset))
	}
	n.line(n.Paint(ink.Faint, n.Say("prompt.welcome")))
}

func (n blackjackPlain) event(e blackjack.Event, view games.BlackjackView) {
	seat := view.Seats[0]
	switch e.Kind {
	case blackjack.PhaseBegan:
		if e.Phase == blackjack.Dealing {
			n.line()
			n.line(n.Paint(ink.Bold, n.Say("prompt.round", "round", view.Round)))
		}
	case blackjack.Shuffled:
		if view.Known.Rules.Penetration > 0 {
			n.line(n.Say("prompt.shuffle"))
		}
	case games.Refill:
		n.line(n.Say("prompt.refill", "amount", e.Amount.Chips()))
	case blackjack.BetPlaced:
		if !view.House {
			n.line(n.Say("prompt.bet", "bet", e.Amount.Chips(), "bankroll", seat.Bankroll.Chips()))
		}
	case blackjack.HoleDealt:
		n.line(n.Say("prompt.shows", "who", n.Dealer(view), "card", n.Cards(view.Dealer.Cards...)))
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
		n.line(n.Say("prompt.peeked"))
	case blackjack.InsuranceSettled:
		n.line(n.Say("prompt.insurance", "net", e.Amount.Chips()))
	case blackjack.HandSettled:
		n.showOutcome(e, view)
	case blackjack.RoundSettled:
		n.showStanding(view)
	}
}

func (n blackjackPlain) held(hand games.BlackjackCards) string {
	return n.Cards(hand.Cards...) + " (" + n.Total(hand) + ")"
}

func (n blackjackPlain) showDealer(view games.BlackjackView) {
	n.line(n.Labelled(n.Dealer(view), n.held(view.Dealer)))
}

func (n blackjackPlain) showHand(view games.BlackjackView, index int) {
	n.line(n.Labelled(n.Holder(view, index), n.held(view.Seats[0].Hands[index].BlackjackCards)))
}

func (n blackjackPlain) showOutcome(e blackjack.Event, view games.BlackjackView) {
	text := n.Outcome(view, view.Seats[0].Hands[e.Hand])
	if len(view.Seats[0].Hands) > 1 {
		text = n.Labelled(n.Holder(view, e.Hand), text)
	}
	n.line(text)
}

func (n blackjackPlain) showStanding(view games.BlackjackView) {
	seat := view.Seats[0]
	if view.House {
		n.line(n.Say("prompt.tally", "wins", seat.Tally.Wins, "losses", seat.Tally.Losses, "draws", seat.Tally.Draws))
	} else {
		n.line(n.Say("prompt.standing", "net", seat.Net.Chips(), "bankroll", seat.Bankroll.Chips()))
	}
}

func (n blackjackPlain) prompt(actions []blackjack.Action, view games.BlackjackView) {
	if view.Preset == "endless" && len(actions) == 2 && actions[0] == blackjack.Hit {
		n.ask(n.Say("prompt.another_card"))
		return
	}
	choices := make([]string, len(actions))
	for i, action := range actions {
		choices[i] = n.Move(action) + " [" + n.Paint(ink.Bold, ink.MoveKeys[action]) + "]"
	}
	n.ask(n.Say("prompt.choose", "choices", choices))
}

func (n blackjackPlain) hint(advice blackjackcoach.Advice) { n.advice(advice) }

func (n blackjackPlain) judge(v app.BlackjackVerdict) { n.verdict(v.Advice, v.Played) }

func (n blackjackPlain) checkBet(check blackjackcoach.BetCheck) { n.line(n.Render(check.Reason)) }

func (n blackjackPlain) farewell(view games.BlackjackView) {
	if seat := view.Seats[0]; !view.House {
		finished := seat.Tally.Wins + seat.Tally.Losses + seat.Tally.Draws
		n.line(n.Say("prompt.farewell", "n", finished, "winnings", seat.Winnings.Chips()))
	}
}
