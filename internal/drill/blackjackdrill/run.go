package blackjackdrill

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
)

// run is cards off the top of a shoe, to be counted.
type run struct {
	Cards blackjack.Hand `json:"cards"`
	Group int            `json:"group"` // cards at a time
	Speed int            `json:"speed"` // cards a minute
}

// RunScene is cards to be flashed.
type RunScene struct {
	System  message.Message  `json:"system"`
	Tags    []TaggedCards    `json:"tags"` // the system, as a reminder
	Flashes []blackjack.Hand `json:"flashes"`
	Pause   int              `json:"pause"` // milliseconds for which each flash stays
}

// TaggedCards are the cards that a system counts alike.
type TaggedCards struct {
	Tag   float64        `json:"tag"`
	Cards blackjack.Hand `json:"cards"`
}

// RunDetails is the count card by card.
type RunDetails struct {
	Steps []CountStep `json:"steps"`
}

// CountStep is a card, what it adds, and the running count after it.
type CountStep struct {
	Card    blackjack.Card `json:"card"`
	Tag     float64        `json:"tag"`
	Running float64        `json:"running"`
}

// shuffles is how many shoes a counting question is picked from.
const shuffles = 16

func (p *position) drawRun(random *rand.Rand, request drill.Request) error {
	n, lengthErr := length.read(request.Options)
	together, groupErr := group.read(request.Options)
	pace, speedErr := speed.read(request.Options)
	if err := cmp.Or(lengthErr, groupErr, speedErr); err != nil {
		return err
	}
	// A whole shoe always comes to the same count, so some cards are held back.
	const heldBack = 4
	shoe := shoeOf(p.rules)
	candidates := make([]candidate[blackjack.Hand], shuffles)
	for i := range candidates {
		cards := shuffled(random, shoe)[:min(n, len(shoe)-heldBack)]
		running := p.system.Running(p.rules, cards)
		// A count that ends where it began is the one that a guess gets right.
		moved := math.Abs(running - p.system.Running(p.rules, nil))
		candidates[i] = candidate[blackjack.Hand]{cards, signSpot(runningCount, running), 1 + min(moved, 2)}
	}
	p.Run = &run{pick(random, candidates, request.Weak), together, pace}
	return nil
}

func (p position) checkRun() error {
	r := p.Run
	if !length.holds(len(r.Cards)) || !group.holds(r.Group) || !speed.holds(r.Speed) ||
		p.system.Check(p.rules) != nil || p.rules.CheckCards(r.Cards) != nil {
		return errPosition()
	}
	return nil
}

// byTag groups cards by what they add, the most first.
func (p position) byTag(cards blackjack.Hand) (groups []TaggedCards) {
	tagged := map[float64]blackjack.Hand{}
	for _, card := range cards {
		tagged[p.tag(card)] = append(tagged[p.tag(card)], card)
	}
	for _, tag := range slices.Backward(slices.Sorted(maps.Keys(tagged))) {
		groups = append(groups, TaggedCards{tag, tagged[tag]})
	}
	return groups
}

func (p position) askRun(question *drill.Question) (*RunScene, error) {
	if err := p.checkRun(); err != nil {
		return nil, err
	}
	r := p.Run
	question.Spot = signSpot(runningCount, p.system.Running(p.rules, r.Cards))
	question.Prompt = message.New("blackjack-drill.prompt.running", "start", p.system.Running(p.rules, nil))
	var ranks blackjack.Hand
	for i := range 10 {
		ranks = append(ranks, cardWorth((i+1)%10+1))
	}
	return &RunScene{
		System: systemName(p.system), Tags: p.byTag(ranks), Flashes: slices.Collect(slices.Chunk(r.Cards, r.Group)),
		Pause: int(time.Minute.Milliseconds()) * r.Group / r.Speed,
	}, nil
}

func (p position) markRun(answer string) (drill.Verdict, error) {
	given, err := readNumber(answer)
	if err = cmp.Or(p.checkRun(), err); err != nil {
		return drill.Verdict{}, err
	}
	start := p.system.Running(p.rules, nil)
	running, details := start, &RunDetails{}
	for _, card := range p.Run.Cards {
		running += p.tag(card)
		details.Steps = append(details.Steps, CountStep{card, p.tag(card), running})
	}
	var terms []message.Message
	for _, alike := range p.byTag(p.Run.Cards) {
		terms = append(terms, message.New("blackjack-drill.reason.term", "n", len(alike.Cards), "tag", alike.Tag))
	}
	verdict := drill.Verdict{Right: []string{spell(running)}, Details: Details{Run: details}, Reasons: []message.Message{
		message.New("blackjack-drill.reason.running", "terms", terms, "start", start, "running", running),
	}}
	if given == nil {
		return verdict, nil
	}
	verdict.Given = spell(*given)
	switch off := *given - running; off {
	case 0:
	case -start:
		verdict.Reasons = append(verdict.Reasons, message.New("blackjack-drill.reason.start", "system", systemName(p.system), "start", start))
	default:
		verdict.Reasons = append(verdict.Reasons, message.New("blackjack-drill.reason.off", "off", off))
	}
	return verdict, nil
}
