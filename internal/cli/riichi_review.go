package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// reviewReport is a game as replay sums it up, and its review.
type reviewReport struct {
	app.ReplayAnswer
	app.Review
	Saved string `json:"saved,omitempty"` // the stored game's id
}

func (c *console) reviewCommand() *cobra.Command {
	const mostShown = 10_000
	cmd := &cobra.Command{
		Use: "review FILE", Short: c.Say("review.command"), Args: needsRecord,
		Example: "parlor riichi review game.mjlog\nparlor riichi review game.mjlog --seat 2 --top 20\nparlor riichi review game.mjson --json --options\n" +
			"parlor riichi review game.mjlog --seat 2 --save",
	}
	seat := cmd.Flags().String("seat", "", c.Say("review.flag.seat"))
	top := cmd.Flags().String("top", "10", c.Say("review.flag.top"))
	options := cmd.Flags().Bool("options", false, c.Say("review.flag.options"))
	save := cmd.Flags().Bool("save", false, c.Say("riichi-review.flag.save"))
	counted := cmd.Flags().Bool("counted", false, c.Say("riichi-review.flag.counted"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		reviewer := app.Reviewer{Seat: riichi.Nobody, Options: *options}
		shown, err := typed.Int("--top", *top, 0, mostShown)
		if err == nil && cmd.Flags().Changed("seat") {
			reviewer.Seat, err = typed.Int("--seat", *seat, 0, riichi.Seats-1)
		}
		switch {
		case err != nil:
			return err
		case *counted && !*save:
			return message.Refuse("refusals/riichi-review.counted_unsaved")
		case !*save:
			return c.reviewEach(cmd.Context(), args, reviewer, shown, nil)
		case reviewer.Seat == riichi.Nobody:
			return message.Refuse("refusals/riichi-review.no_seat")
		}
		return c.withProfile(cmd, func(profile store.Profile) error {
			return c.reviewEach(cmd.Context(), args, reviewer, shown, &recordSaver{profile, reviewer.Seat, *counted})
		})
	}
	return cmd
}

// reviewEach prints so many of each game's costliest moves. With a saver, it stores the games that the referee agrees with.
func (c *console) reviewEach(ctx context.Context, args []string, reviewer app.Reviewer, shown int, saver *recordSaver) error {
	return c.replayEach(args, func(game recordedGame, replay *record.Replay) error {
		review, err := c.review(ctx, reviewer, replay)
		report := reviewReport{ReplayAnswer: app.AnswerReplay(game.file, game.number, game.Game, replay), Review: review}
		if err == nil && saver != nil && report.OK {
			report.Saved, err = saver.save(ctx, game.Game, replay)
		}
		if errors.Is(err, context.Canceled) {
			c.note(c.Say("review.stopped"))
			return exitFault
		} else if err != nil {
			return err
		}
		if !report.OK {
			report.Error = c.Render(app.ExplainDisagreement(replay.Disagreement))
		}
		for i := range review.Decisions {
			review.Decisions[i].Text = c.Render(review.Decisions[i].Reason)
		}
		if saver != nil && !report.OK {
			c.note(game.label() + ": " + c.Say("riichi-review.not_saved"))
		}
		if c.json {
			return c.object(report)
		}
		c.printReview(game.label(), report, shown)
		if report.Saved != "" {
			c.line(c.Say("riichi-review.saved", "path", "/riichi/review?game="+report.Saved))
			if !saver.counted {
				c.line(c.Paint(ink.Faint, c.Say("riichi-review.saved_uncounted")))
			}
		}
		return nil
	})
}

// review grades one game until Ctrl-C, with progress on standard error if that is a terminal.
func (c *console) review(ctx context.Context, reviewer app.Reviewer, replay *record.Replay) (app.Review, error) {
	_ = c.out.Flush() // Main reports a failed write.
	ctx, stop := untilStopped(ctx)
	defer stop()
	var shown time.Time
	reviewer.Progress = func(done, total int) {
		if time.Since(shown) >= statusInterval {
			shown = time.Now()
			c.status(c.Say("review.progress", "done", done, "total", total))
		}
	}
	defer c.status("")
	return reviewer.Review(ctx, replay)
}
