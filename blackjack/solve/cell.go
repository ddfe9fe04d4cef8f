package solve

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// Cell is an entry of a chart. Its second letter is the play when the first is not allowed.
type Cell string

// The entries. A pair that may not be split is played by its total.
const (
	Hit              Cell = "H"
	Stand            Cell = "S"
	Split            Cell = "P"
	DoubleOrHit      Cell = "Dh"
	DoubleOrStand    Cell = "Ds"
	SurrenderOrHit   Cell = "Rh"
	SurrenderOrStand Cell = "Rs"
	SurrenderOrSplit Cell = "Rp"
)

// Cells lists every entry.
func Cells() []Cell {
	return []Cell{Hit, Stand, Split, DoubleOrHit, DoubleOrStand, SurrenderOrHit, SurrenderOrStand, SurrenderOrSplit}
}

// Choices lists the actions that a cell names, the first choice first.
func (c Cell) Choices() []blackjack.Action {
	choices := make([]blackjack.Action, 0, 2)
	for _, letter := range c {
		switch letter {
		case 'H', 'h':
			choices = append(choices, blackjack.Hit)
		case 'S', 's':
			choices = append(choices, blackjack.Stand)
		case 'P', 'p':
			choices = append(choices, blackjack.Split)
		case 'D':
			choices = append(choices, blackjack.Double)
		case 'R':
			choices = append(choices, blackjack.Surrender)
		}
	}
	return choices
}

func (c Cell) names(action blackjack.Action) bool { return slices.Contains(c.Choices(), action) }

// RowKind is a part of a chart.
type RowKind string

// The parts of a chart.
const (
	Hard RowKind = "hard"
	Soft RowKind = "soft"
	Pair RowKind = "pair"
)

// Row is a line of a chart.
type Row struct {
	Kind  RowKind
	Total int // of a pair, the value of one card: 1 for aces
}

// RowOf places a hand of two or more cards. Pairs have rows of their own only if the rules allow splitting.
func RowOf(rules blackjack.Rules, cards blackjack.Hand) Row {
	if cards.IsPair() && rules.MaxHands > 1 {
		return Row{Pair, cards[0].Value()}
	}
	total, soft := cards.Total()
	if soft {
		return Row{Soft, total}
	}
	return Row{Hard, total}
}

// place is a Row as an index: a hard total as itself, then the soft totals, then the pairs.
type place int

const (
	softPlaces place = 21
	pairPlaces place = 2 * softPlaces
	places           = pairPlaces + values
)

// place reports false for a row that leaves no choice, or that no hand makes.
func (r Row) place() (place, bool) {
	switch r.Kind {
	case Hard:
		return place(r.Total), r.Total >= 4 && r.Total < 21
	case Soft:
		return softPlaces + place(r.Total), r.Total >= 12 && r.Total < 21
	case Pair:
		return pairPlaces + place(r.Total-1), r.Total >= 1 && r.Total <= values
	}
	return 0, false
}

// totalPlace is the row of a hand below 21, were it no pair.
func (h hand) totalPlace() place {
	if h.soft() {
		return softPlaces + place(h.total())
	}
	return place(h.hard)
}

// byTotal is the row that a pair is played by when it is not split.
func (p place) byTotal() place {
	if p < pairPlaces {
		return p
	}
	return handOf(kind(p-pairPlaces), kind(p-pairPlaces)).totalPlace()
}

// column is a chart's cells against one up card.
type column [places]Cell

// play is the first choice that is allowed, or Stand.
func (c *column) play(at place, allowed []blackjack.Action) blackjack.Action {
	for _, cell := range []Cell{c[at], c[at.byTotal()]} {
		for _, action := range cell.Choices() {
			if slices.Contains(allowed, action) {
				return action
			}
		}
	}
	return blackjack.Stand
}
