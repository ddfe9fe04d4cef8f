package showdown_test

import (
	"fmt"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/blackjack/showdown"
)

func ExampleWinners() {
	bust, _ := blackjack.ParseCards("T,6,7")
	low, _ := blackjack.ParseCards("2,3")
	fmt.Println(showdown.Winners(bust, low), showdown.Winners(low, low), showdown.Winners(bust, bust))
	// Output: [1] [0 1] []
}
