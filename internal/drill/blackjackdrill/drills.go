package blackjackdrill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Drills is blackjack's drill.Game.
type Drills struct{}

// Scene is a question's drill.Question.Scene. It has one of Hand, Run and Tray.
type Scene struct {
	Rules   map[string]string `json:"rules"`
	Instead *message.Message  `json:"instead,omitempty"` // why these are not the person's rules
	Hand    *HandScene        `json:"hand,omitempty"`
	Run     *RunScene         `json:"run,omitempty"`
	Tray    *TrayScene        `json:"tray,omitempty"`
}

// Details is a verdict's drill.Verdict.Details. It has the part that its scene had.
type Details struct {
	Hand *HandDetails `json:"hand,omitempty"`
	Run  *RunDetails  `json:"run,omitempty"`
	Tray *TrayDetails `json:"tray,omitempty"`
}

// Drills implements drill.Game.
func (Drills) Drills() []drill.Drill {
	describe := func(name string, topics []string, options ...drill.Option) drill.Drill {
		return drill.Drill{
			Name: name, Title: message.New("blackjack-drill.title." + name), About: message.New("blackjack-drill.about." + name),
			Topics: topics, Options: append([]drill.Option{}, options...),
		}
	}
	indexed := []string{indexPlays, stiffWeak, stiffStrong, hardDoubles, softHands, pairs, surrender, insurance}
	return []drill.Drill{
		describe(basicStrategy, slices.Clone(decisionTopics)),
		describe(runningCount, []string{runningCount}, systemOption(false), speed.option(), length.option(), group.option()),
		describe(trueCount, []string{trueCount}, systemOption(true), marksOption()),
		describe(indexPlays, indexed, systemOption(false)),
	}
}

// Draw implements drill.Game. Besides the switches, the options may name a preset under "rules".
func (d Drills) Draw(_ context.Context, random *rand.Rand, request drill.Request) (drill.Position, error) {
	all := d.Drills()
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].Name
	}
	at, err := typed.Choice("drill", request.Drill, names...)
	if err != nil {
		return nil, err
	}
	if request.Topic != "" {
		topic, err := typed.Choice("topic", request.Topic, all[at].Topics...)
		if err != nil {
			return nil, err
		}
		request.Topic = all[at].Topics[topic]
	}
	p, err := setUp(names[at], request.Options)
	if err != nil {
		return nil, err
	}
	switch p.Drill {
	case runningCount:
		err = p.drawRun(random, request)
	case trueCount:
		err = p.drawTray(random, request)
	default:
		err = p.drawHand(random, request)
	}
	if err != nil {
		return nil, err
	}
	return p.write()
}

// Vary implements drill.Game. Only a hand has details to vary.
func (Drills) Vary(_ context.Context, random *rand.Rand, text drill.Position) (drill.Position, error) {
	p, err := read(text)
	if err == nil && p.Hand != nil {
		err = p.vary(random)
	}
	if err != nil {
		return nil, err
	}
	return p.write()
}

// Ask implements drill.Game.
func (Drills) Ask(_ context.Context, text drill.Position) (drill.Question, error) {
	p, err := read(text)
	if err != nil {
		return drill.Question{}, err
	}
	question := drill.Question{Drill: p.Drill, Topic: p.Drill, Input: drill.Number, Choices: []drill.Choice{}}
	scene := Scene{Rules: p.rules.Settings()}
	if p.Instead != "" {
		scene.Instead = new(message.New("blackjack-drill.instead." + p.Instead))
	}
	switch {
	case p.Run != nil:
		scene.Run, err = p.askRun(&question)
	case p.Tray != nil:
		scene.Tray, err = p.askTray(&question)
	default:
		scene.Hand, err = p.askHand(&question)
	}
	question.Scene = scene
	return question, err
}

// Mark implements drill.Game.
func (Drills) Mark(_ context.Context, text drill.Position, answer string) (drill.Verdict, error) {
	p, err := read(text)
	if err != nil {
		return drill.Verdict{}, err
	}
	var verdict drill.Verdict
	switch {
	case p.Run != nil:
		verdict, err = p.markRun(answer)
	case p.Tray != nil:
		verdict, err = p.markTray(answer)
	default:
		verdict, err = p.markHand(answer)
	}
	verdict.Correct = slices.Contains(verdict.Right, verdict.Given)
	return verdict, err
}
