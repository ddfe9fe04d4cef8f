package cli

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/record"
)

func (c *console) replayCommand() *cobra.Command {
	return &cobra.Command{
		Use: "replay FILE...", Short: c.Say("record.command.replay"), Args: needsRecord,
		Example: "parlor riichi replay game.mjlog\nparlor riichi replay records/ --json",
		RunE:    func(_ *cobra.Command, args []string) error { return c.replay(args) },
	}
}

func (c *console) convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "convert FILE --to mjai|tenhou6", Short: c.Say("record.command.convert"), Args: needsRecord,
		Example: "parlor riichi convert game.mjlog --to mjai\nparlor riichi convert game.mjson --to tenhou6",
	}
	format := cmd.Flags().String("to", "", c.Say("record.flag.to"))
	suggest(cmd.Flags(), "to", string(record.Mjai), string(record.Tenhou6))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *format == "" {
			return message.Refuse("refusals/record.no_format")
		}
		write, err := app.RecordWriterFor(*format)
		if err != nil {
			return err
		}
		return c.replayEach(args, func(game recordedGame, replay *record.Replay) error {
			if replay.Disagreement != nil {
				return nil
			}
			if replay.Guessed > 0 {
				c.note(game.label() + ": " + c.Say("record.guessed", "wins", replay.Guessed))
			}
			return write(c.out, replay.Rules, game.Names, replay.Events)
		})
	}
	return cmd
}

func needsRecord(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return message.Refuse("refusals/record.no_file")
	}
	return nil
}

// replayEach replays every game that the arguments name. It reports bad files
// and disagreements as it goes, and returns the exit code of the worst.
func (c *console) replayEach(args []string, use func(recordedGame, *record.Replay) error) error {
	var worst exitCode
	for game, err := range c.recordedGames(args) {
		if err == nil {
			replay := game.Replay()
			if err = use(game, replay); replay.Disagreement != nil {
				c.note(game.label() + ": " + c.Render(app.ExplainDisagreement(replay.Disagreement)))
				worst = max(worst, exitFault)
			}
		}
		if message.AsRefusal(err) != nil {
			c.warn(err)
			worst = exitBadInput
		} else if err != nil {
			return err
		}
	}
	if worst == 0 {
		return nil
	}
	return worst
}

func (g recordedGame) label() string {
	if g.number > 1 {
		return message.Excerpt(g.file) + " #" + strconv.Itoa(g.number)
	}
	return message.Excerpt(g.file)
}

func (c *console) replay(args []string) error {
	games, hands, disagreeing := 0, 0, 0
	err := c.replayEach(args, func(game recordedGame, replay *record.Replay) error {
		answer := app.AnswerReplay(game.file, game.number, game.Game, replay)
		if games, hands = games+1, hands+answer.Rounds; !answer.OK {
			answer.Error = c.Render(app.ExplainDisagreement(replay.Disagreement))
			disagreeing++
		}
		if c.json {
			return c.object(answer)
		}
		c.printReplay(game.label(), answer)
		return nil
	})
	if games > 1 && !c.json {
		c.line()
		c.line(c.Say("record.totals", "games", games, "hands", hands, "disagreeing", disagreeing))
	}
	return err
}

// printReplay prints a game on one line. Lines are not held back, so the columns have set widths.
func (s *screen) printReplay(label string, a app.ReplayAnswer) {
	verdicts := []string{s.Say("record.verdict.agrees"), s.Say("record.verdict.unfinished"), s.Say("record.verdict.disagrees")}
	verdict, style := verdicts[0], ink.Green
	if !a.OK {
		verdict, style = verdicts[2], ink.Red
	} else if !a.Finished {
		verdict, style = verdicts[1], ink.Yellow
	}
	pad := func(text string, width int) string {
		return text + strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
	}
	widest := lipgloss.Width(strings.Join(verdicts, "\n"))
	parts := []string{s.Paint(style, pad(verdict, widest)), "", pad(s.Say("record.hands", "n", a.Rounds), 9)}
	for _, points := range a.Scores {
		parts = append(parts, fmt.Sprintf("%7s", s.Number(float64(points), ".0")))
	}
	s.line(append(parts, "", label)...)
	if a.Guessed > 0 {
		s.line(" ", s.Paint(ink.Faint, s.Say("record.guessed", "wins", a.Guessed)))
	}
}
