package shanten_test

import (
	"fmt"
	"log"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleOf() {
	hand := must(tile.Count(must(tile.Parse("1133m4477p22s156z"))))
	forms := must(shanten.Of(&hand))
	fmt.Printf("%d %+v\n", forms.Least(), forms)
	// Output: 1 {Standard:3 SevenPairs:1 ThirteenOrphans:8}
}

func ExampleEffective() {
	hand := must(tile.Count(must(tile.Parse("23456m456p789s11z"))))
	seen := must(tile.Count(must(tile.Parse("77m"))))
	outlook := must(shanten.Effective(&hand, &seen))
	fmt.Println(outlook.Shanten == shanten.Tenpai, outlook.Effective, outlook.Unseen)
	// Output: true 147m 9
}

func ExampleAppendDiscards() {
	hand := must(tile.Count(must(tile.Parse("123456m229p1789s3z"))))
	for _, discard := range must(shanten.AppendDiscards(nil, &hand, nil)) {
		if discard.Shanten == 1 {
			fmt.Println(discard.Kind, discard.Effective, discard.Unseen)
		}
	}
	// Output:
	// 9p 2p123s3z 16
	// 1s 2789p3z 16
	// 3z 2789p123s 24
}
