package riichi_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Four players take the last action that they are offered: they discard their draw and pass every claim.
func Example() {
	rules, source := riichi.Rules{Length: riichi.EastOnly}, rand.NewPCG(1, 2)
	game, _ := riichi.NewGame(rules, riichi.Opening())
	for game.Phase() != riichi.Over {
		if game.Phase() == riichi.BetweenHands {
			fmt.Print(game.Standing().Round, " ")
			_, _ = game.Deal(riichi.ShuffledWall(rules, source))
		}
		for seat := range riichi.Seats {
			if actions := game.Actions(seat); len(actions) > 0 {
				_, _ = game.Act(seat, actions[len(actions)-1])
			}
		}
	}
	fmt.Println(game.Standing().Final().Results)
	// Output: E1 E2 E3 E4 S1 S2 S3 S4 [35 5 -15 -25]
}

func ExampleStack() {
	hand, _ := tile.Parse("45m123678p23499s")
	draws, _ := tile.Parse("7z 3m")
	indicator, _ := tile.Parse("1z")
	rules := riichi.Rules{Length: riichi.SoloSilent}
	wall, _ := riichi.Stack{Hands: [riichi.Seats][]tile.Tile{hand}, Draws: draws, Dora: indicator}.Wall(rules, nil)
	game, _ := riichi.NewGame(rules, riichi.Opening())
	_, _ = game.Deal(wall)

	_, _ = game.Act(0, riichi.Action{Kind: riichi.Discard, Tile: draws[0], Drawn: true})
	fmt.Println(game.View(0).Waits(), game.Actions(0))
	events, _ := game.Act(0, game.Actions(0)[0])
	fmt.Println(events[0].Win.Result.Yaku, events[0].Win.Deltas)
	// Output:
	// 36m [ron 3m pass]
	// pinfu [1500 -1500 0 0]
}
