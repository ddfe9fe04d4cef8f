package evaluator

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// position deals hands and draws in notation, with 2z as dora, and plays moves
// such as "1 riichi 7z". Until a move can be made, seats pass and discard their draws.
type position struct {
	hands    [riichi.Seats]string
	draws    string
	moves    []string
	standing *riichi.Standing
	seed     uint64
}

func (p position) play(t *testing.T, seat int, until string) *riichi.Game {
	t.Helper()
	parse := func(text string) []tile.Tile {
		tiles, _ := tile.Parse(text)
		return tiles
	}
	stack := riichi.Stack{Draws: parse(p.draws), Dora: parse("1z")}
	for i, hand := range p.hands {
		stack.Hands[i] = parse(hand)
	}
	wall, err := stack.Wall(riichi.Rules{}, rand.NewPCG(p.seed, 1))
	if err != nil {
		t.Fatal(err)
	}
	if p.standing == nil {
		p.standing = new(riichi.Opening())
	}
	game, _ := riichi.NewGame(riichi.Rules{}, *p.standing)
	_, _ = game.Deal(wall)
	reach := func(seat int, move string) riichi.Action {
		for game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over {
			if at := slices.IndexFunc(game.Actions(seat), func(a riichi.Action) bool { return strings.HasPrefix(a.String(), move) }); at >= 0 {
				return game.Actions(seat)[at]
			}
			for other := range riichi.Seats {
				if actions := game.Actions(other); len(actions) > 0 {
					_, _ = game.Act(other, actions[len(actions)-1])
					break
				}
			}
		}
		t.Fatalf("seat %d never got to %q", seat, move)
		return riichi.Action{}
	}
	for _, move := range p.moves {
		mover := int(move[0] - '0')
		_, _ = game.Act(mover, reach(mover, move[2:]))
	}
	reach(seat, until)
	return game
}

func (p position) evaluate(t *testing.T, seat int, until string) Evaluation {
	t.Helper()
	game := p.play(t, seat, until)
	return new(Evaluator).Evaluate(game.View(seat), game.Actions(seat))
}

const tenpai = "45m123678p23499s"

func TestAdvice(t *testing.T) {
	threatened := []string{"0 riichi 3z"}
	for _, c := range []struct {
		name, until, want string
		position
	}{
		{"a guest wind goes before a shape", "discard", "discard 4z", position{hands: [4]string{"", "3467m2256p3479s4z"}, draws: "9m8s"}},
		{"and before the dora", "discard", "discard 4z", position{hands: [4]string{"", "3467m2256p347s24z"}, draws: "9m8s"}},
		{"a plain five goes before a red one", "discard", "riichi 5s", position{hands: [4]string{"", "45m123678p40699s"}, draws: "9m5s"}},
		{"a good wait declares riichi", "discard", "riichi 7z", position{hands: [4]string{"", tenpai}, draws: "9m7z"}},
		{"on its wider side", "discard", "riichi 2m", position{hands: [4]string{"", "24m123678p23499s"}, draws: "9m5m"}},
		{"a value pair is called", "pon", "pon", position{hands: [4]string{"", "34m2256p34789s55z"}, draws: "5z"}},
		{"a call that leaves no yaku is not", "chi", "pass", position{hands: [4]string{"", "12m1156p34789s34z"}, draws: "3m"}},
		{"a win is taken", "ron", "ron", position{hands: [4]string{"", tenpai}, draws: "3m"}},
		{"a far hand folds on a safe pair", "discard", "discard 3z", position{hands: [4]string{tenpai, "147m258p3469s33z5m"}, draws: "3z6s", moves: threatened}},
		{"a rich tenpai pushes", "discard", "riichi 6p", position{hands: [4]string{tenpai, "067m406p78s22233z"}, draws: "3z6p", moves: threatened}},
		{"a flush sheds the other suits first", "discard", "discard 1m", position{hands: [4]string{"", "1134557899p1m55z"}, draws: "9m6z"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if best := c.evaluate(t, 1, c.until).Options[0]; !strings.HasPrefix(best.Action.String(), c.want) {
				t.Errorf("got %+v", best)
			}
		})
	}
}

func TestTheOptionsNameFuritenAndAMissingYaku(t *testing.T) {
	for _, o := range (position{hands: [4]string{tenpai}, draws: "3m"}).evaluate(t, 0, "discard").Options {
		if name := o.Action.String(); strings.HasPrefix(name, "discard 3m") && (!o.Furiten || o.NoYaku || o.Effective.String() != "36m") {
			t.Errorf("%s: %+v", name, o)
		}
	}
	options := position{hands: [4]string{"", "12m1156p345789s4z"}, draws: "3m"}.evaluate(t, 1, "chi").Options
	if chi := options[slices.IndexFunc(options, func(o Option) bool { return o.Action.Kind == riichi.Chi })]; !chi.NoYaku || chi.Win > 0.01 {
		t.Errorf("got %+v", chi)
	}
}

