package blackjackcoach

import (
	"strconv"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
)

// reason says in one sentence why best beats other. They are the same when there is no choice.
func (d decision) reason(best, other solve.Value) message.Message {
	either := func(action blackjack.Action) bool { return best.Action == action || other.Action == action }
	hand, up := Describe(d.position.Cards), pips(d.position.Up)
	switch {
	case best.Action == blackjack.Insure:
		return message.New("coach.reason.insure", "chance", d.solved.Natural)
	case other.Action == blackjack.Insure:
		return message.New("coach.reason.no_insurance", "chance", d.solved.Natural)
	case best == other && d.rules.IsNatural(d.position.Cards):
		return message.New("coach.reason.natural", "value", best.EV)
	case best == other:
		return message.New("coach.reason.finished", "hand", hand, "value", best.EV)
	case best.Action == blackjack.Surrender:
		return message.New("coach.reason.surrender", "hand", hand, "up", up, "loss", -other.EV, "half", -best.EV)
	case other.Action == blackjack.Surrender && best.Action == blackjack.Split:
		return message.New("coach.reason.split_on", "card", pips(d.position.Cards[0]), "value", best.EV, "half", -other.EV)
	case other.Action == blackjack.Surrender:
		return message.New("coach.reason.play_on", "hand", hand, "value", best.EV, "half", -other.EV)
	case best.Action == blackjack.Split:
		return message.New("coach.reason.split", "hand", hand, "card", pips(d.position.Cards[0]), "value", best.EV, "other", other.EV)
	case other.Action == blackjack.Split:
		return message.New("coach.reason.no_split", "hand", hand, "card", pips(d.position.Cards[0]), "value", best.EV, "other", other.EV)
	case either(blackjack.Double):
		return d.doubleReason(best, other)
	case best.Action == blackjack.Hit:
		return d.hitReason()
	}
	return d.standReason()
}

func (d decision) doubleReason(best, other solve.Value) message.Message {
	switch {
	case best.Action == blackjack.Double:
		return message.New("coach.reason.double", "who", d.who(), "dealer", d.dealerOdds().Bust,
			"single", best.EV/2, "value", best.EV, "other", other.EV)
	case other.EV < 0:
		return message.New("coach.reason.double_loses", "loss", -other.EV/2, "value", best.EV)
	}
	return message.New("coach.reason.double_short", "single", other.EV/2, "value", best.EV)
}

func (d decision) hitReason() message.Message {
	cards := d.position.Cards
	_, lose := d.standing()
	switch {
	case len(cards)+1 == d.rules.Charlie:
		return message.New("coach.reason.hit_charlie", "cards", d.rules.Charlie, "safe", 1-d.solved.Bust)
	case d.solved.Bust == 0:
		return message.New("coach.reason.hit_safe", "hand", Describe(cards), "lose", lose)
	case d.rules.BothBustPush:
		return message.New("coach.reason.hit_both_bust", "lose", lose, "you", d.solved.Bust, "who", d.who(), "dealer", d.dealerOdds().Bust)
	}
	return message.New("coach.reason.hit_risk", "up", pips(d.position.Up), "lose", lose, "you", d.solved.Bust)
}

func (d decision) standReason() message.Message {
	total, _ := d.position.Cards.Total()
	win, lose := d.standing()
	switch {
	case d.solved.Bust == 0:
		return message.New("coach.reason.stand_soft", "hand", Describe(d.position.Cards), "win", win, "lose", lose)
	case total >= 17:
		return message.New("coach.reason.stand_made", "total", total, "hold", 1-lose, "you", d.solved.Bust)
	}
	return message.New("coach.reason.stand_stiff", "up", pips(d.position.Up), "who", d.who(),
		"dealer", d.dealerOdds().Bust, "you", d.solved.Bust)
}

// who names the other side in the middle of a sentence.
func (d decision) who() message.Message { return message.New("coach.side." + string(d.against)) }

// standing gives the chances that the hand wins and loses as it is.
func (d decision) standing() (win, lose float64) {
	total, _ := d.position.Cards.Total()
	odds := d.dealerOdds()
	return odds.Bust + sum(odds.Totals[:total]), odds.Natural + sum(odds.Totals[total+1:])
}

// Describe names a hand by its total, as in "soft 18" or "bust 25".
func Describe(cards blackjack.Hand) message.Message {
	total, soft := cards.Total()
	if total > 21 {
		return message.New("felt.bust_total", "total", total)
	}
	if soft {
		return message.New("blackjack.soft_total", "total", total)
	}
	return message.New("blackjack.hard_total", "total", total)
}

// pips names a card by what it counts: "A", "6", "10".
func pips(card blackjack.Card) string {
	if card.Rank() == blackjack.Ace {
		return "A"
	}
	return strconv.Itoa(card.Value())
}
