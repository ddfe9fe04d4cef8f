package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
)

func (c *console) blackjackCommand() *cobra.Command {
	advise, edge := job(c, "blackjack", "advise", printAdvise), job(c, "blackjack", "edge", printEdge)
	advise.prepare, edge.prepare = new(ruleFiles).expand, new(ruleFiles).expand
	return c.group("blackjack",
		c.playCommand(),
		c.analysisCommand(advise, "command.about.advise", "parlor blackjack advise T,6 --up T\nparlor blackjack advise A,7 --up 2 --rules downtown"),
		c.analysisCommand(edge, "command.about.edge", "parlor blackjack edge --decks 2 --soft17 hit\nparlor blackjack edge --removed 5,5,6"),
		c.judgeCommand(),
	)
}

func (c *console) judgeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "judge HAND HAND...", Short: c.say("command.about.judge"), Example: "parlor blackjack judge A,A,9 K,Q"}
	fields := app.BlackjackRuleFields()
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, hands []string) error {
		query := readFlags(cmd, fields)
		if err := new(ruleFiles).expand(query); err != nil {
			return err
		}
		answer, err := app.Judge(query, hands)
		if err != nil {
			return err
		}
		if c.json {
			return c.object(answer)
		}
		printJudge(c.screen, answer)
		return nil
	}
	return cmd
}

func printAdvise(s *screen, a app.AdviseAnswer) {
	s.line(s.say("command.against", "hand", s.hand(a.Cards), "up", s.card(a.Up)))
	s.advice(a.Advice)
	if a.Insurance != nil {
		s.line(s.say("command.insurance_value", "value", *a.Insurance))
	}
}

func printEdge(s *screen, a app.EdgeAnswer) {
	if a.EV > 0 {
		s.line(s.say("command.player_edge", "edge", a.EV, "ev", a.EV))
	} else {
		s.line(s.say("command.house_edge", "edge", -a.EV, "ev", a.EV))
	}
}

func printJudge(s *screen, a app.JudgeAnswer) {
	var rows [][]string
	for i, total := range a.Totals {
		verdict := ""
		switch {
		case total > 21:
			verdict = s.paint(red, s.say("blackjack.result.bust"))
		case slices.Contains(a.Winners, i) && len(a.Winners) > 1:
			verdict = s.paint(yellow, s.say("command.judge_draw"))
		case slices.Contains(a.Winners, i):
			verdict = s.paint(green, s.say("command.judge_wins"))
		}
		rows = append(rows, []string{s.cards(a.Hands[i]), strconv.Itoa(total), verdict})
	}
	s.table("lrl", rows)
	if len(a.Winners) == 0 {
		s.line(s.say("command.judge_all_bust"))
	}
}
