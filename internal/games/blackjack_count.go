package games

import (
	"strconv"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
)

// SystemCount is one system's count of the cards seen since the shuffle.
type SystemCount struct {
	System  string   `json:"system"`
	Running float64  `json:"running"`
	True    *float64 `json:"true"` // null for a system that goes by the running count
}

// BlackjackCell is where a hand stands on the chart.
type BlackjackCell struct {
	Kind solve.RowKind  `json:"kind"`
	Hand string         `json:"hand"` // a total, or the card of a pair: "A", "8", "T"
	Up   blackjack.Card `json:"up"`
}

// counts has each built-in system's count; none with infinite decks.
func counts(known *blackjack.View) []SystemCount {
	rules, seen, all := known.Rules, known.Seen(), []SystemCount{}
	if rules.Decks == blackjack.InfiniteDecks {
		return all
	}
	for _, system := range count.Systems() {
		c := SystemCount{System: system.Name, Running: system.Running(rules, seen)}
		if system.Balanced(rules) {
			c.True = new(count.True(c.Running, rules.ShoeSize()-len(seen)))
		}
		all = append(all, c)
	}
	return all
}

// cellInTurn places the hand that owes a decision. A pair that may not split now goes by its total.
func cellInTurn(known *blackjack.View) *BlackjackCell {
	if known.Phase == blackjack.Insuring {
		return nil
	}
	rules := known.Rules
	if known.Phase == blackjack.Playing && known.Check(known.Turn.Seat, blackjack.Split) != nil {
		rules.MaxHands = 1
	}
	row := solve.RowOf(rules, known.Seats[known.Turn.Seat].Hands[known.Turn.Hand].Cards)
	hand := strconv.Itoa(row.Total)
	if row.Kind == solve.Pair {
		hand = blackjack.NewCard(blackjack.Rank(row.Total), blackjack.NoSuit).String()
	}
	return &BlackjackCell{row.Kind, hand, known.Dealer[0]}
}
