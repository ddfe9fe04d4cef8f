package sim

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/message"
)

// must returns a function's value, and fails the test on its error.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func preset(t testing.TB, name string) blackjack.Rules { return must(blackjack.Preset(name))(t) }

func simulator(t testing.TB, config Config) *Simulator { return must(New(config))(t) }

func basicStrategy(t testing.TB, rules blackjack.Rules) *solve.Chart {
	return must(solve.BasicStrategy(rules))(t)
}

func counting(t testing.TB, rules blackjack.Rules, system count.System, ramp string) Config {
	return Config{Rules: rules, System: &system, Indices: must(count.Generate(rules, system))(t), Ramp: must(count.ParseRamp(ramp, rules, system))(t)}
}

func run(t testing.TB, s *Simulator, rounds int64, workers int) Result {
	return must(s.Run(t.Context(), rounds, workers, nil))(t)
}

func TestAShuffleEveryRoundGivesTheExactReturn(t *testing.T) {
	for _, name := range []string{"single-deck", "endless", "duel", "five-card"} {
		rules := preset(t, name)
		rules.Penetration = 0
		exact := must(basicStrategy(t, rules).Edge(nil))(t)
		if got := run(t, simulator(t, Config{Rules: rules}), 1_000_000, 0); math.Abs(got.EV-exact) > 4*got.SE {
			t.Errorf("%s: %.5f ± %.5f, but it is exactly %.5f", name, got.EV, got.SE, exact)
		}
	}
}

func TestTheResultDependsOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	const rounds = 5*batchRounds + 17
	config := Config{Rules: preset(t, "downtown"), System: &count.Systems()[0], Ramp: count.Ramp{{Count: 0, Bet: 1}, {Count: 2, Bet: 5}}}
	s := simulator(t, config)
	one := run(t, s, rounds, 1)
	if three := run(t, s, rounds, 3); !reflect.DeepEqual(one, three) || one.Rounds != rounds {
		t.Errorf("one worker gave %+v, and three %+v", one, three)
	}
	config.Seed++
	if other := run(t, simulator(t, config), rounds, 0); other.EV == one.EV {
		t.Errorf("two seeds both gave %v", one.EV)
	}
}

func TestStoppingKeepsTheRoundsSoFar(t *testing.T) {
	s := simulator(t, Config{Rules: preset(t, "pocket")})
	ctx, stop := context.WithCancel(t.Context())
	got, err := s.Run(ctx, MaxRounds, 2, func(Result) { stop() })
	if !errors.Is(err, context.Canceled) || got.Rounds == 0 || !reflect.DeepEqual(got, run(t, s, got.Rounds, 1)) {
		t.Errorf("stopped with %+v, %v", got, err)
	}
}

func TestTheStandardErrorIsTheSpreadBetweenSeeds(t *testing.T) {
	rules := preset(t, "single-deck")
	s := simulator(t, Config{Rules: rules, System: &count.Systems()[0], Ramp: count.Ramp{{Count: 0, Bet: 1}, {Count: 2, Bet: 8}}})
	const runs = 600
	var sum, squares, claimed float64
	for s.seed = 0; s.seed < runs; s.seed++ {
		r := run(t, s, 1500, 1)
		sum, squares, claimed = sum+r.EV, squares+r.EV*r.EV, claimed+r.SE/runs
	}
	if spread := deviation(runs, sum, squares); math.Abs(claimed/spread-1) > 0.1 {
		t.Errorf("runs claim an error of %.4f, and spread by %.4f", claimed, spread)
	}
}

func TestRoundsThatMoveTogetherWidenTheError(t *testing.T) {
	// 100 shoes of 25 rounds, each won throughout or lost throughout, are only 100 coin flips.
	var sums tally
	sums.levels[flatLevel] = levelSums{rounds: 2500, squares: 2500 * int64(unit*unit)}
	for shoe := range 100 {
		sums.addShoe(float64((1-shoe%2*2)*25*unit), 25)
	}
	if got := sums.result(nil); math.Abs(got.SE-1/math.Sqrt(99)) > 1e-12 {
		t.Errorf("the error is %v", got.SE)
	}
}

func TestSittingOutBetsOnlyOnGoodCounts(t *testing.T) {
	config := Config{Rules: preset(t, "downtown"), System: &count.Systems()[0], Ramp: count.Ramp{{Count: 1, Bet: 0}, {Count: 2, Bet: 3}}}
	got := run(t, simulator(t, config), 2_000_000, 0)
	var played int64
	for _, c := range got.Counts {
		if c.Count >= 2 {
			played += c.Rounds
		}
	}
	if got.Played != played || got.AverageBet != 3 || got.EV < 4*got.SE {
		t.Errorf("%d rounds were at +2 or more: %+v", played, got)
	}
}

func TestPathsAreRuinedAsOftenAsTripRiskSays(t *testing.T) {
	const trips, bankroll = 1000, 40
	s, marks := simulator(t, Config{Rules: preset(t, "pocket")}), []int64{0, 400, 800}
	ruined := 0.0
	for trip := range uint32(trips) {
		path := s.Path(trip, bankroll, marks)
		if path[0] != bankroll || path[1] == 0 && path[2] != 0 || slices.Min(path) < 0 {
			t.Fatalf("trip %d went %v", trip, path)
		}
		if path[2] == 0 {
			ruined++
		}
	}
	if want := run(t, s, 1_000_000, 0).TripRisk(bankroll, 800); math.Abs(ruined/trips-want) > 0.06 {
		t.Errorf("%v trips of %d were ruined, against a risk of %.3f", ruined, trips, want)
	}
}

func TestBankrollFormulas(t *testing.T) {
	winner, loser := Result{EV: 0.02, SD: 3}, Result{EV: -0.05, SD: 1}
	for name, pair := range map[string][2]float64{
		"N0":                        {winner.N0(), 22500},
		"SCORE":                     {winner.Score(), 400.0 / 9},
		"a Kelly bankroll's risk":   {winner.Risk(450), math.Exp(-2)},
		"the bankroll for it":       {winner.Bankroll(math.Exp(-2)), 450},
		"an endless trip":           {winner.TripRisk(450, 1e9), math.Exp(-2)},
		"a fair trip of one SD":     {Result{SD: 1}.TripRisk(100, 10000), 0.3173105079},
		"a loser":                   {loser.Risk(1e6), 1},
		"a rich loser's short trip": {loser.TripRisk(1e6, 100), 0},
	} {
		if !(math.Abs(pair[0]-pair[1]) < 1e-9) {
			t.Errorf("%s is %v, not %v", name, pair[0], pair[1])
		}
	}
}

func TestBadConfigsAreRefused(t *testing.T) {
	pocket, hiLo := preset(t, "pocket"), &count.Systems()[0]
	for want, config := range map[string]Config{
		"refusals/blackjack.seats": {Rules: pocket, Others: 7},
		"refusals/sim.needs_count": {Rules: pocket, Ramp: count.Ramp{{Bet: 2}}},
		"refusals/sim.far_count":   {Rules: pocket, System: hiLo, Ramp: count.Ramp{{Count: 500, Bet: 2}}},
		"refusals/count.no_bet":    {Rules: pocket, System: hiLo, Ramp: count.Ramp{{}}},
		"refusals/count.infinite":  {Rules: preset(t, "endless"), System: hiLo},
	} {
		if _, err := New(config); message.AsRefusal(err) == nil || message.AsRefusal(err).ID != want {
			t.Errorf("got %v, not %s", err, want)
		}
	}
}
