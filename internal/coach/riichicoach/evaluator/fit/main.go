// Command fit sets the evaluator's weights from the choices of strong players.
//
//	go run ./internal/coach/riichicoach/evaluator/fit -fit FOLDER -test FOLDER
//
// It rewrites weights.json so that the choices recorded under -fit are as likely
// as can be, and reports how often the evaluator agrees with those under -test.
// Without -fit it only reports.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"sync"

	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/internal/fitting"
)

// shrinkage pulls each weight towards its start, in units of surprise, so that a rare feature stays small.
const shrinkage = 20

// workers is fixed so that sums come out the same on any machine.
const workers = 4

func main() {
	fitFolder := flag.String("fit", "", "folder of records to fit on")
	testFolder := flag.String("test", "", "folder of records to report on")
	games := flag.Int("games", math.MaxInt, "the most files to read from each folder")
	steps := flag.Int("steps", 200, "steps of the optimiser")
	out := flag.String("out", "internal/coach/riichicoach/evaluator/weights.json", "file to write")
	flag.Parse()

	weights := slices.Clone(evaluator.Weights())
	if *fitFolder != "" {
		choices := readChoices(*fitFolder, *games)
		fit(weights, choices, *steps)
		fmt.Println("Fitted on:")
		report(choices, weights)
		if err := write(*out, weights); err != nil {
			log.Fatal(err)
		}
	}
	if *testFolder != "" {
		fmt.Println("Held out:")
		report(readChoices(*testFolder, *games), weights)
	}
}

func fit(weights []float64, choices []choice, steps int) {
	// The optimiser works best when each weight has about the same pull, so they are rescaled by their curvature.
	scales := curvatures(weights, choices)
	scaled := make([]float64, len(weights))
	origin := slices.Clone(weights)
	place := func(scaled []float64) {
		for i := range weights {
			weights[i] = origin[i] + scaled[i]*scales[i]
		}
	}
	fitting.Minimise(scaled, func(scaled, gradient []float64) float64 {
		place(scaled)
		total := surprise(weights, gradient, choices)
		for i, c := range evaluator.Coefficients() {
			away := weights[i] - c.Start
			total += shrinkage * away * away
			gradient[i] = (gradient[i] + 2*shrinkage*away) * scales[i]
		}
		return total
	}, steps)
	place(scaled)
}

// curvatures returns, for each weight, a step that changes the total surprise by about one.
func curvatures(weights []float64, choices []choice) []float64 {
	squares, one := make([]float64, len(weights)), make([]float64, len(weights))
	for _, c := range choices {
		clear(one)
		c.decision.Surprise(weights, one, c.played)
		for i, g := range one {
			squares[i] += g * g
		}
	}
	for i := range squares {
		squares[i] = 1 / math.Sqrt(squares[i]+2*shrinkage)
	}
	return squares
}

func surprise(weights, gradient []float64, choices []choice) (total float64) {
	var totals [workers]float64
	var gradients [workers][]float64
	var group sync.WaitGroup
	for w := range workers {
		group.Go(func() {
			own, sum := make([]float64, len(weights)), 0.0
			for _, c := range choices[w*len(choices)/workers : (w+1)*len(choices)/workers] {
				sum += c.decision.Surprise(weights, own, c.played)
			}
			totals[w], gradients[w] = sum, own
		})
	}
	group.Wait()
	for w := range workers {
		total += totals[w]
		for i, g := range gradients[w] {
			gradient[i] += g
		}
	}
	return total
}

func write(path string, weights []float64) error {
	byName := map[string]float64{}
	for i, c := range evaluator.Coefficients() {
		byName[c.Name] = math.Round(weights[i]*1e4)/1e4 + 0 // Adding 0 turns -0 into 0.
	}
	text, err := json.MarshalIndent(byName, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}
