// Package blackjackdrill asks and marks blackjack questions: a person's own
// mistakes, basic strategy, the running and the true count, and index plays.
package blackjackdrill

import (
	"slices"
	"strconv"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
)

// The topics of decisions. Each counting drill is also a topic, under its own name.
const (
	stiffWeak   = "stiff-weak"   // hard 12 to 16 against 2 to 6
	stiffStrong = "stiff-strong" // the same against 7 to ace
	hardDoubles = "hard-doubles" // hard 11 or less, where a double is allowed
	lowTotals   = "low-totals"   // the same where it is not
	madeHands   = "made-hands"   // hard 17 or more
	softHands   = "soft-hands"
	pairs       = "pairs"
	surrender   = "surrender" // an early offer, or hard 15 to 17 against 9 to ace where it is allowed
	insurance   = "insurance"
)

var decisionTopics = []string{stiffWeak, stiffStrong, hardDoubles, lowTotals, madeHands, softHands, pairs, surrender, insurance}

// TopicName is what a player calls a topic.
func TopicName(topic string) message.Message {
	if !slices.Contains(decisionTopics, topic) && !slices.Contains([]string{runningCount, trueCount, indexPlays}, topic) {
		topic = "other" // from a file that another version wrote
	}
	return message.New("blackjack-drill.topic." + topic)
}

// Classify places the decision that is owed in a view. The topic is a family of
// decisions, and the spot is the chart's cell, such as "hard/16/T", or "insurance".
func Classify(view *blackjack.View) (topic, spot string) {
	if view.Phase == blackjack.Insuring {
		return insurance, insurance
	}
	rules, allowed := view.Rules, view.Actions(view.Turn.Seat)
	if view.Phase == blackjack.Playing && !slices.Contains(allowed, blackjack.Split) {
		rules.MaxHands = 1 // A pair that may not split now goes by its total.
	}
	row := solve.RowOf(rules, view.Seats[view.Turn.Seat].Hands[view.Turn.Hand].Cards)
	return topicOf(row, view.Dealer[0], allowed), spotOf(view.Rules, row, view.Dealer[0])
}

func topicOf(row solve.Row, up blackjack.Card, allowed []blackjack.Action) string {
	may := func(action blackjack.Action) bool { return slices.Contains(allowed, action) }
	ace := up.Rank() == blackjack.Ace
	switch {
	case may(blackjack.Decline):
		return surrender
	case row.Kind == solve.Pair:
		return pairs
	case row.Kind == solve.Soft:
		return softHands
	case row.Total <= 11 && may(blackjack.Double):
		return hardDoubles
	case row.Total <= 11:
		return lowTotals
	case may(blackjack.Surrender) && row.Total >= 15 && row.Total <= 17 && (ace || up.Value() >= 9):
		return surrender
	case row.Total >= 17:
		return madeHands
	case ace || up.Value() >= 7:
		return stiffStrong
	}
	return stiffWeak
}

func spotOf(rules blackjack.Rules, row solve.Row, up blackjack.Card) string {
	hand := strconv.Itoa(row.Total)
	if row.Kind == solve.Pair {
		hand = cardWorth(row.Total).String()
	}
	return string(row.Kind) + "/" + hand + "/" + bare(rules, up).String()
}

// bare is a card without what makes no difference: its suit, and which ten it is, unless only a jack makes a natural.
func bare(rules blackjack.Rules, card blackjack.Card) blackjack.Card {
	if card.Rank() == blackjack.Jack && rules.Natural == blackjack.NaturalAceJack && rules.Tens > 1 {
		return blackjack.NewCard(blackjack.Jack, blackjack.NoSuit)
	}
	return cardWorth(card.Value())
}

func cardWorth(value int) blackjack.Card {
	return blackjack.NewCard(blackjack.Rank(value), blackjack.NoSuit)
}
