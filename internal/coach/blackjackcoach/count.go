package blackjackcoach

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/message"
)

// SystemName is what a counting system is called: a message if it is built in, and otherwise its owner's text.
func SystemName(name string) any {
	if slices.ContainsFunc(count.Systems(), func(s count.System) bool { return s.Name == name }) {
		return message.New("count.system." + name)
	}
	return name
}

// countOf gives the count that indices and ramps go by once these cards are seen, and the words that state it.
func countOf(rules blackjack.Rules, system count.System, seen blackjack.Hand) (int, message.Message) {
	n := system.Count(rules, system.Running(rules, seen), rules.ShoeSize()-len(seen))
	if system.Balanced(rules) {
		return n, message.New("count.true_is", "count", n)
	}
	return n, message.New("count.running_is", "count", n)
}

// passIndexPlay lets the indices give the reasons, and grades their play as fine where the exact cards favour another.
func (a *Advice) passIndexPlay(view *blackjack.View, system count.System, allowed []blackjack.Action) error {
	strategy, err := IndicesFor(view.Rules, system)
	if err != nil {
		return err
	}
	n, stated := countOf(view.Rules, system, view.Seen())
	play, used := strategy.Explain(a.Cards, a.Up, allowed, n)
	cite := func(index count.Index) message.Message {
		return message.New("count.reason.index", "system", SystemName(system.Name), "index", rule(index), "count", stated)
	}
	// The index to name is the play's own, or else that of the best play which it turns down.
	why := message.New("count.reason.no_index", "system", SystemName(system.Name), "action", actionName(play), "count", stated)
	for _, option := range slices.Backward(a.Options) {
		if index, ok := indexOf(used, option.Action); ok {
			why = cite(index)
		}
	}
	if index, ok := indexOf(used, play); ok {
		why = cite(index)
	}
	indexPlay, _ := a.Option(play)
	if indexPlay.Grade != coach.Best {
		a.Reason = message.New("count.reason.exact_cards", "index", why, "best", actionName(a.Best), "cost", indexPlay.Cost)
	} else if len(used) > 0 {
		a.Reason = why
	}
	for i := range a.Options {
		option := &a.Options[i]
		if option.Action == play && option.Grade != coach.Best {
			option.Grade = coach.Fine
		}
		if option.Action == play || option.Grade == coach.Best {
			option.Reason = a.Reason
		} else if index, ok := indexOf(used, earlier(play, option.Action)); ok {
			option.Reason = cite(index)
		}
	}
	return nil
}

func indexOf(used []count.Index, action blackjack.Action) (count.Index, bool) {
	at := slices.IndexFunc(used, func(index count.Index) bool { return index.Action == action })
	if at < 0 {
		return count.Index{}, false
	}
	return used[at], true
}

// earlier is the action that a counter asks about first, whose index therefore decides between the two.
func earlier(a, b blackjack.Action) blackjack.Action {
	order := []blackjack.Action{blackjack.Insure, blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand}
	if at := slices.IndexFunc(order, func(action blackjack.Action) bool { return action == a || action == b }); at >= 0 {
		return order[at]
	}
	return a
}

func rule(index count.Index) message.Message {
	id := "count.rule.from"
	if index.Below {
		id = "count.rule.below"
	}
	return message.New(id, "action", actionName(index.Action), "index", index.Count)
}

func actionName(action blackjack.Action) message.Message {
	return message.New("blackjack.action." + string(action))
}

// BetCheck compares a bet with a ramp's.
type BetCheck struct {
	Placed blackjack.Money `json:"placed"`
	Ramp   blackjack.Money `json:"ramp"`
	Reason message.Message `json:"reason"`
}

// Stakes are a table's least and most bet, and what a bet is a multiple of. The least is a ramp's unit.
type Stakes struct{ Least, Most, Step blackjack.Money }

// CheckBet holds a seat's bet in this round against the ramp, at the count of the
// earlier rounds. It never asks for a bet that the table or the seat's chips rule out.
func CheckBet(view *blackjack.View, seat int, system count.System, ramp count.Ramp, stakes Stakes) *BetCheck {
	mine := view.Seats[seat]
	if len(mine.Hands) == 0 {
		return nil
	}
	check := BetCheck{Placed: mine.Hands[0].Stake}
	if mine.Hands[0].Doubled {
		check.Placed /= 2
	}
	chips := mine.Reserve + mine.Insurance
	for _, hand := range mine.Hands {
		chips += hand.Stake
	}
	n, stated := countOf(view.Rules, system, view.Discards)
	check.Ramp = max(stakes.Least, min(stakes.Least*blackjack.Money(ramp.Bet(n)), stakes.Most, chips-chips%stakes.Step))
	id := "count.bet.off"
	if check.Placed == check.Ramp {
		id = "count.bet.on"
	}
	check.Reason = message.New(id, "count", stated, "placed", check.Placed.Chips(), "ramp", check.Ramp.Chips())
	return &check
}
