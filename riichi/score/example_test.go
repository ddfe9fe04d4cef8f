package score_test

import (
	"fmt"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

func Example() {
	tiles, _ := tile.Parse("234m406p23467888s")
	win, _ := tile.ParseOne("6s")
	hand := score.Hand{Win: win, Tsumo: true, Seat: tile.South, Round: tile.East, Flags: score.FlagRiichi}
	hand.Add(tiles...)

	result, err := score.Of(&hand, score.Rules{})
	if err != nil {
		fmt.Println(err)
		return
	}
	for yaku, han := range result.All() {
		fmt.Println(yaku, han)
	}
	fmt.Println(result.Han, "han", result.Fu, "fu:", result.Limit, result.Points)
	// Output:
	// riichi 1
	// menzen-tsumo 1
	// pinfu 1
	// tanyao 1
	// aka-dora 1
	// 5 han 20 fu: mangan 8000
}

func ExampleExplain() {
	tiles, _ := tile.Parse("123m999p456s77z")
	melds, _ := tile.ParseMelds("kan:5555z")
	win, _ := tile.ParseOne("5s")
	hand := score.Hand{Melds: melds, Win: win, Seat: tile.West, Round: tile.East}
	hand.Add(tiles...)

	reading, _ := score.Explain(&hand, score.Rules{})
	for _, item := range reading.FuItems {
		switch item.Source {
		case score.FuSet, score.FuPair:
			group := reading.Groups[item.Group]
			fmt.Println(group.Shape, group.First, item.Fu)
		case score.FuWait:
			fmt.Println(reading.Wait, "wait", item.Fu)
		}
	}
	fmt.Println(reading.Yaku, reading.Fu, "fu")
	// Output:
	// triplet 9p 8
	// quad 5z 16
	// pair 7z 2
	// closed wait 2
	// haku 50 fu
}

func ExampleHasYaku() {
	tiles, _ := tile.Parse("123m999p456789s22z")
	hand := score.Hand{Win: tiles[0], Seat: tile.West, Round: tile.East}
	hand.Add(tiles...)
	fmt.Println("by ron:", score.HasYaku(&hand, score.Rules{}))
	hand.Tsumo = true
	fmt.Println("by tsumo:", score.HasYaku(&hand, score.Rules{}))
	// Output:
	// by ron: false
	// by tsumo: true
}

func ExamplePay() {
	base, _ := score.Base(3, 30, score.Rules{})
	p := score.Pay(base, false, true, 2, 1)
	fmt.Printf("%d from the dealer and %d from the others; %d with the stick\n", p.Dealer, p.NonDealer, p.Total)
	// Output: 2200 from the dealer and 1200 from the others; 5600 with the stick
}

func ExampleRules_Set() {
	var rules score.Rules
	fmt.Println(score.Points(4, 30, false, false, rules))
	if err := rules.Set("rounded_mangan", "on"); err == nil {
		fmt.Println(score.Points(4, 30, false, false, rules))
	}
	// Output:
	// 7700
	// 8000
}
