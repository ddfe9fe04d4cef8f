package count_test

import (
	"fmt"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
)

func Example() {
	rules, _ := blackjack.Preset("vegas")
	rules.Decks = 2
	hiLo, _ := count.ParseSystem("hi-lo")
	ramp, _ := count.ParseRamp("1-8", rules, hiLo)
	indices, _ := count.Generate(rules, hiLo)

	seen, _ := blackjack.ParseCards("T,2,3, 2,3,4,4,5,5,6,6")
	hand, up := seen[:2], seen[2]
	n := hiLo.Count(rules, hiLo.Running(rules, seen), rules.ShoeSize()-len(seen))
	fmt.Println("true count", n)
	fmt.Println(indices.Play(hand, up, rules.Allowed(hand, 1), n), "and bet", ramp.Bet(n))
	// Output:
	// true count 5
	// stand and bet 8
}
