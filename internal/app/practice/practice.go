// Package practice runs the drills of either game for one person: which
// question comes next, and what an answer does to the schedule of their mistakes.
package practice

import (
	"context"
	"time"

	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
)

// Kinds are the games that have drills.
func Kinds() []string { return []string{"blackjack", "riichi"} }

// Drills lists the generated drills of one of the Kinds.
func Drills(kind string) []drill.Drill { return games[kind].Drills() }

type game struct {
	drill.Game
	topicName func(topic string) message.Message
}

var games = map[string]game{
	"blackjack": {blackjackdrill.Drills{}, blackjackdrill.TopicName},
	"riichi":    {riichidrill.Drills{}, riichidrill.TopicName},
}

// Practice is one person's drills in one game. It keeps nothing between calls, so a page and a terminal can share a deck.
type Practice struct {
	game    game
	kind    string
	profile store.Profile
	now     func() store.Time
}

// For refuses a kind that is not one of the Kinds.
func For(profile store.Profile, kind string) (Practice, error) {
	i, err := typed.Choice("game", kind, Kinds()...)
	if err != nil {
		return Practice{}, err
	}
	return Practice{games[Kinds()[i]], Kinds()[i], profile, store.Now}, nil
}

// DrillDeck counts a person's cards.
type DrillDeck struct {
	Cards   int        `json:"cards"`
	Due     int        `json:"due"`
	NextDue store.Time `json:"next_due,omitzero"` // of the first card that is not yet due
}

// DrillMenu is what there is to practise.
type DrillMenu struct {
	DrillDeck
	// Grading says that played rounds still wait for the coach, so more cards may soon be due.
	Grading bool          `json:"grading"`
	Drills  []drill.Drill `json:"drills"`
}

// Menu counts the cards, those of the latest rounds included, and lists the drills.
func (p Practice) Menu(ctx context.Context) (DrillMenu, error) {
	behind := p.catchUp(ctx)
	deck, err := p.Deck(ctx)
	return DrillMenu{deck, behind, p.game.Drills()}, err
}

// Deck counts the cards as they stand.
func (p Practice) Deck(ctx context.Context) (DrillDeck, error) { return p.count(ctx, "") }

// Drop removes a card. The same mistake, made again, makes a new one.
func (p Practice) Drop(ctx context.Context, card string) (DrillDeck, error) {
	if err := p.profile.Deck(p.kind, "").Drop(card); err != nil {
		return DrillDeck{}, err
	}
	return p.Deck(ctx)
}

func (p Practice) count(ctx context.Context, topic string) (DrillDeck, error) {
	standing, err := p.profile.Deck(p.kind, topic).Standing(ctx, p.now())
	return DrillDeck{standing.Cards, standing.Due, standing.Next}, err
}

// patience is how long a person waits for rounds to be graded before they practise what there is.
const patience = 1500 * time.Millisecond

// catchUp reports whether time ran out. Other trouble with grading leaves the cards as they are, which can still be practised.
func (p Practice) catchUp(ctx context.Context) (behind bool) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return grading.CatchUp(ctx, p.profile) != nil && ctx.Err() != nil
}
