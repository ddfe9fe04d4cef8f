package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// choice is an unforced decision in a record, other than whether to win.
type choice struct {
	decision    *evaluator.Decision
	played      int
	shanten     int
	facesRiichi bool
	won         bool // the seat went on to win the hand
}

func readChoices(folder string, most int) []choice {
	files, err := filepath.Glob(filepath.Join(folder, "*"))
	if err != nil || len(files) == 0 {
		log.Fatalf("%s holds no records", folder)
	}
	files = files[:min(most, len(files))]
	byFile := make([][]choice, len(files))
	var group sync.WaitGroup
	for w := range workers {
		group.Go(func() {
			var e evaluator.Evaluator
			for i := w; i < len(files); i += workers {
				byFile[i] = choicesIn(&e, files[i])
			}
		})
	}
	group.Wait()
	return slices.Concat(byFile...)
}

func choicesIn(e *evaluator.Evaluator, path string) (choices []choice) {
	file, err := os.Open(path)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	for game, err := range record.Read(file) {
		if err != nil {
			log.Printf("%s: %v", path, err)
			break
		}
		replay := game.Replay()
		for d := range replay.Decisions() {
			if first := d.Actions[0].Kind; len(d.Actions) == 1 || d.Outranked || first == riichi.Ron || first == riichi.Tsumo {
				continue
			}
			c := choice{decision: e.Weigh(d.View, d.Actions), shanten: d.View.Shanten(), won: wins(replay.Events[d.Next:], d.Seat)}
			for seat, player := range d.View.Players {
				c.facesRiichi = c.facesRiichi || seat != d.Seat && player.Riichi != riichi.NoRiichi
			}
			c.played = c.decision.Index(d.Played)
			choices = append(choices, c)
		}
	}
	return choices
}

// wins reports whether the seat wins the hand that the events start in.
func wins(events []riichi.Event, seat int) bool {
	for _, e := range events {
		if e.Kind == riichi.Dealt || e.Kind == riichi.Won && e.Seat == seat {
			return e.Kind == riichi.Won
		}
	}
	return false
}
