package tablecoach

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/evaluator"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// scene deals a hand to a seat, with the unnamed tiles shuffled by the seed. The seats
// before it discard their draws, and it returns the seat's view at its first decision.
func scene(t *testing.T, seat int, hand, draws string, seed uint64) *riichi.View {
	t.Helper()
	parse := func(text string) []tile.Tile {
		tiles, err := tile.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return tiles
	}
	stack := riichi.Stack{Draws: parse(draws), Dora: parse("8p")}
	stack.Hands[seat] = parse(hand)
	wall, err := stack.Wall(riichi.Rules{}, rand.NewPCG(seed, 1))
	if err != nil {
		t.Fatal(err)
	}
	game, _ := riichi.NewGame(riichi.Rules{}, riichi.Opening())
	for _, err = game.Deal(wall); err == nil && len(game.Actions(seat)) == 0; {
		other := slices.IndexFunc([]int{0, 1, 2, 3}, func(s int) bool { return len(game.Actions(s)) > 0 })
		_, err = game.Act(other, game.Actions(other)[len(game.Actions(other))-1])
	}
	if err != nil {
		t.Fatal(err)
	}
	return game.View(seat)
}

func advise(view *riichi.View) Advice { return new(Coach).Advise(view, view.Actions()) }

func TestACallNamesTheRunsItIsHeadingFor(t *testing.T) {
	for hand, want := range map[string]string{"2345679m234p99s3z": "ittsu", "23m123789p1399s3z": "sanshoku"} {
		chi, _ := Action{Kind: "chi", Tile: "1m", Meld: "chi:123m"}.Parse()
		advice := advise(scene(t, 1, hand, "1m", 1))
		if parts := advice.Find(chi).Parts; parts.Route != want || locale.English.Render(parts.Heading) != want {
			t.Errorf("%s is heading for %q, want %s", hand, parts.Route, want)
		}
	}
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		seat        int
		hand, draws string
		option      Action
		code        Code
		says        string
	}{
		{0, "123456m2278p45s3z", "9s", Action{Kind: "discard", Tile: "2m"}, Closer, "2-shanten after 2m"},
		{0, "123456m789s2245p", "7p", Action{Kind: "riichi", Tile: "4p"}, Wider, "waits on 3p/6p with 8 unseen"},
		{0, "123456m789s2245p", "6p", Action{Kind: "tsumo", Tile: "6p"}, Wins, "48,000"},
		{0, "123m789s111p2246s", "3z", Action{Kind: "discard", Tile: "3z", Drawn: true}, Declares, "no yaku to ron on"},
		{1, "23m456789p1178s3z", "1m", Action{Kind: "chi", Tile: "1m", Meld: "chi:123m"}, NoYaku, "no yaku"},
	} {
		advice := advise(scene(t, c.seat, c.hand, c.draws, 1))
		action, _ := c.option.Parse()
		option := advice.Find(action)
		if text := locale.English.Render(option.Reason); option.Codes[0] != c.code || !strings.Contains(text, c.says) {
			t.Errorf("%s, %v: %v %q, want %s and %q", c.hand, action, option.Codes, text, c.code, c.says)
		}
	}
}

func TestHiddenTilesChangeNoAdvice(t *testing.T) {
	want := advise(scene(t, 2, "13468m2479p158s7z", "1z2z3p", 0))
	for seed := range uint64(8) {
		if got := advise(scene(t, 2, "13468m2479p158s7z", "1z2z3p", seed+1)); !reflect.DeepEqual(got, want) {
			t.Fatalf("wall %d changed the advice", seed+1)
		}
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct {
		seat              int
		hand, draws, want string
	}{
		{1, "23m456p567s2288s3z", "1m", "After chi 123m no yaku"},
		{1, "23m456p567s228s77z", "1m", ""},
		{0, "123456m789s2245p", "6p", "Discarding 6p leaves you furiten: with 6p"},
		{1, "123m789s111p2246s", "5s", "yaku"},
	} {
		view, said := scene(t, c.seat, c.hand, c.draws, 1), ""
		for _, warning := range Warnings(view, view.Actions()) {
			said += locale.English.Render(warning.Text)
		}
		if !strings.Contains(said, c.want) || c.want == "" && said != "" {
			t.Errorf("%s with %s: %q, want %q", c.hand, c.draws, said, c.want)
		}
	}
}

func checkWording(t *testing.T, m message.Message) {
	t.Helper()
	for _, language := range locale.Languages() {
		if text := language.Render(m); strings.ContainsAny(text, "⟦{") {
			t.Errorf("%s in %s: %s", m.ID, language, text)
		}
	}
}

func TestEveryReasonIsWorded(t *testing.T) {
	view := scene(t, 0, "123456m789s2245p", "7p", 1)
	d := decision{view, new(evaluator.Evaluator).Evaluate(view, view.Actions())}
	c := comparison{&d, &d.Options[0], &d.Options[1]}
	for id := range message.Catalogue() {
		if strings.HasPrefix(id, "advice.reason.") {
			checkWording(t, c.say(Safer, id, "who", d.who(1), "why", "suji", "loss", 1, "other_loss", 2, "copies", 1, "other_copies", 2).text)
		}
	}
}

func TestAdviceHoldsThroughAHand(t *testing.T) {
	game, _ := riichi.NewGame(riichi.Rules{}, riichi.Opening())
	_, err := game.Deal(riichi.ShuffledWall(riichi.Rules{}, rand.NewPCG(3, 3)))
	var adviser Coach
	for seat := 0; err == nil && game.Phase() != riichi.BetweenHands; seat = (seat + 1) % riichi.Seats {
		actions := game.Actions(seat)
		if len(actions) == 0 {
			continue
		}
		advice := adviser.Advise(game.View(seat), actions)
		for _, action := range actions {
			if back, err := ActionOf(action).Parse(); err != nil || back != action || advice.Find(action) == nil {
				t.Fatalf("%v came back as %v (%v), or has no option", action, back, err)
			}
		}
		for i, o := range advice.Options {
			checkWording(t, o.Reason)
			action, _ := o.Action.Parse()
			if o.Cost < 0 || (o.Cost <= advice.Noise) != (o.Grade == coach.Best) || advice.Find(action) != &advice.Options[i] {
				t.Errorf("%v costs %d with a noise of %d and is graded %s, or is listed twice", action, o.Cost, advice.Noise, o.Grade)
			}
		}
		best, _ := advice.Options[0].Action.Parse()
		_, err = game.Act(seat, best)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestParseRefusesWhatWasNotWritten(t *testing.T) {
	for _, a := range []Action{{}, {Kind: "discard"}, {Kind: "discard", Tile: "8z"}, {Kind: "pass", Tile: "1m"}, {Kind: "chi", Tile: "1m"}} {
		if action, err := a.Parse(); err == nil {
			t.Errorf("%+v was read as %v", a, action)
		}
	}
}
