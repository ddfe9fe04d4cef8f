package match

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/parlor/parlor/riichi"
)

// worker plays games one at a time, with its own player for each entrant.
type worker struct {
	*Match
	schedule schedule
	players  [riichi.Seats]Player // by entrant
	spent    [riichi.Seats]spending
	events   []riichi.Event // of the game in play
	err      error
}

// outcome is what a finished game adds to the result.
type outcome struct {
	number, walls int
	hands, draws  int
	counts        [riichi.Seats]counts // by entrant
	causes        [riichi.Seats]error  // of each entrant's first illegal move
}

// work takes the next game's number until there is none.
func (w *worker) work(ctx context.Context, next *atomic.Int64, finished chan<- outcome) error {
	if w.Timed {
		runtime.LockOSThread() // A thread's CPU clock then counts this worker alone.
		defer runtime.UnlockOSThread()
	}
	for i, entrant := range w.Entrants {
		w.players[i] = entrant.Join(ctx)
		defer func() { w.spent[i].cpu += w.players[i].Leave() }()
	}
	for {
		number := int(next.Add(1)) - 1
		if number >= w.Games {
			return nil
		}
		walls, seats := w.schedule.game(number)
		if err := w.play(ctx, walls, seats); err != nil || ctx.Err() != nil {
			return err
		}
		game := count(w.events, seats)
		game.number, game.walls = number, walls
		for entrant, player := range w.players {
			game.counts[entrant].illegal, game.causes[entrant] = player.End()
		}
		if ctx.Err() != nil {
			return nil // Stopping may have cut a player short, which is no fault of its own.
		}
		if err := w.save(number, seats); err != nil {
			return err
		}
		finished <- game
	}
}

// play referees one game into w.events, or stops early once the context is done.
func (w *worker) play(ctx context.Context, walls int, seats seating) error {
	game, err := riichi.NewGame(w.Rules, riichi.Opening())
	if err != nil {
		return err
	}
	for seat, entrant := range seats {
		w.players[entrant].Begin(w.Rules, seat, luckOf(w.Seed, walls, seat))
	}
	w.events = w.events[:0]
	for game.Phase() != riichi.Over && ctx.Err() == nil {
		var events []riichi.Event
		if game.Phase() == riichi.BetweenHands {
			events, err = game.Deal(wallOf(w.Rules, w.Seed, walls, game.Standing()))
		} else {
			events, err = w.decide(game, seats)
		}
		if err != nil {
			return err
		}
		w.events = append(w.events, events...)
		for _, event := range events {
			for seat, entrant := range seats {
				w.players[entrant].See(event.SeenBy(seat))
			}
		}
	}
	return nil
}

// decide takes the decision of the first seat that owes one.
func (w *worker) decide(game *riichi.Game, seats seating) ([]riichi.Event, error) {
	seat := 0
	for len(game.Actions(seat)) == 0 {
		seat++
	}
	entrant := seats[seat]
	var action riichi.Action
	choose := func() { action = w.players[entrant].Choose(game.View(seat), game.Actions(seat)) }
	if w.Timed {
		w.spent[entrant].measure(choose)
	} else {
		choose()
	}
	events, err := game.Act(seat, action)
	if err != nil {
		// This is a fault of the program, so it must not pass for a refusal of the person's input.
		return nil, fmt.Errorf("%s chose %v: %s", w.Entrants[entrant].Name, action, err.Error())
	}
	return events, nil
}

func (w *worker) save(number int, seats seating) error {
	if w.Save == nil {
		return nil
	}
	record := Record{Number: number + 1, Rules: w.Rules, Events: w.events}
	for seat, entrant := range seats {
		record.Names[seat] = w.Entrants[entrant].Name
	}
	return w.Save(record)
}