func TestALeadInTheLastHandIsGuarded(t *testing.T) {
	loss := func(scores [4]int) float64 {
		p := position{hands: [4]string{"147m258p3469s33z5m", "", "", tenpai}, draws: "3z6s", moves: []string{"3 riichi 3z"}}
		p.standing = &riichi.Standing{Round: 7, Scores: scores}
		options := p.evaluate(t, 0, "discard").Options
		return slices.MaxFunc(options, func(a, b Option) int { return int(a.Loss - b.Loss) }).Loss
	}
	if leading, last := loss([4]int{33000, 18000, 18000, 31000}), loss([4]int{20000, 26000, 26000, 28000}); leading < 1.5*last {
		t.Errorf("the worst tile costs a leader %.0f, and a seat that is last anyway %.0f", leading, last)
	}
}

func TestHiddenTilesChangeNothing(t *testing.T) {
	var evaluations [2][]Option
	for i := range evaluations {
		evaluations[i] = position{hands: [4]string{"", "3467m2256p3479s4z"}, draws: "1p8s", seed: uint64(i)}.evaluate(t, 1, "discard").Options
	}
	if !reflect.DeepEqual(evaluations[0], evaluations[1]) {
		t.Errorf("%+v\n%+v", evaluations[0], evaluations[1])
	}
}

// selfPlay has the evaluator play a hand against itself, and shows it each decision.
func selfPlay(length riichi.Length, seed uint64, see func(*riichi.View, []riichi.Action, Evaluation)) {
	rules, from := riichi.Rules{Length: length}, riichi.Opening()
	from.Round = riichi.Round(seed % 8)
	game, _ := riichi.NewGame(rules, from)
	_, _ = game.Deal(riichi.ShuffledWall(rules, rand.NewPCG(seed, 0)))
	var e Evaluator
	for seat := 0; game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
		if actions := game.Actions(seat); len(actions) > 0 {
			evaluation := e.Evaluate(game.View(seat), actions)
			see(game.View(seat), actions, evaluation)
			_, _ = game.Act(seat, evaluation.Options[0].Action)
		}
	}
}

func TestEveryDecisionGetsSaneRepeatableFigures(t *testing.T) {
	for seed := range uint64(12) {
		selfPlay(riichi.Length(seed%4), seed, func(view *riichi.View, actions []riichi.Action, got Evaluation) {
			if len(got.Options) != len(actions) || got.Noise <= 0 {
				t.Fatalf("seed %d: %d options for %v, with noise %v", seed, len(got.Options), actions, got.Noise)
			}
			for _, o := range got.Options {
				if !(o.Win >= 0 && o.Win <= 1 && o.Risk >= 0 && o.Risk < 1 && o.Gain >= 0 && math.Abs(o.Value) < 1e6) {
					t.Fatalf("seed %d: %+v", seed, o)
				}
			}
			if view.TilesLeft%8 == 0 && !reflect.DeepEqual(got.Options, new(Evaluator).Evaluate(view, actions).Options) {
				t.Fatalf("seed %d: earlier decisions changed the answer", seed)
			}
		})
	}
}

func TestTheGradientIsTheSlopeOfTheSurprise(t *testing.T) {
	rng, weights := rand.New(rand.NewPCG(1, 1)), Weights()
	selfPlay(riichi.EastSouth, 3, func(view *riichi.View, actions []riichi.Action, got Evaluation) {
		d := new(Evaluator).Weigh(view, actions)
		played := d.Index(got.Options[rng.IntN(min(3, len(actions)))].Action)
		gradient, moved, want := make([]float64, len(weights)), slices.Clone(weights), 0.0
		before := d.Surprise(weights, gradient, played)
		for i := range moved {
			step := 1e-8 * rng.NormFloat64()
			moved[i], want = moved[i]+step, want+step*gradient[i]
		}
		if got := d.Surprise(moved, gradient, played) - before; math.Abs(got-want) > 1e-11+1e-3*math.Abs(want) {
			t.Errorf("the surprise moved by %g, and the gradient says %g", got, want)
		}
	})
}

func BenchmarkEvaluate(b *testing.B) {
	var views []*riichi.View
	for seed := range uint64(10) {
		selfPlay(riichi.EastSouth, seed, func(view *riichi.View, _ []riichi.Action, _ Evaluation) { views = append(views, view.Clone()) })
	}
	var e Evaluator
	for i := 0; b.Loop(); i++ {
		view := views[i%len(views)]
		e.Evaluate(view, view.Actions())
	}
}

func TestEveryCoefficientHasBeenFitted(t *testing.T) {
	var byName map[string]float64
	if err := json.Unmarshal(weightsFile, &byName); err != nil || len(byName) != len(coefficients) {
		t.Errorf("%d weights for %d coefficients (%v)", len(byName), len(coefficients), err)
	}
	for _, c := range coefficients {
		if _, ok := byName[c.Name]; !ok {
			t.Errorf("weights.json lacks %s: run the fit", c.Name)
		}
	}
}
