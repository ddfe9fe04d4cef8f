package blackjackdrill

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// tray is a shoe part of the way through.
type tray struct {
	Gone    int     `json:"gone"` // cards in the tray
	Running float64 `json:"running"`
	Marks   bool    `json:"marks,omitzero"`
}

// TrayScene is a discard tray to judge by eye.
type TrayScene struct {
	System  message.Message `json:"system"`
	Running float64         `json:"running"`
	Decks   float64         `json:"decks"` // of 52 cards, that the full tray holds
	Full    float64         `json:"full"`  // from 0 to 1
	Marks   bool            `json:"marks"` // show a line at each deck
	Rule    message.Message `json:"rule"`  // the rounding and the tolerance
}

// TrayDetails is the tray, measured in decks of 52 cards.
type TrayDetails struct {
	Gone float64 `json:"gone"`
	Left float64 `json:"left"`
}

const deckSize = 52

// leeway is how many cards an estimate may be out by: enough for the nearest half deck, or in one or two decks the nearest quarter.
func (p position) leeway() int {
	if p.rules.Decks <= 2 {
		return 7
	}
	return 13
}

// trueCounts lists the true counts, rounded down, of every estimate within the leeway.
func (p position) trueCounts(t tray) (counts []int) {
	left := p.rules.ShoeSize() - t.Gone
	for unseen := left - p.leeway(); unseen <= left+p.leeway(); unseen++ {
		counts = append(counts, p.system.Count(p.rules, t.Running, unseen))
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}

func (p *position) drawTray(random *rand.Rand, request drill.Request) error {
	marks, err := typed.Bool("marks", cmp.Or(request.Options["marks"], "true"))
	if err != nil {
		return err
	}
	if !p.system.Balanced(p.rules) {
		if p.fallBack(noBalance); !p.system.Balanced(p.rules) {
			return message.Refuse("refusals/blackjack-drill.unbalanced", "system", systemName(p.system))
		}
	}
	shoe := shoeOf(p.rules)
	least := len(shoe) / 8
	most := min(max(len(shoe)-p.rules.CutCard(), 2*least), len(shoe)-2*p.leeway())
	candidates := make([]candidate[tray], shuffles)
	for i := range candidates {
		t := tray{Gone: least + random.IntN(most-least+1), Marks: marks}
		t.Running = p.system.Running(p.rules, shuffled(random, shoe)[:t.Gone])
		// Counts that move a bet or a play come most, and those with few right answers.
		size, answers := math.Abs(count.True(t.Running, len(shoe)-t.Gone)), float64(len(p.trueCounts(t)))
		candidates[i] = candidate[tray]{t, signSpot(trueCount, t.Running), (0.01 + min(size*size, 9)) / (answers * answers)}
	}
	p.Tray = new(pick(random, candidates, request.Weak))
	return nil
}

func (p position) checkTray() error {
	t, left := p.Tray, p.rules.ShoeSize()-p.Tray.Gone
	if p.system.Check(p.rules) != nil || !p.system.Balanced(p.rules) || t.Gone < 1 || left <= p.leeway() {
		return errPosition()
	}
	widest := max(slices.Max(p.system.Tags[:]), -slices.Min(p.system.Tags[:]))
	if math.Abs(t.Running) > widest*float64(min(t.Gone, left)) || math.Mod(t.Running, 0.5) != 0 {
		return errPosition()
	}
	return nil
}

func (p position) askTray(question *drill.Question) (*TrayScene, error) {
	if err := p.checkTray(); err != nil {
		return nil, err
	}
	t, size := p.Tray, float64(p.rules.ShoeSize())
	question.Spot, question.Prompt = signSpot(trueCount, t.Running), message.New("blackjack-drill.prompt.true")
	return &TrayScene{
		System: systemName(p.system), Running: t.Running, Decks: size / deckSize, Full: float64(t.Gone) / size, Marks: t.Marks,
		Rule: message.New("blackjack-drill.tray.rule", "cards", p.leeway()),
	}, nil
}

// markTray rounds the answer down, as it does the count.
func (p position) markTray(answer string) (drill.Verdict, error) {
	given, err := readNumber(answer)
	if err = cmp.Or(p.checkTray(), err); err != nil {
		return drill.Verdict{}, err
	}
	t, unseen := *p.Tray, p.rules.ShoeSize()-p.Tray.Gone
	details, exact := &TrayDetails{float64(t.Gone) / deckSize, float64(unseen) / deckSize}, count.True(t.Running, unseen)
	// Rounded to the nearest hundredth, 1.996 would read as a 2 that rounds down to 1.
	shown := min(exact, math.Floor(exact)+0.99)
	verdict := drill.Verdict{Details: Details{Tray: details}, Reasons: []message.Message{message.New("blackjack-drill.reason.true",
		"gone", details.Gone, "left", details.Left, "running", t.Running, "exact", shown, "count", math.Floor(exact))}}
	counts := p.trueCounts(t)
	for _, n := range counts {
		verdict.Right = append(verdict.Right, spell(float64(n)))
	}
	if len(counts) > 1 {
		verdict.Reasons = append(verdict.Reasons,
			message.New("blackjack-drill.reason.leeway", "cards", p.leeway(), "least", counts[0], "most", counts[len(counts)-1]))
	}
	if given == nil {
		return verdict, nil
	}
	verdict.Given = spell(math.Floor(*given))
	switch {
	case slices.Contains(verdict.Right, verdict.Given):
	case *given == math.Ceil(exact) && exact < 0:
		verdict.Reasons = append(verdict.Reasons, message.New("blackjack-drill.reason.away_from_zero"))
	case *given == float64(p.system.Count(p.rules, t.Running, t.Gone)):
		verdict.Reasons = append(verdict.Reasons, message.New("blackjack-drill.reason.by_tray", "given", *given))
	}
	return verdict, nil
}
