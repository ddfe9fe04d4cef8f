package cli

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
)

func (c *console) blackjackCommand() *cobra.Command {
	advise := job(c, "blackjack", "advise", printAdvise)
	advise.prepare = new(ruleFiles).expand
	return c.group("blackjack",
		c.blackjackPlayCommand(),
		c.analysisCommand(advise, "command.about.advise", "parlor blackjack advise T,6 --up T\nparlor blackjack advise A,7 --up 2 --rules downtown"),
		c.chartCommand(), c.edgeCommand(), c.costsCommand(), c.removalCommand(),
		c.countCommand(),
		c.indicesCommand(),
		c.simCommand(),
		c.judgeCommand(),
	)
}

func (c *console) judgeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "judge HAND HAND...", Short: c.Say("command.about.judge"), Example: "parlor blackjack judge A,A,9 K,Q"}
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
	s.line(s.Say("command.against", "hand", s.hand(a.Cards), "up", s.Cards(a.Up)))
	s.advice(a.Advice)
	if a.Insurance != nil {
		s.line(s.Say("command.insurance_value", "value", *a.Insurance))
	}
}

func printJudge(s *screen, a app.JudgeAnswer) {
	var rows [][]string
	for i, total := range a.Totals {
		verdict := ""
		switch {
		case total > 21:
			verdict = s.Paint(ink.Red, s.Say("blackjack.result.bust"))
		case slices.Contains(a.Winners, i) && len(a.Winners) > 1:
			verdict = s.Paint(ink.Yellow, s.Say("command.judge_draw"))
		case slices.Contains(a.Winners, i):
			verdict = s.Paint(ink.Green, s.Say("command.judge_wins"))
		}
		rows = append(rows, []string{s.Cards(a.Hands[i]...), strconv.Itoa(total), verdict})
	}
	s.table("lrl", rows)
	if len(a.Winners) == 0 {
		s.line(s.Say("command.judge_all_bust"))
	}
}
