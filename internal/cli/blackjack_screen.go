package cli

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/ink"
)

// hand writes cards with their total: "A♠ 7♥ (soft 18)".
func (s *screen) hand(cards blackjack.Hand) string {
	return s.Cards(cards...) + " (" + s.Render(blackjackcoach.Describe(cards)) + ")"
}

// advice prints each option, the best play with its reason, and the dealer's odds.
func (s *screen) advice(a blackjackcoach.Advice) {
	rows := [][]string{{"", s.Paint(ink.Faint, s.Say("command.column.value")), s.Paint(ink.Faint, s.Say("command.column.cost"))}}
	for _, option := range a.Options {
		cost := ""
		if option.Cost > 0 {
			cost = s.Number(option.Cost, ".4")
		}
		rows = append(rows, []string{s.Move(option.Action), s.Number(option.Value, "+.4"), cost, s.Grade(option.Grade)})
	}
	s.table("lrrl", rows)
	s.line(s.Say("command.best_play", "action", s.Paint(ink.Bold, s.Move(a.Best)), "reason", a.Reason))
	if a.BeforePeek {
		s.line(s.Say("command.before_peek"))
	}
	s.line(s.Paint(ink.Faint, s.DealerOdds(a)))
}

// verdict prints the grade of a move and, unless it was the best, its cost and the reason.
func (s *screen) verdict(a blackjackcoach.Advice, played blackjack.Action) {
	option, _ := a.Option(played)
	if option.Grade == coach.Best {
		s.line(s.Say("prompt.verdict_best", "grade", s.Grade(option.Grade), "reason", option.Reason))
		return
	}
	s.line(s.Say("prompt.verdict", "grade", s.Grade(option.Grade), "best", s.Paint(ink.Bold, s.Move(a.Best)), "reason", option.Reason),
		s.Say("coach.cost", "action", s.Move(played), "cost", option.Cost))
}
