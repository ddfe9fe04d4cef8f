package review

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playAtRandom plays rounds with a person in each seat. It returns the last seat's game, and
// by round, what the table and its coach showed that seat at each move and at the result.
func playAtRandom(t *testing.T, profile store.Profile, query app.Query, people, rounds int) (string, [][]BlackjackMoment) {
	tables := app.NewTables(profile.Store(), func() {})
	query["game"], query["seats"] = "blackjack", fmt.Sprint(people)
	opened := must(tables.Open(t.Context(), profile, query))
	seats := make([]*app.Seat, people)
	for i := range seats {
		seats[i], _, _ = app.Join(opened, profile, fmt.Sprint("P", i))
	}
	if err := seats[0].Start(); err != nil {
		t.Fatal(err)
	}
	random, mine := rand.New(rand.NewPCG(1, 2)), seats[people-1]
	var shown [][]BlackjackMoment
	var moves []BlackjackMoment
	for len(shown) < rounds {
		seat := seats[slices.IndexFunc(seats, func(s *app.Seat) bool { return len(s.State().Actions) > 0 })]
		state := seat.State()
		action := state.Actions[0].(games.BlackjackAction)
		if view := state.View.(games.BlackjackView); view.Turn != nil {
			action = state.Actions[random.IntN(len(state.Actions))].(games.BlackjackAction)
			if seat == mine {
				moves = append(moves, BlackjackMoment{View: view, Played: blackjack.Action(action.Type), Advice: must(app.CoachBlackjack(seat, nil)).Now})
			}
		}
		if err := seat.Act(state.Decision, must(json.Marshal(action))); err != nil {
			t.Fatal(err)
		}
		if view := mine.State().View.(games.BlackjackView); view.Phase == blackjack.Settled && view.Round > len(shown) {
			shown, moves = append(shown, append(moves, BlackjackMoment{View: view})), nil
		}
	}
	return mine.GameID(), shown
}

// onTheFelt leaves out what a stored round does not know: the event's number at the table, and people's standing.
func onTheFelt(moment BlackjackMoment) any {
	moment.Event, moment.View.Seats = 0, slices.Clone(moment.View.Seats)
	for i, seat := range moment.View.Seats {
		moment.View.Seats[i] = games.BlackjackSeat{Hands: seat.Hands, Insurance: seat.Insurance, InsuranceNet: seat.InsuranceNet, Net: seat.Net}
	}
	return throughJSON(moment)
}

func TestABlackjackReviewShowsWhatTheTableShowed(t *testing.T) {
	cases := map[string]app.Query{
		"insured splits": {"seed": "1", "stack": "8,A,8,6,8,8,8,8,8,8,8,A,8,6,8,8"},
		"early":          {"seed": "1", "surrender": "early", "stack": "T,T,6,A"},
		"shared":         {},
	}
	for _, preset := range blackjack.Presets() {
		cases[preset] = app.Query{"seed": "1", "rules": preset}
	}
	for name, query := range cases {
		t.Run(name, func(t *testing.T) {
			profile, people := storetest.Profile(t), 1
			if name == "shared" {
				people = 3
			}
			id, shown := playAtRandom(t, profile, query, people, 12)
			if err := grading.CatchUp(t.Context(), profile); err != nil {
				t.Fatal(err)
			}
			line := must(TimelineOf(t.Context(), profile, id))
			if len(line.Rounds) != len(shown) || line.Game.Mistakes == 0 || line.Game.Waiting > 0 {
				t.Fatalf("%d rounds on the timeline of %+v", len(line.Rounds), line.Game)
			}
			for i, round := range line.Rounds {
				replay := must(Blackjack(t.Context(), profile, id, round.Number))
				checkMarks(t, round, replay)
				checkHole(t, replay)
				steps := slices.DeleteFunc(replay.Steps, func(m BlackjackMoment) bool { return m.Advice == nil && m.View.Phase != blackjack.Settled })
				if !slices.EqualFunc(steps, shown[i], func(a, b BlackjackMoment) bool { return reflect.DeepEqual(onTheFelt(a), onTheFelt(b)) }) {
					t.Fatalf("round %d:\n got %s\nwant %s", round.Number, must(json.Marshal(steps)), must(json.Marshal(shown[i])))
				}
			}
		})
	}
}

// checkMarks holds the stored grades against the steps' own.
func checkMarks(t *testing.T, round TimelineRound, replay BlackjackReplay) {
	t.Helper()
	want := []TimelineMark{}
	for _, step := range replay.Steps {
		if step.Advice != nil && len(step.Advice.Options) > 1 {
			played, _ := step.Advice.Option(step.Played)
			want = append(want, TimelineMark{round.Number, step.Event, string(played.Grade), grading.IsMistake(played.Grade), store.AmountOf(played.Cost).Units()})
		}
	}
	if !slices.Equal(round.Marks, want) || math.Abs(round.Expected-round.Cost+round.Luck-round.Net) > 1e-9 {
		t.Errorf("got %+v, want the marks %+v and parts that add up", round, want)
	}
}

func checkHole(t *testing.T, replay BlackjackReplay) {
	t.Helper()
	first, last := replay.Steps[0].View.Dealer, replay.Steps[len(replay.Steps)-1].View.Dealer
	if first.Hidden == 1 && (len(first.Cards) != 1 || replay.Hole != last.Cards[1]) {
		t.Errorf("the hole card is %v, and the dealer went from %v to %v", replay.Hole, first.Cards, last.Cards)
	}
}
