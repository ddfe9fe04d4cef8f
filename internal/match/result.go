package match

import "github.com/parlor/parlor/riichi"

// Result is the figures of a match.
type Result struct {
	Games    int       `json:"games"`
	Walls    int       `json:"walls"` // sets of walls
	Hands    int       `json:"hands"`
	DrawRate float64   `json:"draw_rate"` // hands that nobody won
	Players  []Figures `json:"players"`   // in the order entered
	Pooled   []Figures `json:"pooled"`    // one for each name, over all its seats
}

// Figures describes a player, or all those of one name. Rates are shares of the hands played.
type Figures struct {
	Name       string            `json:"name"`
	Seats      int               `json:"seats"`
	Place      float64           `json:"place"`
	PlaceSE    *float64          `json:"place_se"` // nil with fewer than two sets of walls
	Places     [riichi.Seats]int `json:"places"`   // how often it came first, second, third and last
	Score      float64           `json:"score"`    // at the end of a game, on average
	WinRate    float64           `json:"win_rate"`
	DealInRate float64           `json:"deal_in_rate"`
	RiichiRate float64           `json:"riichi_rate"`
	CallRate   float64           `json:"call_rate"`
	MeanWin    float64           `json:"mean_win"` // without honba and sticks
	Illegal    int               `json:"illegal"`
	Time       *Time             `json:"time,omitempty"` // in a timed match

	Fault *Fault `json:"-"` // the first illegal move of a single player, if any
}

// Fault is why a move was illegal.
type Fault struct {
	Game  int // from 1
	Cause error
}

func (t *tally) result(timed bool) Result {
	for walls := range t.open {
		t.close(walls)
	}
	result := Result{Games: t.games, Walls: t.walls, Hands: t.hands, DrawRate: ratio(t.draws, t.hands)}
	for entrant, twins := range t.schedule.twins {
		player := t.figures([]int{entrant}, &t.alone[entrant], timed)
		player.Fault = t.faults[entrant]
		result.Players = append(result.Players, player)
		if twins[0] == entrant {
			result.Pooled = append(result.Pooled, t.figures(twins, &t.pooled[entrant], timed))
		}
	}
	return result
}

func (t *tally) figures(entrants []int, places *spread, timed bool) Figures {
	var (
		c     counts
		spent spending
	)
	for _, entrant := range entrants {
		c.add(&t.counts[entrant])
		spent.add(&t.spent[entrant])
	}
	games, sum := c.placings()
	figures := Figures{
		Name: t.names[entrants[0]], Seats: len(entrants),
		Place: ratio(sum, games), PlaceSE: places.standardError(), Places: c.places, Score: ratio(c.points, games),
		WinRate: ratio(c.wins, c.hands), DealInRate: ratio(c.dealIns, c.hands),
		RiichiRate: ratio(c.riichis, c.hands), CallRate: ratio(c.opened, c.hands),
		MeanWin: ratio(c.won, c.wins), Illegal: c.illegal,
	}
	if timed {
		figures.Time = spent.over(games)
	}
	return figures
}

// ratio is 0 where there is nothing to divide by.
func ratio[N int | int64 | float64](sum N, count int) float64 {
	if count == 0 {
		return 0
	}
	return float64(sum) / float64(count)
}
