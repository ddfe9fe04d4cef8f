package record_test

import (
	"fmt"
	"strings"

	"github.com/parlor/parlor/riichi/record"
)

// The dealer throws 8m, and seat 1 wins on it. The record claims 40 fu for a hand with pinfu.
func ExampleGame_Replay() {
	const text = `{"rule": {"disp": "般南喰赤", "aka": 1}, "log": [[
		[0, 0, 0], [25000, 25000, 25000, 25000], [47], [],
		[11, 14, 17, 22, 25, 28, 33, 36, 39, 42, 43, 44, 45], [18], [60],
		[13, 13, 16, 17, 22, 23, 24, 32, 33, 34, 35, 36, 37], [], [],
		[12, 15, 19, 23, 26, 29, 31, 34, 37, 42, 43, 44, 46], [], [],
		[11, 14, 19, 21, 24, 27, 32, 35, 38, 42, 43, 45, 46], [], [],
		["和了", [-2600, 2600, 0, 0], [1, 0, 1, "40符2飜2600点", "平和(1飜)", "断幺九(1飜)"]]]]}`
	for game, err := range record.Read(strings.NewReader(text)) {
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(game.Format, game.Replay().Disagreement)
	}
	// Output: tenhou6 E1-0, event 3: Fu: the record has “40”, and the referee “30”.
}
