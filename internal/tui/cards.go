package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/typed"
)

// The size of a card, and the least of one that shows its rank and suit.
const cardWidth, cardHeight, cardEdge = 7, 5, 3

func framed(p ink.Pen, style lipgloss.Style, rows ...string) []string {
	lines := []string{p.Paint(style, "╭─────╮")}
	for _, row := range rows {
		lines = append(lines, p.Paint(style, "│")+row+p.Paint(style, "│"))
	}
	return append(lines, p.Paint(style, "╰─────╯"))
}

func cardFace(p ink.Pen, card blackjack.Card, border lipgloss.Style) []string {
	name := card.String()
	rank, suit := typed.Cards(name[:1]), typed.Cards(name[1:])
	paint := func(row string) string { return p.Paint(ink.CardStyle(card).Bold(true), pad(row, cardWidth-2)) }
	return framed(p, border, paint(rank), paint(suit), paint(spaces(4-len(rank))+rank+suit))
}

func cardBack(p ink.Pen, colour lipgloss.Style, pattern string) []string {
	row := p.Paint(colour, strings.Repeat(pattern, cardWidth-2))
	return framed(p, colour, row, row, row)
}

// fan lays cards side by side, or overlaps them to fit. It returns nil if even their edges do not.
func fan(cards [][]string, width int) []string {
	lines := make([]string, cardHeight)
	step := min(cardWidth+1, (width-cardWidth)/max(1, len(cards)-1))
	if step < cardEdge && len(cards) > 1 {
		return nil
	}
	for i, card := range cards {
		for row := range lines {
			lines[row] = pad(ansi.Truncate(lines[row], i*step, ""), i*step) + card[row]
		}
	}
	return lines
}
