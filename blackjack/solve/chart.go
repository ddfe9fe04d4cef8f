package solve

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

// Chart is a strategy for one set of rules: a play for each total or pair
// against each up card. Assigning a Chart copies it. Only Set changes one.
type Chart struct {
	rules   blackjack.Rules
	columns [jack + 1]column
}

// NewChart returns a chart to be filled in with Set. It starts by hitting
// every hand that cannot bust, and standing on the rest.
func NewChart(rules blackjack.Rules) (*Chart, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	chart := &Chart{rules: rules}
	for up := range chart.columns {
		for at := range places {
			chart.columns[up][at] = Hit
			if total := at.byTotal(); total >= 12 && total < softPlaces {
				chart.columns[up][at] = Stand
			}
		}
	}
	return chart, nil
}

// BasicStrategy computes the total-dependent chart for a full shoe. Each cell
// weighs the hands of its total by how often they occur when the chart is followed:
// the two-card hands for its first choice, and all of them for a second choice.
func BasicStrategy(rules blackjack.Rules) (*Chart, error) {
	chart, err := NewChart(rules)
	if err != nil {
		return nil, err
	}
	eachUp(rules, newShoe(rules, nil), func(s *search) { *chart.column(s.up) = newSurvey(s).settle() })
	return chart, nil
}

// Rows lists the rows to print: hard totals, soft totals, then pairs with aces last.
// Hard 4, soft 12 and the pairs are left out where the rules make them needless.
func (c *Chart) Rows() (rows []Row) {
	hard, soft, splits := 5, 13, c.rules.MaxHands > 1
	if !splits {
		hard = 4
	}
	if !splits || c.rules.HitSplitAces {
		soft = 12
	}
	for ; hard < 21; hard++ {
		rows = append(rows, Row{Hard, hard})
	}
	for ; soft < 21; soft++ {
		rows = append(rows, Row{Soft, soft})
	}
	for i := 1; splits && i <= values; i++ {
		rows = append(rows, Row{Pair, i%values + 1})
	}
	return rows
}

// Ups lists the up cards that head the columns: 2 to 9, a ten and an ace. Where
// only a jack makes a natural, it has a column of its own after the other tens.
func (c *Chart) Ups() (ups []blackjack.Card) {
	for k := ace + 1; k <= ten; k++ {
		ups = append(ups, k.card())
	}
	if c.partsJacks() {
		ups = append(ups, jack.card())
	}
	return append(ups, ace.card())
}

func (c *Chart) partsJacks() bool {
	return c.rules.Natural == blackjack.NaturalAceJack && c.rules.Tens > 1
}

// heading is the up card whose column serves this one.
func (c *Chart) heading(up kind) kind {
	if up == jack && c.partsJacks() {
		return jack
	}
	return up.value()
}

func (c *Chart) column(up kind) *column { return &c.columns[c.heading(up)] }

// Cell returns an entry, or Stand for a row or a card that is not on the chart.
// Where the rules forbid splitting, a pair has the entry of its total.
func (c *Chart) Cell(row Row, up blackjack.Card) Cell {
	at, ok := row.place()
	if !ok || isBlank(up) {
		return Stand
	}
	if c.rules.MaxHands == 1 {
		at = at.byTotal()
	}
	return c.column(kindOf(c.rules, up))[at]
}

// Set changes an entry. It may name an action that the rules forbid, which is
// then passed over, but only a pair's entry may name a split.
func (c *Chart) Set(row Row, up blackjack.Card, cell Cell) error {
	at, ok := row.place()
	switch {
	case !ok || isBlank(up):
		return message.Refuse("refusals/chart.no_cell", "kind", string(row.Kind), "hand", row.Total, "up", up.String())
	case !slices.Contains(Cells(), cell):
		return message.Refuse("refusals/chart.bad_cell", "value", string(cell), "up", up.String())
	case row.Kind != Pair && cell.names(blackjack.Split):
		return message.Refuse("refusals/chart.not_pair", "value", string(cell), "up", up.String())
	}
	c.column(kindOf(c.rules, up))[at] = cell
	return nil
}

// Play returns the chart's first choice among the allowed actions. Offered
// Surrender or Decline, it decides an early surrender; it declines insurance.
// For a hand that has no choice, or that is not on the chart, it stands.
func (c *Chart) Play(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action {
	play := blackjack.Stand
	if at, ok := RowOf(c.rules, hand).place(); ok && !isBlank(up) && !slices.ContainsFunc(hand, isBlank) {
		column := c.column(kindOf(c.rules, up))
		if slices.Contains(allowed, blackjack.Decline) && !column[at].names(blackjack.Surrender) {
			return blackjack.Decline
		}
		play = column.play(at, allowed)
	}
	if slices.Contains(allowed, blackjack.Decline) && play != blackjack.Surrender {
		return blackjack.Decline
	}
	return play
}

func isBlank(card blackjack.Card) bool { return card.Value() == 0 }
