package riichidrill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// weakPull is how many times more often a spot is drawn if it is always missed than if it never is, less one.
const weakPull = 5

// dealer makes the positions of one request.
type dealer struct {
	random *rand.Rand
	level  string
	weak   map[string]float64
}

// candidate is a position and how well it suits the request. One with no weight does not.
type candidate struct {
	position
	spot   string
	weight float64
}

// choose draws one of so many suitable candidates, by their weights and the person's weak spots.
func (d dealer) choose(ctx context.Context, among int, next func() candidate) (chosen position, _ error) {
	for total := 0.0; among > 0; {
		if err := ctx.Err(); err != nil {
			return position{}, err
		}
		if c := next(); c.weight > 0 {
			weight := c.weight * pull(d.weak[c.spot])
			if among, total = among-1, total+weight; d.random.Float64()*total < weight {
				chosen = c.position
			}
		}
	}
	return chosen, nil
}

func pull(wrong float64) float64 {
	if wrong > 0 {
		return 1 + weakPull*min(wrong, 1)
	}
	return 1
}

func (d dealer) chance(share float64) bool { return d.random.Float64() < share }

// byLevel picks the value for the request's difficulty.
func byLevel[T any](d dealer, ifEasy, ifNormal, ifHard T) T {
	switch d.level {
	case easy:
		return ifEasy
	case hard:
		return ifHard
	}
	return ifNormal
}

// moment has bots play hands until one has a decision that suits, and returns one such decision of that hand.
func (d dealer) moment(suits func(*riichi.View) bool) (chosen *table, view *riichi.View) {
	var rules riichi.Rules
	for seen := 0; seen == 0; {
		game, _ := riichi.NewGame(rules, d.standing())
		dealt, _ := game.Deal(riichi.ShuffledWall(rules, d.random))
		events, told := slices.Clone(dealt), 0
		for seat := 0; game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
			actions, known := game.Actions(seat), game.View(seat)
			if len(actions) == 0 {
				continue
			}
			if known.Me().Riichi == riichi.NoRiichi && !slices.ContainsFunc(actions, wins) && suits(known) {
				if seen++; d.random.IntN(seen) == 0 {
					view, told = known.Clone(), len(events)
				}
			}
			next, _ := game.Act(seat, bots.Efficient{}.Choose(known, actions))
			events = append(events, next...)
		}
		if seen > 0 {
			chosen = newTable(rules, view.Seat, events[:told])
		}
	}
	return chosen, view
}

func wins(a riichi.Action) bool { return a.Kind == riichi.Ron || a.Kind == riichi.Tsumo }

// standing is some round of a game, with a win paid for each round before it.
func (d dealer) standing() riichi.Standing {
	standing := riichi.Opening()
	standing.Round = riichi.Round(d.random.IntN(int(riichi.EastSouth.LastRound()) + 1))
	payments := []int{1000, 2000, 2600, 3900, 5200, 7700, 8000}
	for range standing.Round {
		seats, points := d.random.Perm(riichi.Seats), payments[d.random.IntN(len(payments))]
		if standing.Scores[seats[0]] > points+riichi.RiichiDeposit {
			standing.Scores[seats[0]] -= points
			standing.Scores[seats[1]] += points
		}
	}
	return standing
}

// plainHand is the seat's tiles with no red five, and the one just drawn last.
func plainHand(view *riichi.View) []tile.Tile {
	hand := view.Hand()
	drawn := slices.Index(hand, view.Tile)
	hand = append(slices.Delete(hand, drawn, drawn+1), view.Tile)
	for i, t := range hand {
		hand[i] = t.Kind().Tile()
	}
	return hand
}
