package tile_test

import (
	"fmt"
	"log"

	"github.com/parlor/parlor/riichi/tile"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleParse() {
	for _, text := range []string{"789s 123m 4r56p EESS", "一二三④赤⑤⑥789東東南南", "1122"} {
		tiles, err := tile.Parse(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(tile.Format(tiles))
	}
	// Output:
	// 123m406p789s1122z
	// 123m406p789s1122z
	// “1122” has no suit. Add m, p, s or z.
}

func ExampleParseMelds() {
	for _, meld := range must(tile.ParseMelds("chi:340m ankan:7777z")) {
		fmt.Println(meld.Call(), meld.First(), meld.Reds(), tile.Format(meld.Tiles()))
	}
	// Output:
	// chi 3m 1 340m
	// ankan 7z 0 7777z
}

func ExampleCount() {
	counts := must(tile.Count(must(tile.Parse("055p123z"))))
	fmt.Println(counts[tile.NewKind(tile.Pin, 5)], counts[tile.East], counts.Len())
	// Output: 3 1 6
}
