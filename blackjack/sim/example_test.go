package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/sim"
)

func Example() {
	rules, _ := blackjack.Preset("downtown")
	hiLo, _ := count.ParseSystem("hi-lo")
	ramp, _ := count.ParseRamp("1-8", rules, hiLo)
	simulator, err := sim.New(sim.Config{Rules: rules, System: &hiLo, Ramp: ramp, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	result, _ := simulator.Run(context.Background(), 2_000_000, 0, nil)
	fmt.Printf("%.3f ± %.3f units a round\n", result.EV, result.SE)
	// Output: 0.018 ± 0.002 units a round
}
