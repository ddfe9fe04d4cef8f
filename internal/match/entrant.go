package match

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/riichi"
)

// Entrant is one of the four in a match. Entrants that play alike have the same name.
type Entrant struct {
	Name string
	// Join is called once by each worker. The player must not wait for anything once the context is done.
	Join func(context.Context) Player
}

// Player plays an entrant's games for one worker, one after another.
type Player interface {
	bots.Player
	// Begin starts a game. The source is the player's own.
	Begin(rules riichi.Rules, seat int, source rand.Source)
	// See gives the player each event as its seat is told it.
	See(riichi.Event)
	// End closes a game. It returns how many of the player's moves were replaced or ignored, and the first cause.
	End() (illegal int, cause error)
	// Leave frees what the player holds, and returns the CPU time that other processes spent for it.
	Leave() time.Duration
}

// Level enters one of our own bots.
func Level(level bots.Level) Entrant {
	return Entrant{Name: level.Name, Join: func(context.Context) Player { return &levelPlayer{level: level} }}
}

type levelPlayer struct {
	bots.Player
	level bots.Level
}

func (p *levelPlayer) Begin(_ riichi.Rules, _ int, source rand.Source) {
	p.Player = p.level.New(source)
}

func (*levelPlayer) See(riichi.Event)     {}
func (*levelPlayer) End() (int, error)    { return 0, nil }
func (*levelPlayer) Leave() time.Duration { return 0 }
