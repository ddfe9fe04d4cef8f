package riichidrill

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strings"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// The generated drills.
const (
	discardDrill = "discard"
	waitsDrill   = "waits"
	shantenDrill = "shanten"
	scoreDrill   = "score"
	safeDrill    = "safe-tile"
	callDrill    = "calls"
)

// The levels of difficulty.
const (
	normal = "normal"
	easy   = "easy"
	hard   = "hard"
)

// What judges a discard.
const (
	byTiles = "tiles"
	byTable = "table"
)

// mostAnswerBytes bounds a typed answer; naming thirteen waits in Russian takes a few hundred.
const mostAnswerBytes = 1000

// Drills implements drill.Game.
type Drills struct{}

// Drills lists those that Draw makes.
func (Drills) Drills() []drill.Drill {
	option := func(name string, values ...string) drill.Option {
		o := drill.Option{Name: name, Label: message.New("riichi-drill.option." + name)}
		for _, value := range values {
			o.Choices = append(o.Choices, drill.Choice{Value: value, Label: message.New("riichi-drill.choice." + value)})
		}
		return o
	}
	level := option("level", normal, easy, hard)
	named := func(name string, topics []string, options ...drill.Option) drill.Drill {
		return drill.Drill{
			Name: name, Title: message.New("riichi-drill.title." + name), About: message.New("riichi-drill.about." + name),
			Topics: topics, Options: options,
		}
	}
	return []drill.Drill{
		named(discardDrill, []string{topicShape, topicValue, topicPush, topicRiichi, topicEnding}, level, option("judge", byTiles, byTable)),
		named(waitsDrill, []string{topicWaits}, level),
		named(shantenDrill, []string{topicShanten}, level),
		named(scoreDrill, []string{topicScoring}, level),
		named(safeDrill, []string{topicDefence}, level),
		named(callDrill, []string{topicCalls}, level),
	}
}

// Draw makes a position, favouring close decisions and the request's weak spots.
func (d Drills) Draw(ctx context.Context, random *rand.Rand, request drill.Request) (drill.Position, error) {
	drills := d.Drills()
	names := make([]string, len(drills))
	for i := range drills {
		names[i] = drills[i].Name
	}
	index, err := typed.Choice("drill", request.Drill, names...)
	if err != nil {
		return nil, err
	}
	wanted := drills[index]
	options, err := readOptions(wanted, request.Options)
	if err != nil {
		return nil, err
	}
	dealer := dealer{random: random, level: options["level"], weak: request.Weak}
	if request.Topic != "" {
		if index, err = typed.Choice("topic", request.Topic, wanted.Topics...); err != nil {
			return nil, err
		}
		wanted.Topics = wanted.Topics[index : index+1]
	}
	var p position
	switch wanted.Name {
	case waitsDrill:
		p, err = dealer.choose(ctx, 12, dealer.waits)
	case shantenDrill:
		p, err = dealer.choose(ctx, 8, dealer.shanten)
	case scoreDrill:
		p, err = dealer.choose(ctx, 12, dealer.win)
	case safeDrill:
		p, err = dealer.choose(ctx, 4, dealer.safety)
	default:
		if wanted.Topics[0] == topicShape && options["judge"] == byTiles {
			p, err = dealer.choose(ctx, 8, dealer.discard)
		} else {
			p, err = dealer.choose(ctx, 1, dealer.decisions(wanted.Topics))
		}
	}
	if err != nil {
		return nil, err
	}
	p.Drill = wanted.Name
	return p.write()
}

// readOptions gives each of a drill's options its value.
func readOptions(d drill.Drill, given map[string]string) (map[string]string, error) {
	chosen := map[string]string{}
	for _, option := range d.Options {
		var values []string
		for _, choice := range option.Choices {
			values = append(values, choice.Value)
		}
		index, err := typed.Choice(option.Name, cmp.Or(given[option.Name], values[0]), values...)
		if err != nil {
			return nil, err
		}
		chosen[option.Name] = values[index]
	}
	return chosen, nil
}

// Ask shows a position without its answer.
func (Drills) Ask(ctx context.Context, text drill.Position) (drill.Question, error) {
	p, err := read(text)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return drill.Question{}, err
	}
	problem, err := p.solve(ctx)
	if err != nil {
		return drill.Question{}, err
	}
	question := problem.ask()
	if question.Drill = p.Drill; question.Choices == nil {
		question.Choices = []drill.Choice{}
	}
	return question, nil
}

// Mark refuses an answer that it cannot read. An empty answer is wrong.
func (Drills) Mark(ctx context.Context, text drill.Position, answer string) (drill.Verdict, error) {
	if len(answer) > mostAnswerBytes {
		return drill.Verdict{}, message.Refuse("refusals/riichi-drill.long_answer", "most", mostAnswerBytes)
	}
	p, err := read(text)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return drill.Verdict{}, err
	}
	problem, err := p.solve(ctx)
	if err != nil {
		return drill.Verdict{}, err
	}
	return problem.mark(strings.TrimSpace(strings.ToLower(typed.Narrow(answer))))
}
