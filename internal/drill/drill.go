// Package drill says what a drill is, for either game: a position, the question
// that it asks, and the marking of a typed answer. Each game's drills are a package below.
package drill

import (
	"context"
	"encoding/json"
	"math/rand/v2"

	"github.com/parlor/parlor/internal/message"
)

// Version numbers the JSON of the positions that are stored as cards.
const Version = 1

// Mistakes names the drill whose positions are a person's own mistakes. No game draws it.
const Mistakes = "mistakes"

// Position is all that is needed to ask one question and to mark it, in the game's own JSON.
// It goes out to a page and comes back, so a game checks it like any other input.
type Position = json.RawMessage

// Game is one game's drills. It keeps nothing between calls, and is safe for concurrent use.
type Game interface {
	// Drills lists those that Draw makes.
	Drills() []Drill
	// Draw makes a position, favouring close decisions and the request's weak spots.
	Draw(ctx context.Context, random *rand.Rand, request Request) (Position, error)
	// Vary changes a mistake's suits and details, as far as that leaves its right answers the same.
	Vary(ctx context.Context, random *rand.Rand, position Position) (Position, error)
	// Ask shows a position without its answer.
	Ask(ctx context.Context, position Position) (Question, error)
	// Mark refuses an answer that it cannot read. An empty answer is wrong: time ran out, or the person gave up.
	Mark(ctx context.Context, position Position, answer string) (Verdict, error)
}

// Drill is a kind of generated question.
type Drill struct {
	Name    string          `json:"name"`
	Title   message.Message `json:"title"`
	About   message.Message `json:"about"`
	Options []Option        `json:"options"`
	// Topics are the leaks that it can practise.
	Topics []string `json:"topics"`
}

// Option is something that a person may choose about a drill, such as its speed.
type Option struct {
	Name    string          `json:"name"` // also a flag of `parlor drill`
	Label   message.Message `json:"label"`
	Choices []Choice        `json:"choices"` // the default first
}

// Choice is something to pick.
type Choice struct {
	Value string          `json:"value"`
	Label message.Message `json:"label"`
	Key   string          `json:"key,omitempty"` // presses it, and may be typed for it
}

// Request says what to draw.
type Request struct {
	Drill string
	Topic string // if set, one of the drill's topics, to keep to
	// Options holds the drill's own by name, and for blackjack every switch of the person's rules. A missing one is the default.
	Options map[string]string
	// Weak is, by spot, the share of the person's decisions and answers there that were wrong, from 0 to 1.
	Weak map[string]float64
}

// Input is the form that an answer takes.
type Input string

// The forms of answer.
const (
	OneChoice Input = "choice" // the value of one of the question's choices
	OneTile   Input = "tile"   // a tile of the hand, or the value of one of the choices
	SomeTiles Input = "tiles"  // in mpsz
	Number    Input = "number"
	Score     Input = "score" // han, fu and points, with spaces between
)

// Question is a position as it is shown.
type Question struct {
	Drill   string          `json:"drill"`
	Topic   string          `json:"topic"`
	Spot    string          `json:"spot"` // named as in graded games, where those have the like
	Prompt  message.Message `json:"prompt"`
	Input   Input           `json:"input"`
	Choices []Choice        `json:"choices"`
	Scene   any             `json:"scene"` // what the game's own code draws
}

// Verdict is a marked answer.
type Verdict struct {
	Correct bool              `json:"correct"`
	Given   string            `json:"given"`   // the answer, as Right would spell it
	Right   []string          `json:"right"`   // every tied answer
	Reasons []message.Message `json:"reasons"` // what is right and why, from the numbers; never none
	Details any               `json:"details"` // what the game's own code draws, or nil
}

// Mistake is a decision of a game as a position to practise.
type Mistake struct {
	Key      string // the same for the same mistake
	Position Position
}
