package tui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/ink"
)

// draw keeps the question or the verdict in view, under as much of the scene and its details as there is room for.
func (d *drilling) draw(width, height int) []string {
	inner := width - 4
	number, body := d.sitting.Score.Asked+1, d.Scene(d.question())
	var foot, keys []string
	switch {
	case d.marked != nil:
		number--
		if details := d.Details(d.marked.Verdict); len(details) > 0 {
			body = slices.Concat(body, []string{""}, details)
		}
		foot = append(foot, d.Headline(d.question(), d.marked.Verdict, d.sitting.Late(d.took)))
		foot = append(foot, paragraphs(d.Pen, ink.Plain, d.Explanation(*d.marked), inner)...)
		if keys = []string{"Enter", d.Say("drill.next")}; d.marked.Returns != nil {
			keys = append(keys, "X", d.Say("drill.drop"))
		}
	case len(d.flashes) > 0:
		body = append(body, "", d.flashes[0])
	default:
		foot, keys = d.asking(inner), []string{"?", d.Say("drill.give_up")}
	}
	if d.notice != "" {
		foot = append(foot, paragraphs(d.Pen, ink.Yellow, []string{d.notice}, inner)...)
	}
	foot = tall(foot, min(len(foot), height-8))
	var lines []string
	for _, line := range body {
		if widthOf(line) > inner {
			lines = append(lines, ink.Wrap(line, inner)...)
		} else {
			lines = append(lines, line)
		}
	}
	room := height - 3 - len(foot)
	if len(lines) > room {
		keys = append(keys, "↑↓", d.Say("drill-prompt.key.scroll"))
	} else if len(lines)+2 <= room {
		lines = slices.Concat([]string{""}, lines, []string{""})
	}
	d.scroll = max(0, min(d.scroll, len(lines)-room))
	shown := slices.Concat(
		[]string{rule(d.Pen, d.Paint(ink.Bold, d.Render(d.sitting.Turn.Title)), d.Standing(d.sitting, number), width)},
		indent(tall(lines[d.scroll:], min(len(lines), room)), 2),
	)
	if len(foot) > 0 {
		shown = slices.Concat(shown, []string{rule(d.Pen, "", d.timeLeft(), width)}, indent(foot, 2))
	}
	return append(tall(shown, height-1), keyBar(d.Pen, width, keys...))
}

func (d *drilling) asking(width int) []string {
	question := d.question()
	lines := paragraphs(d.Pen, ink.Bold, []string{d.Render(question.Prompt)}, width)
	var buttons []string
	for i, choice := range question.Choices {
		key := strings.ToUpper(choiceKey(choice, i))
		if question.Input != drill.OneChoice {
			key = choice.Value // to type
		}
		buttons = append(buttons, button(d.Pen, key, d.Render(choice.Label))+"   ")
	}
	if lines = append(lines, ink.Flow(buttons, width)...); question.Input == drill.OneChoice {
		return lines
	}
	lines = append(lines, paragraphs(d.Pen, ink.Faint, []string{d.Format(question)}, width)...)
	return append(lines, d.Paint(accent, "> ")+d.typed+d.Paint(accent, "▏"))
}

// timeLeft is a bar and the seconds, while a timed question waits.
func (d *drilling) timeLeft() string {
	const length = 20
	limit := d.sitting.Limit
	if limit == 0 || d.marked != nil {
		return ""
	}
	left, style := max(limit-d.took, 0), ink.Yellow
	if left < limit/4 {
		style = ink.Red
	}
	bar := strings.Repeat("█", int((length*left+limit-1)/limit))
	return d.Paint(style, pad(bar, length)+" "+strconv.Itoa(int((left+time.Second-1)/time.Second)))
}
