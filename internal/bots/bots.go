// Package bots holds the computer players of riichi. Each sees only its seat's view.
package bots

import (
	"math/rand/v2"

	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

// Player plays one seat of one game. It need not be safe for concurrent use.
type Player interface {
	// Choose returns one of the actions, which are the view's and never empty. It changes and keeps neither.
	Choose(view *riichi.View, actions []riichi.Action) riichi.Action
}

// Level is a way of playing.
type Level struct {
	Name string
	// New returns a player whose choices depend only on its views and the source.
	New func(source rand.Source) Player
}

// Levels lists the levels, weakest first.
func Levels() []Level {
	return []Level{
		{"passive", func(rand.Source) Player { return Passive{} }},
		{"beginner", func(source rand.Source) Player { return &beginner{random: rand.New(source)} }},
		{"efficient", func(rand.Source) Player { return Efficient{} }},
		{"expert", func(rand.Source) Player { return new(expert) }},
	}
}

// Names lists the levels' names, weakest first.
func Names() []string {
	var names []string
	for _, level := range Levels() {
		names = append(names, level.Name)
	}
	return names
}

// ParseLevel reads the value called name as a level.
func ParseLevel(name, text string) (Level, error) {
	index, err := typed.Choice(name, text, Names()...)
	return Levels()[index], err
}

// Passive discards its draw, and never calls or wins. Its choice is also the default for a player that makes none.
type Passive struct{}

// Choose takes the last action, which is the pass or the drawn tile wherever there is one.
func (Passive) Choose(_ *riichi.View, actions []riichi.Action) riichi.Action {
	return actions[len(actions)-1]
}
