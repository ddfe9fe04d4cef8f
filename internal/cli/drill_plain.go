package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
)

// drillDialogue is a sitting of drills line by line, for a person or with --json for a program.
type drillDialogue struct {
	dialogue
	pen     ink.Drill
	sitting *practice.Sitting
}

// askAll starts from the question that the sitting has. The end of the input gives io.EOF.
func (d *drillDialogue) askAll(ctx context.Context) (err error) {
	if !d.json {
		d.line(d.Paint(ink.Bold, d.Render(d.sitting.Turn.Title)))
		welcome := "drill-prompt.welcome"
		if d.sitting.Turn.Ticket.Card != "" {
			welcome = "drill-prompt.welcome_cards"
		}
		d.line(d.Paint(ink.Faint, d.Say(welcome)))
	}
	for more := true; more && err == nil; {
		if err = d.show(ctx); err == nil {
			err = d.hear(ctx)
		}
		if err == nil {
			more, err = d.sitting.Advance(ctx)
		}
	}
	return err
}

type drillQuestionLine struct {
	Type string `json:"type"`
	drill.Question
	Text   string           `json:"text"`
	Card   string           `json:"card,omitempty"`
	Origin *practice.Origin `json:"origin,omitempty"`
}

func (d *drillDialogue) show(ctx context.Context) error {
	turn := d.sitting.Turn
	question := *turn.Question
	if d.json {
		return d.object(drillQuestionLine{"question", question, d.Render(question.Prompt), turn.Ticket.Card, turn.Origin})
	}
	d.line()
	d.line(d.Paint(ink.Bold, d.pen.Standing(d.sitting, d.sitting.Score.Asked+1)))
	for _, line := range d.pen.Scene(question) {
		d.line(line)
	}
	if err := d.flash(ctx, question); err != nil {
		return err
	}
	d.line(d.Render(question.Prompt))
	return nil
}

// flash shows a count's cards in turn on one line, once the person is ready. Where a line cannot be rewritten it lists them.
func (d *drillDialogue) flash(ctx context.Context, question drill.Question) error {
	frames, pause := d.pen.Flashes(question)
	if len(frames) == 0 {
		return nil
	}
	if d.columns == 0 || !d.lines.interactive || os.Getenv("TERM") == "dumb" {
		for _, frame := range frames {
			d.line(frame)
		}
		return nil
	}
	d.ask(d.Say("drill-prompt.ready"))
	if _, err := d.readWord(); err != nil {
		return err
	}
	defer fmt.Fprint(d.out, eraseLine)
	for _, frame := range frames {
		fmt.Fprint(d.out, eraseLine, frame)
		if err := d.out.Flush(); err != nil {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// hear reads lines until one is an answer, or drops the card.
func (d *drillDialogue) hear(ctx context.Context) error {
	question := *d.sitting.Turn.Question
	var hints []string
	if format := d.pen.Format(question); format != "" {
		hints = append(hints, format)
	}
	for _, choice := range question.Choices {
		hints = append(hints, d.Render(choice.Label)+" ["+d.Paint(ink.Bold, strings.ToLower(cmp.Or(choice.Key, choice.Value)))+"]")
	}
	for began := time.Now(); ; {
		if !d.json {
			d.ask(strings.Join(hints, d.Say("app.list_separator")))
		}
		text, err := d.readTimed(began)
		took := time.Since(began)
		switch {
		case err != nil:
			return err
		case text == "" && !d.sitting.Late(took):
			continue
		case text == "drop" && d.sitting.Turn.Ticket.Card != "":
			return d.drop(ctx)
		case text == "?":
			text = ""
		}
		if i := slices.IndexFunc(question.Choices, func(c drill.Choice) bool { return strings.EqualFold(text, d.Render(c.Label)) }); i >= 0 {
			text = question.Choices[i].Value
		}
		// An answer that was given is stored though Ctrl-C follows it.
		marked, err := d.sitting.Answer(context.WithoutCancel(ctx), text, took)
		if err == nil {
			return d.explain(marked, d.sitting.Late(took))
		}
		if message.AsRefusal(err) == nil {
			return err
		}
		d.warn(err)
	}
}

// readTimed reads an answer, and tells a person who is still at the prompt when the time runs out.
// The verdict waits for their line, so that what they were typing does not answer the next question.
func (d *drillDialogue) readTimed(began time.Time) (string, error) {
	if d.sitting.Limit > 0 && d.lines.interactive && !d.json {
		notice := "\n" + d.Say("drill-prompt.time_up") + " "
		alarm := time.AfterFunc(d.sitting.Limit-time.Since(began), func() { fmt.Fprint(d.errors, notice) })
		defer alarm.Stop()
	}
	return d.readWord()
}

func (d *drillDialogue) drop(ctx context.Context) error {
	if _, err := d.sitting.Drop(ctx); err != nil {
		return err
	}
	if d.json {
		return d.object(drillDroppedLine{"dropped", d.sitting.Turn.Ticket.Card})
	}
	d.line(d.Say("drill.dropped"))
	return nil
}

type drillDroppedLine struct {
	Type string `json:"type"`
	Card string `json:"card"`
}

type drillVerdictLine struct {
	Type string `json:"type"`
	drill.Verdict
	Late    bool             `json:"late"`
	Returns *practice.Return `json:"returns,omitempty"`
	Text    []string         `json:"text"`
}

func (d *drillDialogue) explain(marked practice.Marked, late bool) error {
	if d.json {
		return d.object(drillVerdictLine{"verdict", marked.Verdict, late, marked.Returns, d.pen.Explanation(marked)})
	}
	d.line(d.pen.Headline(*d.sitting.Turn.Question, marked.Verdict, late))
	for _, line := range slices.Concat(d.pen.Details(marked.Verdict), d.pen.Explanation(marked)) {
		d.line(line)
	}
	return nil
}

type drillSummaryLine struct {
	Type string `json:"type"`
	practice.Score
}

// sumUp gives the score and, where the cards ran out, says when there will be more.
func (d *drillDialogue) sumUp() error {
	score, turn := d.sitting.Score, d.sitting.Turn
	if d.json {
		return d.object(drillSummaryLine{"summary", score})
	}
	if score.Asked > 0 {
		d.line()
		d.line(d.Paint(ink.Bold, d.Say("drill.result", "right", score.Right, "asked", score.Asked)), "·",
			d.Say("drill-prompt.summary", "streak", score.BestStreak, "seconds", float64(score.Millis)/float64(1000*score.Asked)))
	}
	if turn.Question == nil {
		if d.line(d.pen.Deck(turn.Deck)); turn.Deck.Cards == 0 {
			d.line(d.Say("drill.how_cards"))
		}
	}
	return nil
}
