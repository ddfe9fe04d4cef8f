package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/store"
)

// MostKills is the limit of a run.
const MostKills = 200

// longestBout is the most that tables play between a restart and the next kill, once each has moved.
const longestBout = 250 * time.Millisecond

// Crash plays every kind of table as fast as it can, and kills the server so many times. After each restart it holds
// every table and every stored game to what its people had been told.
func Crash(ctx context.Context, kills int, out io.Writer) error {
	if kills < 1 || kills > MostKills {
		return fmt.Errorf("there must be from 1 to %d kills", MostKills)
	}
	return withServer(func(s *server) error {
		parties, err := seatParties(ctx, s)
		defer func() {
			for _, p := range parties {
				p.hangUp()
			}
		}()
		for kill := 1; kill <= kills && err == nil; kill++ {
			if err = errors.Join(playUntilKilled(ctx, s, parties), s.start()); err == nil {
				err = checkParties(ctx, s, parties)
			}
			if err != nil {
				err = fmt.Errorf("kill %d: %w", kill, err)
			}
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(out, "table                acknowledged  cut off  of those, landed  stored rounds")
		for _, p := range parties {
			fmt.Fprintf(out, "%-20s %12d %8d %17d %14d\n", p.name, p.acknowledged, p.cutOff, p.landed, p.stored)
		}
		fmt.Fprintf(out, "\nAfter each of %d kills, every table and its stored rounds were as acknowledged.\n", kills)
		return nil
	})
}

// seatParties opens tables without clocks, so that only a move changes one.
func seatParties(ctx context.Context, s *server) (parties []*party, _ error) {
	for _, table := range []struct {
		name   string
		people int
		setup  map[string]string
	}{
		{"blackjack alone", 1, map[string]string{"game": "blackjack"}},
		{"blackjack for three", 3, map[string]string{"game": "blackjack", "seats": "3"}},
		{"duel", 2, map[string]string{"game": "blackjack", "seats": "2", "rules": "duel"}},
		{"riichi alone", 1, map[string]string{"game": "riichi", "length": "east", "bots": "efficient"}},
		{"riichi for two", 2, map[string]string{"game": "riichi", "length": "east", "bots": "efficient"}},
		{"riichi for four", 4, map[string]string{"game": "riichi", "length": "east"}},
	} {
		table.setup["clock"], table.setup["pace"] = "none", "instant"
		seats, err := sit(ctx, s, table.name, table.setup, table.people)
		if parties = append(parties, &party{name: table.name, seats: seats}); err != nil {
			return parties, fmt.Errorf("%s: %w", table.name, err)
		}
	}
	return parties, nil
}

func playUntilKilled(ctx context.Context, s *server, parties []*party) error {
	var moved, playing sync.WaitGroup
	errs, killing := make([]error, len(parties)), make(chan struct{})
	for i, p := range parties {
		moved.Add(1)
		playing.Go(func() {
			err := p.move(ctx)
			for moved.Done(); err == nil; {
				err = p.move(ctx)
			}
			select {
			case <-killing:
				if _, refused := errors.AsType[refusal](err); !refused && !errors.Is(err, errStuck) {
					return
				}
			default:
			}
			errs[i] = fmt.Errorf("%s: %w", p.name, err)
		})
	}
	moved.Wait()
	interrupted := sleep(ctx, rand.N(longestBout))
	close(killing)
	s.kill()
	playing.Wait()
	return errors.Join(append(errs, interrupted)...)
}

// checkParties opens the store only for a moment, so that each restart has to recover the file by itself.
func checkParties(ctx context.Context, s *server, parties []*party) error {
	stored, err := store.Open(s.folder)
	if err != nil {
		return err
	}
	for _, p := range parties {
		if err = p.resume(ctx); err == nil {
			err = p.checkStored(ctx, stored)
		}
		if err != nil {
			err = fmt.Errorf("%s: %w", p.name, err)
			break
		}
	}
	return errors.Join(err, stored.Close())
}
