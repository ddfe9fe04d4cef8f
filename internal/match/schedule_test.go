package match

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
)

// TestEverySchedule goes through all 256 ways to enter four of A, B, C and D.
func TestEverySchedule(t *testing.T) {
	for code := range 256 {
		var names [riichi.Seats]string
		for i := range names {
			names[i] = string(rune('A' + code>>(2*i)&3))
		}
		checkSchedule(t, names)
	}
}

func checkSchedule(t *testing.T, names [riichi.Seats]string) {
	t.Helper()
	type game struct {
		walls  int
		seated string
	}
	plan, played, all := newSchedule(names), map[game]bool{}, strings.Join(names[:], "")
	byName, byEntrant := map[string][riichi.Seats]int{}, [riichi.Seats][riichi.Seats]int{}
	for number := range 48 {
		walls, seats := plan.game(number)
		this := game{walls: walls}
		for seat, entrant := range seats {
			this.seated += names[entrant]
			sat := byName[names[entrant]]
			sat[seat]++
			byName[names[entrant]] = sat
			byEntrant[entrant][seat]++
		}
		if played[this] || !slices.Equal(slices.Sorted(slices.Values(seats[:])), []int{0, 1, 2, 3}) {
			t.Fatalf("%s: game %d seats %v on walls %d", all, number, seats, walls)
		}
		played[this] = true
		for name, sat := range byName {
			// No name has had one seat twice more than another, and none more at all when a set of walls is done.
			gap, done := slices.Max(sat[:])-slices.Min(sat[:]), (number+1)%plan.gamesOnAWall() == 0
			if gap > 1 || gap > 0 && done {
				t.Fatalf("%s: after %d games %s has had the seats %v", all, number+1, name, sat)
			}
		}
	}
	for entrant, sat := range byEntrant {
		if sat != [riichi.Seats]int{12, 12, 12, 12} {
			t.Fatalf("%s: entrant %d has had the seats %v", all, entrant, sat)
		}
	}
}

func TestGamesOnAWall(t *testing.T) {
	for names, want := range map[string]int{"AAAA": 1, "AAAB": 4, "AABB": 6, "ABAB": 6, "AABC": 4, "ABCD": 4} {
		if got := newSchedule([riichi.Seats]string(strings.Split(names, ""))).gamesOnAWall(); got != want {
			t.Errorf("%s: %d games on a set of walls, want %d", names, got, want)
		}
	}
}

func TestAWallDependsOnItsHandAlone(t *testing.T) {
	var rules riichi.Rules
	wall := *wallOf(rules, 1, 2, riichi.Standing{Round: 3, Honba: 4})
	if *wallOf(rules, 1, 2, riichi.Standing{Round: 3, Honba: 4, Sticks: 2, Scores: riichi.Opening().Scores}) != wall {
		t.Error("the scores changed the wall")
	}
	for i, other := range []*riichi.Wall{
		wallOf(rules, 2, 2, riichi.Standing{Round: 3, Honba: 4}), wallOf(rules, 1, 3, riichi.Standing{Round: 3, Honba: 4}),
		wallOf(rules, 1, 2, riichi.Standing{Round: 4, Honba: 4}), wallOf(rules, 1, 2, riichi.Standing{Round: 3, Honba: 5}),
	} {
		if *other == wall {
			t.Errorf("change %d left the wall as it was", i)
		}
	}
}
