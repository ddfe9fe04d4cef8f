package ink

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/typed"
)

// blackjackDrill draws a question's scene, all but the cards that blackjackDrillFlashes shows.
func (p Pen) blackjackDrill(question drill.Question) []string {
	scene, _ := question.Scene.(blackjackdrill.Scene)
	var lines []string
	if scene.Instead != nil {
		lines = append(lines, p.Paint(Yellow, p.Render(*scene.Instead)))
	}
	switch {
	case scene.Hand != nil:
		lines = append(lines, p.Paint(Faint, p.drillRules(scene.Rules)))
		lines = append(lines, p.drillHand(scene.Hand)...)
	case scene.Run != nil:
		tags := make([]string, len(scene.Run.Tags))
		for i, alike := range scene.Run.Tags {
			tags[i] = p.Number(alike.Tag, "+") + ": " + typed.Cards(alike.Cards.String())
		}
		lines = append(lines, p.Paint(Faint, p.Render(scene.Run.System)+"   "+strings.Join(tags, "   ")))
	case scene.Tray != nil:
		lines = append(lines, p.drillTray(scene.Tray)...)
	}
	return lines
}

// drillRules states the rules that the moves on offer do not give away.
func (p Pen) drillRules(rules map[string]string) string {
	parts := []string{p.Say("felt.infinite_deck"), p.Say("felt.soft17." + rules["soft17"])}
	if decks, err := strconv.Atoi(rules["decks"]); err == nil {
		parts[0] = p.Say("felt.decks", "n", decks)
	}
	return strings.Join(parts, " · ")
}

func (p Pen) drillHand(hand *blackjackdrill.HandScene) []string {
	total := p.Render(blackjackcoach.Describe(hand.Cards))
	if hand.Natural {
		total = p.Say("blackjack.result.blackjack")
	}
	lines := Columns("ll", [][]string{
		{p.Say("blackjack." + string(hand.Against)), p.Cards(hand.Up)},
		{p.Say("blackjack.you"), p.Cards(hand.Cards...) + " (" + total + ")"},
	})
	for _, note := range hand.Notes {
		lines = append(lines, p.Render(note))
	}
	if count := hand.Count; count != nil {
		lines = append(lines, p.Render(count.Name)+" "+p.Paint(Bold, p.Number(float64(count.Value), "+"))+" ("+p.Render(count.System)+")")
	}
	if hand.Unseen != nil {
		cards, left := []string{""}, []string{p.Say("blackjack-drill.unseen")}
		for _, unseen := range hand.Unseen {
			cards, left = append(cards, p.Paint(Faint, p.Cards(unseen.Card))), append(left, strconv.Itoa(unseen.Left))
		}
		lines = append(lines, Columns("l"+strings.Repeat("r", len(hand.Unseen)), [][]string{cards, left})...)
	}
	return lines
}

// drillTray lays the tray on its side, over a scale that ends at the whole shoe.
func (p Pen) drillTray(tray *blackjackdrill.TrayScene) []string {
	const width = 72
	filled := int(math.Round(tray.Full * width))
	scale := []rune("0" + strings.Repeat(" ", width-1))
	for deck := 1; tray.Marks && float64(deck) < tray.Decks; deck++ {
		scale[int(math.Round(float64(deck)/tray.Decks*width))] = rune('0' + deck)
	}
	return []string{
		p.Say("count.running") + " " + p.Paint(Bold, p.Number(tray.Running, "+")) + " (" + p.Render(tray.System) + ")",
		p.Say("blackjack-drill.tray.caption", "decks", p.Say("felt.decks", "n", wholeIfSo(tray.Decks))),
		"[" + strings.Repeat("█", filled) + p.Paint(Faint, strings.Repeat("·", width-filled)) + "]",
		p.Paint(Faint, string(scale)+p.Number(tray.Decks, "")),
		p.Paint(Faint, p.Render(tray.Rule)),
	}
}

// wholeIfSo lets a whole number choose its plural form.
func wholeIfSo(x float64) any {
	if x == math.Trunc(x) {
		return int(x)
	}
	return x
}

// blackjackDrillFlashes gives a running count's cards, a line for each flash, and how long each stays. Other questions have none.
func (p Pen) blackjackDrillFlashes(question drill.Question) (frames []string, pause time.Duration) {
	scene, _ := question.Scene.(blackjackdrill.Scene)
	if scene.Run == nil {
		return nil, 0
	}
	flashes := scene.Run.Flashes
	for i, cards := range flashes {
		// The bar tells a flash from a like one before it, with no number to disturb the count.
		const width = 20
		done := (i + 1) * width / len(flashes)
		frames = append(frames, p.Paint(Faint, strings.Repeat("━", done)+strings.Repeat("·", width-done))+strings.Repeat(" ", 2+i%2)+p.Cards(cards...))
	}
	return frames, time.Duration(scene.Run.Pause) * time.Millisecond
}

// blackjackDrillDetails gives each option's value, or the count card by card. A tray's reasons leave nothing to add.
func (p Pen) blackjackDrillDetails(verdict drill.Verdict) (lines []string) {
	details, _ := verdict.Details.(blackjackdrill.Details)
	if details.Hand != nil {
		rows := [][]string{{"", p.Paint(Faint, p.Say("command.column.value")), ""}}
		for _, option := range details.Hand.Advice.Options {
			rows = append(rows, []string{p.Move(option.Action), p.Number(option.Value, "+.4"), p.Grade(option.Grade)})
		}
		return Columns("lrl", rows)
	}
	if details.Run == nil {
		return nil
	}
	const perRow = 10
	var rows [][]string
	for steps := range slices.Chunk(details.Run.Steps, perRow) {
		var cards, counts []string
		for _, step := range steps {
			cards, counts = append(cards, p.Cards(step.Card)), append(counts, p.Paint(Fortune(step.Tag), p.Number(step.Running, "+")))
		}
		rows = append(rows, cards, counts)
	}
	return Columns(strings.Repeat("r", perRow), rows)
}
