package cli

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/typed"
)

func (s *screen) card(card blackjack.Card) string {
	text := typed.Cards(card.String())
	if card.Suit() == blackjack.Hearts || card.Suit() == blackjack.Diamonds {
		return s.paint(red, text)
	}
	return text
}

func (s *screen) cards(cards blackjack.Hand) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = s.card(card)
	}
	return strings.Join(names, " ")
}

// hand writes cards with their total: "A♠ 7♥ (soft 18)".
func (s *screen) hand(cards blackjack.Hand) string {
	return s.cards(cards) + " (" + s.render(blackjackcoach.Describe(cards)) + ")"
}

func (s *screen) action(action blackjack.Action) string {
	return s.say("blackjack.action." + string(action))
}

func (s *screen) grade(grade coach.Grade) string {
	styles := map[coach.Grade]lipgloss.Style{
		coach.Best: green, coach.Fine: green, coach.Inaccuracy: yellow, coach.Mistake: red, coach.Blunder: red,
	}
	return s.paint(styles[grade], s.say("coach.grade."+string(grade)))
}

// advice prints each option, the best play with its reason, and the dealer's odds.
func (s *screen) advice(a blackjackcoach.Advice) {
	rows := [][]string{{"", s.paint(faint, s.say("command.column.value")), s.paint(faint, s.say("command.column.cost"))}}
	for _, option := range a.Options {
		cost := ""
		if option.Cost > 0 {
			cost = s.number(option.Cost, ".4")
		}
		rows = append(rows, []string{s.action(option.Action), s.number(option.Value, "+.4"), cost, s.grade(option.Grade)})
	}
	s.table("lrrl", rows)
	s.line(s.say("command.best_play", "action", s.paint(bold, s.action(a.Best)), "reason", a.Reason))
	if a.BeforePeek {
		s.line(s.say("command.before_peek"))
	}
	var odds []string
	for _, result := range a.Dealer {
		name := result.Result
		if name[0] > '9' {
			name = s.say("blackjack.result." + name)
		}
		odds = append(odds, name+": "+s.number(result.Chance, "%0"))
	}
	s.line(s.paint(faint, s.say("command.odds."+string(a.Against), "odds", odds)))
}

// verdict prints the grade of a move and, unless it was the best, its cost and the reason.
func (s *screen) verdict(a blackjackcoach.Advice, played blackjack.Action) {
	option, _ := a.Option(played)
	if option.Grade == coach.Best {
		s.line(s.say("prompt.verdict_best", "grade", s.grade(option.Grade), "reason", option.Reason))
		return
	}
	s.line(s.say("prompt.verdict", "grade", s.grade(option.Grade), "best", s.paint(bold, s.action(a.Best)), "reason", option.Reason),
		s.say("coach.cost", "action", s.action(played), "cost", option.Cost))
}
