package solve

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// Chart is a basic strategy: a play for each total or pair against each up card.
// It comes from BasicStrategy and never changes.
type Chart struct {
	rules   blackjack.Rules
	columns [kinds]column
}

// column holds each row's actions against one up card, the best first.
type column [rows][]blackjack.Action

// row is a line of the chart: a hard total as itself, then the soft totals, then the pairs.
type row int

const (
	softRows row = 22
	pairRows row = 2 * softRows
	rows         = pairRows + values
)

func totalRow(total int, soft bool) row {
	if soft {
		return softRows + row(total)
	}
	return row(total)
}

// rowOf places a hand that is not bust. Pairs have rows of their own only if they can be split.
func rowOf(rules blackjack.Rules, cards blackjack.Hand) row {
	if cards.IsPair() && rules.MaxHands > 1 {
		return pairRows + row(cards[0].Value()-1)
	}
	return totalRow(cards.Total())
}

// BasicStrategy computes the total-dependent chart for a full shoe. Each cell
// weighs the hands of its total by how often they occur when the chart is followed:
// the two-card hands for its first choice, and all of them for a second choice.
func BasicStrategy(rules blackjack.Rules) (*Chart, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	chart, full := &Chart{rules: rules}, newShoe(rules, nil)
	for _, up := range dealtKinds(rules) {
		if full.chance(hand{}, up) > 0 {
			chart.columns[up] = newSurvey(newSearch(rules, full, up)).settle()
		}
	}
	// Where jacks have their own column, any ten-valued card is read as the likelier sort.
	if rules.Natural == blackjack.NaturalAceJack {
		if rules.Tens == 1 {
			chart.columns[otherTen] = chart.columns[jack]
		}
		chart.columns[ten] = chart.columns[otherTen]
	}
	return chart, nil
}

// Play returns the chart's first choice among the allowed actions. Offered
// Surrender or Decline, it decides an early surrender; it declines insurance.
// For a hand that has no choice, or that is not on the chart, it stands.
func (c *Chart) Play(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action {
	var choices []blackjack.Action
	if total, _ := hand.Total(); total < 21 && up.Value() > 0 && !slices.ContainsFunc(hand, isBlank) {
		choices = c.columns[kindOf(c.rules, up)][rowOf(c.rules, hand)]
	}
	isOffer := slices.Contains(allowed, blackjack.Decline)
	for _, action := range choices {
		if slices.Contains(allowed, action) {
			return action
		}
		if isOffer {
			break
		}
	}
	if isOffer {
		return blackjack.Decline
	}
	return blackjack.Stand
}

func isBlank(card blackjack.Card) bool { return card.Value() == 0 }
