package practice

import (
	"context"
	crand "crypto/rand"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
)

// Request says what a person is practising.
type Request struct {
	// Drill is a generated drill, or drill.Mistakes for the due cards. With none, a topic's due cards
	// come first and then a drill that practises it; with no topic either, the due cards are meant.
	Drill   string            `json:"drill"`
	Topic   string            `json:"topic"`
	Options map[string]string `json:"options"`
	// Seed and Number, which counts the questions before this one, decide what is drawn for the same weak spots. No seed is a random one.
	Seed   *uint64 `json:"seed"`
	Number uint64  `json:"number"`
	// Skip passes over so many due cards. Those whose answers could not be stored are still at the head of the queue.
	Skip uint16 `json:"skip"`
}

// Ticket goes out with a question and comes back with its answer.
type Ticket struct {
	ID       string     `json:"id"`
	At       store.Time `json:"at"`
	Card     string     `json:"card,omitempty"` // the key of the card, if it is one
	Position string     `json:"position"`       // as text, which no JSON parser on the way will round
}

// DrillTurn is the next question. Without one, nothing that was asked for is due.
type DrillTurn struct {
	Question *drill.Question `json:"question,omitempty"`
	Ticket   *Ticket         `json:"ticket,omitempty"`
	Title    message.Message `json:"title"`            // of the drill or topic that was asked for
	Origin   *Origin         `json:"origin,omitempty"` // of a card
	Deck     DrillDeck       `json:"deck"`             // of the topic, if there is one
}

// Origin is where a mistake was last made.
type Origin struct {
	Game  string `json:"game"`
	Round int    `json:"round"`
	Event int    `json:"event"`
}

// Next picks a due card and varies it, or draws a question.
func (p Practice) Next(ctx context.Context, request Request) (turn DrillTurn, err error) {
	if request.Drill == "" && request.Topic == "" {
		request.Drill = drill.Mistakes
	}
	drills, title, err := p.drillsFor(request)
	if err != nil {
		return turn, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), request.Number))
	if request.Seed != nil {
		random = rand.New(rand.NewPCG(*request.Seed, request.Number))
	}
	if request.Drill == "" || request.Drill == drill.Mistakes {
		if request.Number == 0 {
			p.catchUp(ctx)
		}
		turn, err = p.nextCard(ctx, random, request, len(drills) > 0)
	}
	if err == nil && turn.Question == nil && len(drills) > 0 {
		request.Drill = drills[0].Name // the plainest: basic strategy rather than index plays
		turn, err = p.draw(ctx, random, request)
	}
	if err != nil {
		return DrillTurn{}, err
	}
	turn.Title = title
	turn.Deck, err = p.count(ctx, request.Topic)
	return turn, err
}

// drillsFor lists the generated drills that a request may draw from, and names what it asks for.
func (p Practice) drillsFor(request Request) (drills []drill.Drill, title message.Message, err error) {
	title = message.New("drill.mistakes")
	names := []string{drill.Mistakes}
	for _, d := range p.game.Drills() {
		names = append(names, d.Name)
		if d.Name == request.Drill {
			title = d.Title
		}
		if (request.Drill == "" || request.Drill == d.Name) && (request.Topic == "" || slices.Contains(d.Topics, request.Topic)) {
			drills = append(drills, d)
		}
	}
	if request.Drill != "" && !slices.Contains(names, request.Drill) {
		return nil, title, message.Refuse("refusals/drill.unknown", "name", request.Drill, "hint", typed.Hint(request.Drill, names))
	}
	if request.Topic == "" {
		return drills, title, nil
	}
	// A game names a topic that it does not know as it names none, or not at all.
	if title = p.game.topicName(request.Topic); title.ID == p.game.topicName("").ID || message.Lookup(title.ID) == nil {
		return nil, title, message.Refuse("refusals/drill.unknown_topic", "name", request.Topic, "hint", typed.Hint(request.Topic, p.topics()))
	}
	if len(drills) == 0 && request.Drill != "" && request.Drill != drill.Mistakes {
		return nil, title, message.Refuse("refusals/drill.other_topic", "drill", request.Drill, "topic", request.Topic)
	}
	return drills, title, nil
}

// topics are those that some drill practises.
func (p Practice) topics() (topics []string) {
	for _, d := range p.game.Drills() {
		topics = append(topics, d.Topics...)
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}

func (p Practice) draw(ctx context.Context, random *rand.Rand, request Request) (DrillTurn, error) {
	weak, err := p.weakSpots(ctx)
	if err != nil {
		return DrillTurn{}, err
	}
	position, err := p.game.Draw(ctx, random, drill.Request{Drill: request.Drill, Topic: request.Topic, Options: request.Options, Weak: weak})
	if err != nil {
		return DrillTurn{}, err
	}
	return p.ask(ctx, position)
}

func (p Practice) ask(ctx context.Context, position drill.Position) (DrillTurn, error) {
	question, err := p.game.Ask(ctx, position)
	if err != nil {
		return DrillTurn{}, err
	}
	return DrillTurn{Question: &question, Ticket: &Ticket{ID: crand.Text(), At: p.now(), Position: string(position)}}, nil
}
