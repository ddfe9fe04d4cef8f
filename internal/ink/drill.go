package ink

import (
	"time"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill"
)

// Drill writes the questions and verdicts of one kind of game.
type Drill struct {
	Pen
	Kind string
}

// Scene draws a question, all but its Flashes.
func (d Drill) Scene(question drill.Question) []string {
	if d.Kind == "riichi" {
		return d.riichiDrill(question)
	}
	return d.blackjackDrill(question)
}

// Flashes are lines to show one at a time before a question is asked, each for the pause.
func (d Drill) Flashes(question drill.Question) (frames []string, pause time.Duration) {
	if d.Kind == "riichi" {
		return nil, 0
	}
	return d.blackjackDrillFlashes(question)
}

// Details draws what a verdict has beyond its reasons.
func (d Drill) Details(verdict drill.Verdict) []string {
	if d.Kind == "riichi" {
		return d.riichiDrillDetails(verdict)
	}
	return d.blackjackDrillDetails(verdict)
}

// Format says how to type an answer, or "" where the choices do.
func (d Drill) Format(question drill.Question) string {
	if question.Input == drill.OneChoice {
		return ""
	}
	return d.Say("drill-prompt.format." + string(question.Input))
}

// Headline says whether an answer was right, and repeats it.
func (d Drill) Headline(question drill.Question, verdict drill.Verdict, late bool) string {
	given := verdict.Given
	for _, choice := range question.Choices {
		if choice.Value == given {
			given = d.Render(choice.Label)
		}
	}
	switch {
	case verdict.Correct:
		return d.Paint(Green.Bold(true), "✓ "+d.Say("drill.right")) + " " + given
	case late:
		return d.Paint(Red.Bold(true), "✗ "+d.Say("drill.late"))
	case given == "":
		return d.Paint(Yellow.Bold(true), d.Say("drill.gave_up"))
	}
	return d.Paint(Red.Bold(true), "✗ "+d.Say("drill.wrong")) + " " + d.Say("drill-prompt.given", "answer", given)
}

// Explanation is a verdict's reasons, when its card returns, and any trouble with storing it.
func (d Drill) Explanation(marked practice.Marked) (texts []string) {
	for _, reason := range marked.Verdict.Reasons {
		texts = append(texts, d.Render(reason))
	}
	switch {
	case marked.Unsaved != nil:
		return append(texts, d.Render(*marked.Unsaved))
	case marked.Returns == nil:
		return texts
	case marked.Returns.Days == 0:
		return append(texts, d.Say("drill.returns_soon"))
	}
	return append(texts, d.Say("drill.returns", "n", marked.Returns.Days))
}

// Standing is where a sitting has got to, at its question with that number.
func (d Drill) Standing(s *practice.Sitting, number int) string {
	text := d.Say("drill-prompt.number", "number", number)
	if s.Length > 0 {
		text = d.Say("drill-prompt.number_of", "number", number, "of", s.Length)
	}
	if s.Turn.Ticket.Card != "" {
		text += " · " + d.Say("drill-prompt.due", "due", s.Turn.Deck.Due)
	}
	if s.Score.Asked > 0 {
		text += " · " + d.Say("drill-prompt.score", "right", s.Score.Right, "asked", s.Score.Asked, "streak", s.Score.Streak)
	}
	return text
}

// Deck says how many cards are due or, if none is, when one will be.
func (d Drill) Deck(deck practice.DrillDeck) string {
	switch {
	case deck.Due > 0:
		return d.Say("drill.due", "n", deck.Due)
	case deck.Cards == 0:
		return d.Say("drill.no_cards")
	}
	return d.Say("drill-prompt.none_until", "when", time.UnixMilli(int64(deck.NextDue)).Format("2006-01-02 15:04"))
}
