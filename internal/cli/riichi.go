package cli

import (
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
)

func (c *console) riichiCommand() *cobra.Command {
	return c.group("riichi",
		c.analysisCommand(job(c, "riichi", "shanten", printShanten), "riichi.command.shanten", "parlor riichi shanten 123456m229p1789s3z"),
		c.analysisCommand(job(c, "riichi", "discard", printDiscard), "riichi.command.discard", "parlor riichi discard 123456m229p1789s3z --seen 8p"),
	)
}

func printShanten(s *screen, a app.ShantenAnswer) { s.line(a.Hand, s.number(float64(a.Shanten), "")) }

func printDiscard(s *screen, a app.DiscardAnswer) { s.line(a.Hand, s.render(a.Reason)) }
