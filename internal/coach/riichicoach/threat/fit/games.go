package main

import (
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// game is a replayed record, with the truth at each of its discards.
type game struct {
	rules   riichi.Rules
	events  []riichi.Event
	moments []*moment
}

// readGames replays every record in a folder, and logs those that the referee disputes and so are left out.
func readGames(folder string, log io.Writer) ([]game, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var games []game
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		if games, err = appendGames(games, filepath.Join(folder, entry.Name()), log); err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
	}
	if len(games) == 0 {
		return nil, fmt.Errorf("no games in %s", folder)
	}
	return games, nil
}

func appendGames(games []game, path string, log io.Writer) ([]game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	for recorded, err := range record.Read(file) {
		if err != nil {
			return nil, err
		}
		replay := recorded.Replay()
		if replay.Disagreement != nil {
			fmt.Fprintf(log, "left out %s: %v\n", path, replay.Disagreement)
			continue
		}
		games = append(games, newGame(replay.Rules, replay.Events, rand.New(rand.NewPCG(uint64(len(games)), 0))))
	}
	return games, nil
}

// views yields each event's index, with every seat's view just before it.
func (g *game) views() iter.Seq2[int, *[riichi.Seats]*riichi.View] {
	return func(yield func(int, *[riichi.Seats]*riichi.View) bool) {
		var views [riichi.Seats]*riichi.View
		for seat := range views {
			views[seat] = riichi.NewView(g.rules, seat)
		}
		for i, event := range g.events {
			if !yield(i, &views) {
				return
			}
			for _, view := range views {
				if err := view.Apply(event); err != nil {
					panic(err) // The referee made these events.
				}
			}
		}
	}
}

// moments yields every discard of the games, with the view of the seat about to make it.
func moments(games []game) iter.Seq2[*moment, *riichi.View] {
	return func(yield func(*moment, *riichi.View) bool) {
		for _, g := range games {
			left := g.moments
			for i, views := range g.views() {
				if g.events[i].Kind != riichi.Discarded {
					continue
				}
				if !yield(left[0], views[left[0].seat]) {
					return
				}
				left = left[1:]
			}
		}
	}
}
