package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// reviewReport is a game as replay sums it up, and its review.
type reviewReport struct {
	app.ReplayAnswer
	app.Review
}

func (c *console) reviewCommand() *cobra.Command {
	const mostShown = 10_000
	cmd := &cobra.Command{
		Use: "review FILE", Short: c.Say("review.command"), Args: needsRecord,
		Example: "parlor riichi review game.mjlog\nparlor riichi review game.mjlog --seat 2 --top 20\nparlor riichi review game.mjson --json --options",
	}
	seat := cmd.Flags().String("seat", "", c.Say("review.flag.seat"))
	top := cmd.Flags().String("top", "10", c.Say("review.flag.top"))
	options := cmd.Flags().Bool("options", false, c.Say("review.flag.options"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		reviewer := app.Reviewer{Seat: riichi.Nobody, Options: *options}
		shown, err := typed.Int("--top", *top, 0, mostShown)
		if err == nil && cmd.Flags().Changed("seat") {
			reviewer.Seat, err = typed.Int("--seat", *seat, 0, riichi.Seats-1)
		}
		if err != nil {
			return err
		}
		return c.replayEach(args, func(game recordedGame, replay *record.Replay) error {
			review, err := c.review(cmd.Context(), reviewer, replay)
			if err != nil {
				c.note(c.Say("review.stopped"))
				return exitCode(exitFault)
			}
			report := reviewReport{app.AnswerReplay(game.file, game.number, game.Game, replay), review}
			if !report.OK {
				report.Error = c.Render(app.ExplainDisagreement(replay.Disagreement))
			}
			for i := range review.Decisions {
				review.Decisions[i].Text = c.Render(review.Decisions[i].Reason)
			}
			if c.json {
				return c.object(report)
			}
			c.printReview(game.label(), report, shown)
			return nil
		})
	}
	return cmd
}

// review grades one game until Ctrl-C, with progress on standard error if that is a terminal.
func (c *console) review(ctx context.Context, reviewer app.Reviewer, replay *record.Replay) (app.Review, error) {
	const eraseLine = "\r\x1b[K"
	_ = c.out.Flush() // Main reports a failed write.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		var shown time.Time
		reviewer.Progress = func(done, total int) {
			if time.Since(shown) > 100*time.Millisecond {
				shown = time.Now()
				fmt.Fprint(c.errors, eraseLine, c.Say("review.progress", "done", done, "total", total))
			}
		}
		defer fmt.Fprint(c.errors, eraseLine)
	}
	return reviewer.Review(ctx, replay)
}
