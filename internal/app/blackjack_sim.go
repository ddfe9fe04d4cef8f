package app

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/sim"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// The defaults and limits of a simulation.
const (
	simRounds   = 100_000_000
	simBankroll = 1000
	simTrip     = 10_000
	simRisk     = 0.05

	maxSimWorkers  = 256
	maxSimBankroll = 1_000_000_000
	maxSimTrip     = 1_000_000
	maxSimPaths    = 50
	pathSteps      = 100

	progressInterval = 100 * time.Millisecond
)

// SimFields lists the settings of a simulation.
func SimFields() []Field {
	return slices.Concat([]Field{
		{Name: "rounds", Help: message.New("sim.field.rounds", "rounds", simRounds)},
		{Name: "seed", Help: message.New("command.field.seed")},
		{Name: "workers", Help: message.New("sim.field.workers")},
		{Name: "others", Help: message.New("sim.field.others")},
		{Name: "chart", Help: message.New("sim.field.chart")},
	}, BlackjackCountFields(), []Field{
		{Name: "indices", Help: message.New("sim.field.indices"), Toggle: true},
		{Name: "sit_out", Help: message.New("sim.field.sit_out")},
		{Name: "bankroll", Help: message.New("sim.field.bankroll", "units", simBankroll)},
		{Name: "risk", Help: message.New("sim.field.risk", "risk", simRisk)},
		{Name: "trip", Help: message.New("sim.field.trip", "rounds", simTrip)},
		{Name: "paths", Help: message.New("sim.field.paths", "most", maxSimPaths)},
	}, BlackjackRuleFields())
}

// Sim is a simulation that is ready to run.
type Sim struct {
	simulator      *sim.Simulator
	blank          SimAnswer
	workers, paths int
}

// NewSim reads a simulation of at most so many rounds. No field names a file: "chart" is CSV text.
func NewSim(query Query, mostRounds int64) (*Sim, error) {
	if err := query.check(fieldNames(SimFields())); err != nil {
		return nil, err
	}
	query = query.withoutBlanks()
	_, rules, rulesErr := blackjackRules(query)
	rounds, roundsErr := readRounds("rounds", cmp.Or(query["rounds"], strconv.Itoa(simRounds)), mostRounds)
	trip, tripErr := readRounds("trip", cmp.Or(query["trip"], strconv.Itoa(simTrip)), maxSimTrip)
	seed, seedErr := readSeed(query)
	workers, workersErr := typed.Int("workers", cmp.Or(query["workers"], "0"), 0, maxSimWorkers)
	others, othersErr := typed.Int("others", cmp.Or(query["others"], "0"), 0, blackjack.MaxSeats-1)
	paths, pathsErr := typed.Int("paths", cmp.Or(query["paths"], "0"), 0, maxSimPaths)
	bankroll, bankrollErr := typed.Int("bankroll", cmp.Or(query["bankroll"], strconv.Itoa(simBankroll)), 1, maxSimBankroll)
	risk, riskErr := readRisk(query["risk"])
	if err := cmp.Or(rulesErr, roundsErr, tripErr, seedErr, workersErr, othersErr, pathsErr, bankrollErr, riskErr); err != nil {
		return nil, err
	}
	config := sim.Config{Rules: rules, Others: others, Seed: seed}
	if err := readSimPlayer(query, &config); err != nil {
		return nil, err
	}
	simulator, err := sim.New(config)
	if err != nil {
		return nil, err
	}
	blank := SimAnswer{Wanted: rounds, Seed: seed, Bankroll: float64(bankroll), Risk: risk, Trip: SimTrip{Rounds: trip}}
	blank.Running = config.System != nil && !config.System.Balanced(rules)
	return &Sim{simulator, blank, workers, paths}, nil
}

// readRounds also takes "1,000,000", "1e6" and "1M".
func readRounds(name, text string, most int64) (int64, error) {
	plain := strings.ToLower(strings.TrimSpace(typed.Narrow(text)))
	if groupedDigits(plain) {
		plain = strings.NewReplacer(",", "", ".", "", "_", "", " ", "").Replace(plain)
	}
	n, ok := typed.Decimal(strings.NewReplacer("k", "e3", "m", "e6", "b", "e9").Replace(plain))
	if !ok || n < 1 || n > float64(most) || n != math.Trunc(n) {
		return 0, message.Refuse("refusals/sim.rounds", "name", name, "value", text, "most", float64(most))
	}
	return int64(n), nil
}

// groupedDigits reports whether the text is digits, with a separator before every third from the right.
func groupedDigits(text string) bool {
	for i := range len(text) {
		allowed := "0123456789"
		if (len(text)-i)%4 == 0 {
			allowed = ",._ "
		}
		if !strings.ContainsAny(text[i:i+1], allowed) {
			return false
		}
	}
	return true
}

// readRisk takes "5%" or "0.05".
func readRisk(text string) (float64, error) {
	if text == "" {
		return simRisk, nil
	}
	number, percent := strings.CutSuffix(strings.TrimSpace(typed.Narrow(text)), "%")
	risk, ok := typed.Decimal(number)
	if percent {
		risk /= 100
	}
	if !ok || risk <= 0 || risk >= 1 {
		return 0, message.Refuse("refusals/sim.risk", "value", text)
	}
	return risk, nil
}

// LimitWorkers keeps the simulation to at most so many cores, which changes no result.
func (s *Sim) LimitWorkers(most int) { s.workers = min(cmp.Or(s.workers, most), most) }

// Run deals the rounds. It calls progress, unless that is nil, about ten times a
// second. If ctx ends first, the answer is for the rounds so far, and not Done.
func (s *Sim) Run(ctx context.Context, progress func(SimAnswer)) SimAnswer {
	answer := s.blank
	var marks []int64
	if s.paths > 0 {
		steps := min(pathSteps, answer.Trip.Rounds)
		for step := range steps + 1 {
			marks = append(marks, answer.Trip.Rounds*step/steps)
		}
	}
	for trip := 0; trip < s.paths && ctx.Err() == nil; trip++ {
		answer.Trip.Paths = append(answer.Trip.Paths, s.simulator.Path(uint32(trip), answer.Bankroll, marks))
	}
	var shown time.Time
	// The rounds were checked, so the only error is ctx's, which Done tells of.
	result, _ := s.simulator.Run(ctx, answer.Wanted, s.workers, func(result sim.Result) {
		if progress != nil && time.Since(shown) >= progressInterval {
			progress(answer.with(result, marks))
			shown = time.Now()
		}
	})
	return answer.with(result, marks)
}
