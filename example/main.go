// Command example is a module of its own that uses each of parlor's packages.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/parlor/parlor"
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/sim"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/record"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

func main() {
	analyseBlackjack()
	analyseRiichi()
	playRiichi()

	_, err := blackjack.Preset("vega")
	code, _ := parlor.Refusal(err)
	fmt.Printf("%s: %v\n", code, err)
}

func analyseBlackjack() {
	rules := must(blackjack.Preset("vegas"))
	cards, up := must(blackjack.ParseCards("A,7")), must(blackjack.ParseCard("9"))
	advice := must(solve.Advise(rules, solve.Position{Cards: cards, Up: up}))
	fmt.Println(cards, "against", up, "should", advice.Best)

	hiLo := must(count.ParseSystem("hi-lo"))
	fmt.Println("running count", hiLo.Running(rules, must(blackjack.ParseCards("2,5,K,6"))))

	result := must(must(sim.New(sim.Config{Rules: rules, Seed: 1})).Run(context.Background(), 100_000, 0, nil))
	fmt.Printf("a round has a standard deviation of %.0f bet\n", result.SD)
}

func analyseRiichi() {
	tiles := must(tile.Parse("234m067p2234789s"))
	counts := must(tile.Count(tiles))
	fmt.Println(counts, "waits on", must(shanten.Effective(&counts, nil)).Effective)

	chances := must(odds.Search(context.Background(), odds.Position{Hand: tiles}, odds.Options{Draws: 10, Model: odds.Strict}))
	fmt.Printf("and wins within 10 draws %.0f%% of the time\n", 100*chances.Discards[0].Win)

	hand := score.Hand{Win: must(tile.ParseOne("5s")), Seat: tile.South, Round: tile.East, Flags: score.FlagRiichi}
	hand.Add(append(tiles, hand.Win)...)
	result := must(score.Of(&hand, score.Rules{}))
	fmt.Println(result.Yaku, "pays", result.Points)
}

// playRiichi has every seat discard what it draws for one hand, and reads the record back.
func playRiichi() {
	var rules riichi.Rules
	game := must(riichi.NewGame(rules, riichi.Opening()))
	events := must(game.Deal(riichi.ShuffledWall(rules, rand.NewPCG(1, 2))))
	for seat := 0; game.Phase() != riichi.BetweenHands; seat = (seat + 1) % riichi.Seats {
		if actions := game.Actions(seat); len(actions) > 0 {
			events = append(events, must(game.Act(seat, actions[len(actions)-1]))...)
		}
	}
	fmt.Println("the hand ends in", mjai.FromEvents(events[len(events)-1:])[0].Type)

	var file bytes.Buffer
	if err := record.WriteTenhou(&file, rules, [riichi.Seats]string{"A", "B", "C", "D"}, events); err != nil {
		log.Fatal(err)
	}
	for game, err := range record.Read(&file) {
		fmt.Println("the referee agrees with its record:", must(game, err).Replay().Disagreement == nil)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
