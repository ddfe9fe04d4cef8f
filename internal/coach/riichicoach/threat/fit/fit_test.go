package main

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// selfPlay records games among bots in a folder, and reads them back.
func selfPlay(t *testing.T, games int) []game {
	t.Helper()
	var (
		text  bytes.Buffer
		rules riichi.Rules
	)
	for seed := range uint64(games) {
		var events []riichi.Event
		game, source := must(riichi.NewGame(rules, riichi.Opening())), rand.NewPCG(seed, 7)
		for game.Phase() != riichi.Over {
			if game.Phase() == riichi.BetweenHands {
				events = append(events, must(game.Deal(riichi.ShuffledWall(rules, source)))...)
			}
			for seat := range riichi.Seats {
				if actions := game.Actions(seat); len(actions) > 0 {
					events = append(events, must(game.Act(seat, bots.Efficient{}.Choose(game.View(seat), actions)))...)
				}
			}
		}
		if err := record.WriteTenhou(&text, rules, [riichi.Seats]string{}, events); err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "games.json"), text.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(readGames(folder, io.Discard))
}

// The bots take every win, so a discard is labelled as a winning tile exactly when it was won on.
func TestLabelsAgreeWithTheReferee(t *testing.T) {
	rons := 0
	for m, view := range moments(selfPlay(t, 6)) {
		for seat := range m.opponents() {
			won := false
			for _, w := range m.result.wins {
				won = won || m.next == nil && w.Seat == seat && w.From == m.seat && w.Tile == m.discard
			}
			// The last discard gives a yaku that the labels leave out.
			if labelled := m.hands[seat].ron.Has(m.discard.Kind()); labelled != won && view.TilesLeft > 0 {
				t.Errorf("%v, seat %d on %v: labelled %v, won %v", view.Round, seat, m.discard, labelled, won)
			}
			rons += int(oneIf(won))
		}
	}
	if rons < 10 {
		t.Errorf("only %d rons", rons)
	}
}

func TestSlopesMatchTheirLosses(t *testing.T) {
	const step = 1e-6
	for name, of := range map[string]loss{"chance": chance, "rate": rate, "amount": amount} {
		o := outcome{seen: 0.3, factor: 0.7}
		low, slope := of(0.4, o)
		if high, _ := of(0.4+step, o); math.Abs((high-low)/step-slope) > 1e-4 {
			t.Errorf("%s: slope %v, measured %v", name, slope, (high-low)/step)
		}
	}
	var waits waitRegression
	f := fitter{model: threat.Fitted(), games: selfPlay(t, 1), random: rand.New(rand.NewPCG(1, 1))}
	for s := range f.scenes(8) {
		for seat := range s.opponents() {
			waits.observe(&s.table, seat, s.hands[seat].ron)
		}
	}
	weights, gradient := make([]float64, len(waits.weights)), make([]float64, len(waits.weights))
	low := waits.loss(weights, gradient)
	for i, slope := range gradient {
		weights[i] = step
		if measured := (waits.loss(weights, make([]float64, len(weights))) - low) / step; math.Abs(measured-slope) > 1e-2 {
			t.Errorf("waits, weight %d: slope %v, measured %v", i, slope, measured)
		}
		weights[i] = 0
	}
}

func TestAFitPredictsItsOwnDealIns(t *testing.T) {
	games := selfPlay(t, 2)
	model, predicted, happened := fit(games), 0.0, 0.0
	for m, view := range moments(games) {
		table := model.Read(view)
		for seat := range m.opponents() {
			chance, _ := table.RiskTo(seat, m.discard)
			predicted, happened = predicted+chance, happened+oneIf(m.hands[seat].ron.Has(m.discard.Kind()))
		}
	}
	if !(math.Abs(predicted/happened-1) < 0.25) {
		t.Errorf("predicted %.1f deal-ins of %.0f", predicted, happened)
	}
	var text strings.Builder
	if report(&text, games); !strings.Contains(text.String(), "| Deal-in, discards made |") || strings.Contains(text.String(), "NaN") {
		t.Errorf("the report is\n%s", &text)
	}
}

func TestTheCommittedWeightsAreAsWritten(t *testing.T) {
	_, committed, _ := bytes.Cut(must(os.ReadFile("../fitted.go")), []byte("\n"))
	if _, written, _ := bytes.Cut(must(write(new(threat.Fitted()), 0)), []byte("\n")); !bytes.Equal(committed, written) {
		t.Error("fitted.go does not name every weight of the model: fit it again")
	}
}

func TestAnEmptyFolderIsRefused(t *testing.T) {
	if err := run([]string{t.TempDir()}, true, ""); err == nil || !strings.Contains(err.Error(), "no games") {
		t.Errorf("got %v", err)
	}
}
