package solve_test

import (
	"fmt"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

func ExampleAdvise() {
	rules, _ := blackjack.Preset("vegas")
	hand, _ := blackjack.ParseCards("8,8")
	up, _ := blackjack.ParseCard("T")

	advice, _ := solve.Advise(rules, solve.Position{Cards: hand, Up: up})
	for _, value := range advice.Values {
		fmt.Printf("%-9s %+.3f\n", value.Action, value.EV)
	}
	fmt.Println("best:", advice.Best)
	// Output:
	// hit       -0.535
	// stand     -0.537
	// double    -1.071
	// split     -0.475
	// surrender -0.500
	// best: split
}

func ExampleEdge() {
	rules, _ := blackjack.Preset("single-deck")
	fives, _ := blackjack.ParseCards("5,5,5,5")

	full, _ := solve.Edge(rules, nil)
	rich, _ := solve.Edge(rules, fives)
	fmt.Printf("full deck %+.1f%%, without fives %+.1f%%\n", 100*full, 100*rich)
	// Output: full deck -0.2%, without fives +3.3%
}

func ExampleChart_Play() {
	rules, _ := blackjack.Preset("vegas")
	chart, _ := solve.BasicStrategy(rules)
	up, _ := blackjack.ParseCard("6")

	for _, soft18 := range []string{"A,7", "A,4,3"} {
		hand, _ := blackjack.ParseCards(soft18)
		fmt.Println(hand, chart.Play(hand, up, rules.Allowed(hand, 1)))
	}
	// Output:
	// A,7 double
	// A,4,3 stand
}

func ExampleChart_Edge() {
	rules, _ := blackjack.Preset("vegas")
	chart, _ := solve.BasicStrategy(rules)
	before, _ := chart.Edge(nil)

	// What does it cost to split tens against a six?
	six, tens := blackjack.NewCard(6, blackjack.NoSuit), solve.Row{Kind: solve.Pair, Total: 10}
	fmt.Println(chart.Cell(tens, six), chart.Set(tens, six, solve.Split))
	after, _ := chart.Edge(nil)
	fmt.Printf("%.2f%% %.2f%%\n", 100*before, 100*after)
	// Output:
	// S <nil>
	// -0.33% -0.52%
}
