package cli

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/message"
)

// matchReport is a result, and what it takes to play the match again.
type matchReport struct {
	match.Result
	Seed  uint64            `json:"seed"`
	Rules map[string]string `json:"rules"`
}

func (c *console) matchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "match PLAYER PLAYER PLAYER PLAYER", Short: c.Say("match.command.match"),
		Example: "parlor riichi match --games 600 --seed 1 efficient efficient passive passive\n" +
			`parlor riichi match --games 8 --save games --time "exec:python3 bot.py" efficient efficient efficient`,
	}
	fields := app.MatchFields()
	c.addFlags(cmd, fields[:1])
	cmd.ValidArgsFunction = cobra.FixedCompletions(bots.Names(), cobra.ShellCompDirectiveNoFileComp)
	folder := cmd.Flags().String("save", "", c.Say("match.field.save"))
	c.addFlags(cmd, fields[1:])
	cmd.RunE = func(cmd *cobra.Command, players []string) error {
		m, err := app.NewMatch(readFlags(cmd, fields), players)
		if err == nil && cmd.Flags().Changed("save") {
			m.Save, err = saveGamesIn(*folder, m)
		}
		if err != nil {
			return err
		}
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		c.followMatch(m)
		result, err := m.Play(ctx)
		c.status("")
		return cmp.Or(c.reportMatch(m, result), err, stoppedShort(m, result))
	}
	return cmd
}

func stoppedShort(m *match.Match, result match.Result) error {
	if result.Games < m.Games {
		return exitFault
	}
	return nil
}

// followMatch shows a match's progress.
func (c *console) followMatch(m *match.Match) {
	c.status(c.Say("match.progress", "done", 0, "games", m.Games))
	start := time.Now()
	shown := start
	m.Progress = func(done int) {
		if time.Since(shown) >= statusInterval {
			shown = time.Now()
			c.status(c.Say("match.progress_left", "done", done, "games", m.Games, "time", timeLeft(start, float64(done)/float64(m.Games))))
		}
	}
}

func (c *console) reportMatch(m *match.Match, result match.Result) (err error) {
	report := matchReport{result, m.Seed, m.Rules.Settings()}
	switch {
	case result.Games == 0:
	case c.json:
		err = c.object(report)
	default:
		printMatch(c.screen, report)
	}
	for _, player := range result.Players {
		if fault := player.Fault; fault != nil {
			c.note(c.Say("match.fault", "player", message.Excerpt(player.Name), "game", fault.Game, "cause", c.Language.Error(fault.Cause)))
		}
	}
	if result.Games < m.Games {
		c.note(c.Say("match.stopped", "done", result.Games, "games", m.Games))
	}
	return err
}
