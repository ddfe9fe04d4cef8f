package odds_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/tile"
)

func ExampleSearch() {
	hand, _ := tile.Parse("123456m229p1789s3z")
	dora, _ := tile.Parse("8p")
	result, err := odds.Search(context.Background(), odds.Position{Hand: hand, Dora: dora}, odds.Options{Draws: 12})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range result.Discards {
		if d.Shanten == 1 {
			fmt.Printf("%v: tenpai %.1f%%, win %.1f%%, %.0f points\n", d.Tile, 100*d.Tenpai, 100*d.Win, d.Points)
		}
	}
	fmt.Println(result.Bound)
	// Output:
	// 9p: tenpai 96.7%, win 25.8%, 903 points
	// 1s: tenpai 96.2%, win 24.8%, 1276 points
	// 3z: tenpai 97.5%, win 26.2%, 1277 points
	// unbounded
}

func ExampleSearch_byDraws() {
	hand, _ := tile.Parse("23m456p88s")
	melds, _ := tile.ParseMelds("pon:777z chi:345s")
	result, err := odds.Search(context.Background(), odds.Position{Hand: hand, Melds: melds}, odds.Options{Draws: 3, Model: odds.Strict})
	if err != nil {
		log.Fatal(err)
	}
	for left, o := range result.Discards[0].ByDraws {
		fmt.Printf("%d left: %.1f%%\n", left, 100*o.Win)
	}
	// Output:
	// 0 left: 0.0%
	// 1 left: 6.6%
	// 2 left: 12.7%
	// 3 left: 18.4%
}

func ExampleShapes() {
	hand, _ := tile.Parse("123m13p2245789s1z")
	shapes, err := odds.Shapes(odds.Position{Hand: hand})
	if err != nil {
		log.Fatal(err)
	}
	shape := shapes[0]
	fmt.Printf("%d of %d effective tiles leave a good wait: %v\n", shape.GoodUnseen, shape.Unseen, shape.GoodDraws)
	for _, u := range shape.Upgrades {
		fmt.Printf("draw %v, discard %v: %d tiles\n", u.Draw, u.Discard, u.Unseen)
	}
	// Output:
	// 4 of 12 effective tiles leave a good wait: 2p
	// draw 1p, discard 1z: 16 tiles
	// draw 3p, discard 1z: 16 tiles
	// draw 4p, discard 1z: 16 tiles
	// draw 5p, discard 1z: 16 tiles
	// draw 2s, discard 1z: 24 tiles
	// draw 4s, discard 1z: 16 tiles
	// draw 5s, discard 1z: 16 tiles
}
