package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/tui"
	"github.com/parlor/parlor/internal/typed"
)

const (
	// usualQuestions is the length of a sitting that would otherwise never end.
	usualQuestions = 10
	// gradingWait is how long the latest rounds may take to grade before a sitting starts without them.
	gradingWait = 5 * time.Second
)

func (c *console) drillCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "drill [blackjack|riichi] [DRILL]", Short: c.Say("drill-prompt.about"), Args: cobra.ArbitraryArgs,
		Example: "parlor drill\nparlor drill riichi mistakes\nparlor drill basic-strategy --rules downtown --timer 5\n" +
			"parlor drill running-count --speed 120\nparlor drill blackjack --topic soft-hands",
	}
	cmd.ValidArgsFunction = completeDrill
	flags := cmd.Flags()
	topic := flags.String("topic", "", c.Say("drill-prompt.flag.topic"))
	suggest(flags, "topic", drillTopics()...)
	questions := flags.String("questions", "", c.Say("drill-prompt.flag.questions", "usual", usualQuestions))
	timer := flags.String("timer", "0", c.Say("drill-prompt.flag.timer"))
	seed := flags.String("seed", "", c.Say("drill-prompt.flag.seed"))
	plain := flags.Bool("plain", false, c.Say("command.flag.plain"))
	fields := append(drillOptionFields(), app.BlackjackRuleFields()...)
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options := readFlags(cmd, fields)
		offers, offersErr := drillOffers(args, *topic, options)
		length, lengthErr := typed.Int("--questions", cmp.Or(*questions, strconv.Itoa(usualQuestions)), 0, math.MaxInt32)
		seconds, timerErr := typed.Int("--timer", *timer, 0, 3600)
		number, seedErr := typed.Int("--seed", cmp.Or(*seed, "0"), 0, math.MaxInt)
		if err := cmp.Or(offersErr, lengthErr, timerErr, seedErr, new(ruleFiles).expand(options), expandCountFiles(options)); err != nil {
			return err
		}
		if err := app.CheckBlackjackRules(options); err != nil {
			return err
		}
		s := &practice.Sitting{Request: practice.Request{Topic: *topic, Options: options}, Length: length, Limit: time.Duration(seconds) * time.Second}
		if *seed != "" {
			s.Request.Seed = new(uint64(number))
		}
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		return c.withProfile(cmd, func(profile store.Profile) error {
			defer c.gradeFirst(ctx, profile).Stop()
			d := &drillDialogue{dialogue: dialogue{c, newLineReader(c.flushing(untilDone(ctx, os.Stdin)))}, sitting: s}
			offer, err := d.choose(ctx, profile, offers)
			if err == nil && offer.takes("rules") {
				s.Request.Options, err = withSavedRules(ctx, profile, options)
			}
			if err == nil {
				if s.Request.Drill = offer.Name; offer.Name == drill.Mistakes && *questions == "" {
					s.Length = 0
				}
				err = d.sit(ctx, profile, offer.kind, c.fullScreen(*plain))
			}
			if errors.Is(err, io.EOF) || errors.Is(err, context.Canceled) {
				return nil
			}
			return err
		})
	}
	return cmd
}

// withSavedRules lays the flags over the rules that the person played last in the browser, unless they name rules of their own.
func withSavedRules(ctx context.Context, profile store.Profile, flags app.Query) (app.Query, error) {
	if flags["rules"] != "" {
		return flags, nil
	}
	options, err := practice.SavedRules(ctx, profile)
	if err != nil {
		return nil, err
	}
	if app.CheckBlackjackRules(options) != nil { // Another version saved them.
		clear(options)
	}
	maps.Copy(options, flags)
	return options, nil
}

// gradeFirst gives the coach a while for the rounds that wait, and leaves it at work on the rest.
func (c *console) gradeFirst(ctx context.Context, profile store.Profile) *grading.Grader {
	ctx, cancel := context.WithTimeout(ctx, gradingWait)
	defer cancel()
	// The cards that there are can be practised whatever stopped it.
	_ = grading.CatchUpReporting(ctx, profile, func(done, total int) { c.status(c.Say("drill-prompt.grading", "done", done, "total", total)) })
	c.status("")
	return grading.Start(profile.Store())
}

// drillOptionFields has a field for each name that some drill gives an option.
func drillOptionFields() (fields []app.Field) {
	for _, kind := range practice.Kinds() {
		for _, d := range practice.Drills(kind) {
			for _, option := range d.Options {
				if slices.ContainsFunc(fields, func(f app.Field) bool { return f.Name == option.Name }) {
					continue
				}
				var values []string
				for _, choice := range option.Choices {
					values = append(values, choice.Value)
				}
				help := message.New("drill-prompt.flag.option", "label", option.Label, "values", values)
				fields = append(fields, app.Field{Name: option.Name, Help: help, Values: values, Toggle: slices.Contains(values, "true")})
			}
		}
	}
	return fields
}

// sit runs the sitting and sums it up, however it ends.
func (d *drillDialogue) sit(ctx context.Context, profile store.Profile, kind string, fullScreen bool) (err error) {
	d.pen = ink.Drill{Pen: d.Pen, Kind: kind}
	if d.sitting.Practice, err = practice.For(profile, kind); err != nil {
		return err
	}
	more, err := d.sitting.Advance(ctx)
	switch {
	case err != nil:
		return err
	case more && fullScreen:
		err = cmp.Or(d.out.Flush(), tui.Drill(ctx, d.pen, d.sitting))
	case more:
		err = d.askAll(ctx)
	}
	return cmp.Or(d.sumUp(), err)
}

// untilDone reads until ctx is done, and is then at its end.
func untilDone(ctx context.Context, r io.Reader) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		if ctx.Err() != nil {
			return 0, io.EOF
		}
		var text strings.Builder
		failed := make(chan error, 1)
		go func() {
			own := make([]byte, len(p)) // The read may outlast this call.
			n, err := r.Read(own)
			text.Write(own[:n])
			failed <- err
		}()
		select {
		case err := <-failed:
			return copy(p, text.String()), err
		case <-ctx.Done():
			return 0, io.EOF
		}
	})
}
