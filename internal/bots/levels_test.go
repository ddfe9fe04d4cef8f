package bots

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/riichi"
)

// playHands has a level play every seat of some hands, and returns its choices and how many were the expert's.
func playHands(t *testing.T, name string) (choices []riichi.Action, agreed int) {
	t.Helper()
	level, _ := ParseLevel("level", name)
	player, judge := level.New(rand.NewPCG(1, 1)), new(expert)
	for seed := range uint64(3) {
		game, _ := riichi.NewGame(riichi.Rules{}, riichi.Opening())
		_, _ = game.Deal(riichi.ShuffledWall(riichi.Rules{}, rand.NewPCG(seed, 0)))
		for seat := 0; game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
			if actions := game.Actions(seat); len(actions) > 0 {
				choice := player.Choose(game.View(seat), actions)
				if choices = append(choices, choice); choice.Tile == judge.Choose(game.View(seat), actions).Tile {
					agreed++
				}
				if _, err := game.Act(seat, choice); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
		}
	}
	return choices, agreed
}

func TestABeginnerSlipsSometimesAndRepeatably(t *testing.T) {
	choices, agreed := playHands(t, "beginner")
	if again, _ := playHands(t, "beginner"); !slices.Equal(choices, again) {
		t.Error("the same seed gave other choices")
	}
	if share := float64(agreed) / float64(len(choices)); share < 0.3 || share > 0.85 {
		t.Errorf("a beginner agreed with the expert on %.2f of %d choices", share, len(choices))
	}
}

func TestEveryLevelButPassiveTakesAWin(t *testing.T) {
	view := viewAfter(t, "123456m789p1156s", "1z", "7s", "")
	for _, level := range Levels()[1:] {
		if got := level.New(rand.NewPCG(1, 1)).Choose(view, view.Actions()); got.Kind != riichi.Ron {
			t.Errorf("%s chose %v", level.Name, got)
		}
	}
}
