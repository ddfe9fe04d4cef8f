package tui

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
)

const (
	// beat is how often a question's clock is read.
	beat = 100 * time.Millisecond
	// mostTyped is the longest answer that can be typed; it fits on a line.
	mostTyped = 60
)

// drilling is a sitting of drills.
type drilling struct {
	ink.Drill
	ctx     context.Context
	sitting *practice.Sitting

	flashes []string // still to show before the question, the first of them now
	flash   time.Duration
	took    time.Duration // so far; it stands still while the question is hidden
	typed   string
	marked  *practice.Marked
	notice  string
	scroll  int
}

// Drill asks a sitting's questions, from the one that it has, until there are no more or the person leaves.
func Drill(ctx context.Context, pen ink.Drill, sitting *practice.Sitting) error {
	return run(pen.Pen, newDrilling(ctx, pen, sitting))
}

func newDrilling(ctx context.Context, pen ink.Drill, sitting *practice.Sitting) *drilling {
	d := &drilling{Drill: pen, ctx: ctx, sitting: sitting}
	if d.flashes, d.flash = d.Flashes(d.question()); len(d.flashes) > 0 {
		d.flashes = append([]string{"…"}, d.flashes...) // A moment to get ready.
	}
	return d
}

func (d *drilling) question() drill.Question { return *d.sitting.Turn.Question }

func (d *drilling) pause() (time.Duration, bool) {
	if len(d.flashes) > 0 {
		return d.flash, true
	}
	return beat, d.marked == nil
}

func (d *drilling) step() error {
	if len(d.flashes) > 0 {
		d.flashes = d.flashes[1:]
	} else if d.took += beat; d.sitting.Late(d.took) {
		return d.answer("")
	}
	return nil
}

func (d *drilling) press(key string) error {
	d.notice = ""
	switch {
	case key == "q" && (d.typed == "" || d.marked != nil), key == "ctrl+d":
		return errQuit
	case key == "up" || key == "down":
		d.scroll += map[string]int{"up": -1, "down": 1}[key]
	case d.marked != nil:
		return d.pressAfter(key)
	case len(d.flashes) > 0:
	case key == "?":
		return d.answer("")
	case d.question().Input == drill.OneChoice:
		for i, choice := range d.question().Choices {
			if key == choiceKey(choice, i) {
				return d.answer(choice.Value)
			}
		}
	case key == "enter" && d.typed != "":
		return d.answer(d.typed)
	default:
		d.edit(key)
	}
	return nil
}

func choiceKey(choice drill.Choice, index int) string {
	if choice.Key == "" {
		return strconv.Itoa(index + 1)
	}
	return strings.ToLower(choice.Key)
}

func (d *drilling) edit(key string) {
	switch {
	case key == "esc" || key == "ctrl+u":
		d.typed = ""
	case key == "backspace" && d.typed != "":
		d.typed = d.typed[:len(d.typed)-1]
	case len(d.typed) == mostTyped:
	case key == "space" && d.typed != "":
		d.typed += " "
	case len(key) == 1:
		d.typed += key
	}
}

func (d *drilling) pressAfter(key string) error {
	switch key {
	case "enter", "space":
		more, err := d.sitting.Advance(d.ctx)
		if err != nil {
			return err
		}
		if !more {
			return errQuit
		}
		*d = *newDrilling(d.ctx, d.Drill, d.sitting)
	case "x":
		dropped, err := d.sitting.Drop(d.ctx)
		if dropped {
			d.marked.Returns, d.notice = nil, d.Say("drill.dropped")
		}
		return d.excuse(err)
	}
	return nil
}

func (d *drilling) answer(text string) error {
	marked, err := d.sitting.Answer(d.ctx, text, d.took)
	if err == nil {
		d.marked, d.scroll = &marked, 0
	} else if text == "" {
		return err // There is nothing to type again.
	}
	return d.excuse(err)
}

// excuse shows a refusal and goes on.
func (d *drilling) excuse(err error) error {
	if refusal := message.AsRefusal(err); refusal != nil {
		d.notice, err = d.Render(refusal.Message), nil
	}
	return err
}

func (d *drilling) help() [][]string {
	return [][]string{
		{"Enter", d.Say("drill-prompt.key.enter")},
		{"?", d.Say("drill.give_up")},
		{"X", d.Say("drill.drop")},
		{"↑ ↓", d.Say("drill-prompt.key.scroll")},
		{"Q", d.Say("drill.finish")},
	}
}

// trouble is left to the verdict, which says when its answer was not stored.
func (d *drilling) trouble() error { return nil }
