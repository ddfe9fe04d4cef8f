package blackjack_test

import (
	"fmt"

	"github.com/parlor/parlor/blackjack"
)

func Example() {
	rules, _ := blackjack.Preset("vegas")
	game, _ := blackjack.NewGame(rules, 1, nil)
	stack, _ := blackjack.ParseCards("6♠ 5♥ 5♦ K♣ 9♥ Q♦")
	_ = game.Stack(stack)

	_, _ = game.Deal(blackjack.Bet{Stake: 10 * blackjack.Chip, Reserve: 90 * blackjack.Chip})
	view := game.View()
	fmt.Println(view.Seats[0].Hands[0].Cards, "against", view.Dealer, "may", view.Actions(0))

	_, _ = game.Act(0, blackjack.Double)
	view = game.View()
	fmt.Println(view.Seats[0].Hands[0].Outcome, view.Seats[0].Net())
	// Output:
	// 6s,5d against 5h may [hit stand double surrender]
	// dealer-bust 20
}

func ExampleHand_Total() {
	hand, _ := blackjack.ParseCards("A,A,5")
	fmt.Println(hand.Total())
	// Output: 17 true
}

func ExampleRules_Set() {
	rules, _ := blackjack.Preset("vegas")
	fmt.Println(rules.Set("blackjack_pays", "6:5"), rules.BlackjackPays)
	fmt.Println(rules.Set("surrender", "erly"))
	// Output:
	// <nil> 1.2
	// surrender cannot be “erly”. Did you mean early?
}
