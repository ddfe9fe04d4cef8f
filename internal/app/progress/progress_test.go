package progress

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

const minute = 60_000

// keep stores a graded round as a game of its own.
func keep(t *testing.T, profile store.Profile, id string, round store.GradedRound) {
	t.Helper()
	round.Number, round.Events = 1, "{}"
	game := store.Game{ID: id, Kind: "blackjack", Began: round.Ended, Counted: true, Version: 1, Header: "{}"}
	if err := profile.Replace(game, []store.GradedRound{round}); err != nil {
		t.Fatal(err)
	}
}

func of(t *testing.T, profile store.Profile) Progress {
	t.Helper()
	p, err := Of(t.Context(), profile, "blackjack")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestStretchesAddUpTheRoundsInAnyOrderOfStoring(t *testing.T) {
	s, runs := storetest.New(t), 0
	for seed, rounds := range []int{1, 30, 120} {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		amount := func() store.Amount { return store.Amount(rng.IntN(2e6)) }
		played := make([]store.GradedRound, rounds)
		for i := range played {
			played[i].Round = store.Round{Ended: store.Time(rng.IntN(100 * minute)), Net: amount() - 1e6}
			played[i].Grading = store.Grading{Expected: -amount(), Decisions: []store.Decision{{Topic: "pairs", Spot: "pair/8/T", Cost: amount()}}}
		}
		var answers []Progress
		for range 2 {
			runs++
			profile, err := s.Profile(t.Context(), strconv.Itoa(runs))
			if err != nil {
				t.Fatal(err)
			}
			for i, round := range played {
				keep(t, profile, strconv.Itoa(i), round)
			}
			answers = append(answers, of(t, profile))
			slices.Reverse(played)
		}
		if !reflect.DeepEqual(answers[0], answers[1]) {
			t.Errorf("seed %d: the order of storing changed the answer", seed)
		}
		p := answers[0]
		if p.Rounds != len(played) || len(p.Stretches) > mostStretches || math.Abs(p.Expected-p.Cost+p.Luck-p.Net) > 1e-9 {
			t.Errorf("seed %d: %d rounds gave %+v in %d stretches", seed, len(played), p.Totals, len(p.Stretches))
		}
		for _, stretch := range p.Stretches {
			var want store.Sums
			for _, r := range played {
				if stretch.From <= r.Ended && r.Ended < stretch.To+minute {
					want.Rounds, want.Decisions, want.Cost = want.Rounds+1, want.Decisions+1, want.Cost+r.Grading.Decisions[0].Cost
					want.Net, want.Expected = want.Net+r.Net, want.Expected+r.Grading.Expected
				}
			}
			if stretch.Totals != totals(want) {
				t.Errorf("seed %d: got %+v, want %+v", seed, stretch, totals(want))
			}
		}
	}
}

func TestLeaksHeatAndPurse(t *testing.T) {
	profile := storetest.Profile(t)
	var decisions []store.Decision
	for i, d := range []struct {
		topic, spot string
		cost        float64
	}{
		{"stiff-strong", "hard/16/T", 0.5},
		{"surrender", "hard/16/T", 1.1},
		{"stiff-strong", "hard/15/T", 0.7},
		{"pairs", "pair/8/6", 0},
		{"made-hands", "hard/20/J", 0.6},
		{"insurance", "insurance", 0.1},
	} {
		decisions = append(decisions, store.Decision{Event: i, Topic: d.topic, Spot: d.spot, Cost: store.AmountOf(d.cost), Mistake: d.cost > 0})
	}
	tallies := map[string]int64{"bankroll": int64(-25 * blackjack.Chip), "wins/duel": 3, "losses/duel": 2, "draws/duel": 1}
	keep(t, profile, "a", store.GradedRound{Round: store.Round{Ended: minute, Tallies: tallies}, Grading: store.Grading{Decisions: decisions}})
	p := of(t, profile)

	var leaks []string
	for _, leak := range p.Leaks {
		leaks = append(leaks, fmt.Sprintf("%s %d %.1f %.2f", leak.Topic, leak.Mistakes, leak.Cost, leak.Share))
	}
	if want := []string{"stiff-strong 2 1.2 0.40", "surrender 1 1.1 0.37", "made-hands 1 0.6 0.20"}; !slices.Equal(leaks, want) {
		t.Errorf("the leaks are %q, want %q", leaks, want)
	}
	met := map[string]HeatCell{"insurance": p.Heat.Insurance}
	for _, row := range p.Heat.Rows {
		for i, cell := range row.Cells {
			if cell.Decisions > 0 {
				met[row.Kind+"/"+row.Hand+"/"+p.Heat.Ups[i]] = cell
			}
		}
	}
	want := map[string]HeatCell{
		"hard/16/T": {2, 2, 1.6, 4, "surrender"}, "hard/15/T": {1, 1, 0.7, 3, "stiff-strong"}, "hard/20/J": {1, 1, 0.6, 3, "made-hands"},
		"pair/8/6": {1, 0, 0, 0, "pairs"}, "insurance": {1, 1, 0.1, 1, "insurance"},
	}
	if !reflect.DeepEqual(met, want) {
		t.Errorf("the heat map has %v, want %v", met, want)
	}
	if want := (&Purse{975 * blackjack.Chip, []HouseTally{{"duel", 3, 2, 1}}}); !reflect.DeepEqual(p.Purse, want) {
		t.Errorf("the purse is %+v", p.Purse)
	}

	if err := profile.Delete("a"); err != nil {
		t.Fatal(err)
	}
	if after := of(t, profile); !reflect.DeepEqual(after, of(t, storetest.Profile(t))) {
		t.Errorf("a deleted game left %+v", after)
	}
}

func TestRatesSayHowSureTheyAre(t *testing.T) {
	r := rates(map[string]int64{"hands": 100, "wins": 20, "deal_ins": 30, "calls": 0, "riichis": 17, "win_points": 100_000, "games": 5, "place1": 2, "place4": 3})
	var got []string
	for _, rate := range append(r.Hands, *r.Place) {
		got = append(got, fmt.Sprintf("%s %.3f %.3f %s", rate.Name, rate.Value, rate.Range, rate.Versus))
	}
	want := []string{
		"win 0.200 [0.133 0.289] unclear", "deal_in 0.300 [0.219 0.396] above", "riichi 0.170 [0.109 0.255] unclear",
		"call 0.000 [0.000 0.037] below", "mean_place 2.800 [1.820 3.780] ",
	}
	if !slices.Equal(got, want) || r.MeanWin.Value != 5000 || r.MeanWin.Of != 20 || r.Places[3].Value != 0.6 || r.Solo != nil {
		t.Errorf("got %q and %+v", got, r)
	}
}

func TestNothingPlayedIsZerosAndEmptyLists(t *testing.T) {
	profile := storetest.Profile(t)
	stats, err := Sum(t.Context(), profile)
	text, _ := json.Marshal(stats)
	if err != nil || strings.Contains(string(text), "null") || strings.Count(string(text), `"rounds":0`) != 2 {
		t.Errorf("got %s, %v", text, err)
	}
	if _, err := Sum(t.Context(), profile, "poker"); message.AsRefusal(err) == nil {
		t.Errorf("poker gave %v", err)
	}
}
