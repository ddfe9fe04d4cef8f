package match

import (
	"math"

	"github.com/parlor/parlor/riichi"
)

// tally adds up games in any order, in memory that does not grow with their number.
type tally struct {
	names    [riichi.Seats]string
	schedule schedule

	games, walls, hands, draws int
	counts                     [riichi.Seats]counts
	faults                     [riichi.Seats]*Fault
	spent                      [riichi.Seats]spending

	open          map[int]*wallSet // the sets of walls that have games still to finish
	alone, pooled [riichi.Seats]spread
}

// wallSet is the games played on one set of walls.
type wallSet struct {
	games  int
	places [riichi.Seats]int // summed, by entrant
}

func newTally(names [riichi.Seats]string, plan schedule) *tally {
	return &tally{names: names, schedule: plan, open: map[int]*wallSet{}}
}

func (t *tally) add(game *outcome) {
	t.games, t.hands, t.draws = t.games+1, t.hands+game.hands, t.draws+game.draws
	set := t.open[game.walls]
	if set == nil {
		set = new(wallSet)
		t.open[game.walls] = set
	}
	for entrant := range t.counts {
		t.counts[entrant].add(&game.counts[entrant])
		_, place := game.counts[entrant].placings()
		set.places[entrant] += place
		if first := t.faults[entrant]; game.causes[entrant] != nil && (first == nil || game.number < first.Game) {
			t.faults[entrant] = &Fault{Game: game.number + 1, Cause: game.causes[entrant]}
		}
	}
	if set.games++; set.games == t.schedule.gamesOnAWall() {
		t.close(game.walls)
	}
}

func (t *tally) close(walls int) {
	set := t.open[walls]
	delete(t.open, walls)
	t.walls++
	for entrant, twins := range t.schedule.twins {
		t.alone[entrant].add(set.places[entrant], set.games)
		places := 0
		for _, twin := range twins {
			places += set.places[twin]
		}
		t.pooled[entrant].add(places, set.games*len(twins))
	}
}

// spread gives the standard error of a mean whose samples come in groups. Games
// on one set of walls share their luck, so only the sets are independent.
type spread struct{ groups, y, n, yy, yn, nn int64 }

// add takes a group's sum and its number of samples.
func (s *spread) add(sum, samples int) {
	y, n := int64(sum), int64(samples)
	*s = spread{s.groups + 1, s.y + y, s.n + n, s.yy + y*y, s.yn + y*n, s.nn + n*n}
}

// standardError is nil for fewer than two groups.
func (s *spread) standardError() *float64 {
	if s.groups < 2 {
		return nil
	}
	mean, groups := float64(s.y)/float64(s.n), float64(s.groups)
	squares := float64(s.yy) - 2*mean*float64(s.yn) + mean*mean*float64(s.nn) // of each y - mean*n
	return new(math.Sqrt(max(0, squares)*groups/(groups-1)) / float64(s.n))
}
