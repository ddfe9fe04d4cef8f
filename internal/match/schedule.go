package match

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/riichi"
)

// seating gives each seat's entrant, by its place in the match's list.
type seating [riichi.Seats]int

// schedule says who sits where in each game, and on which set of walls.
// Entrants of one name are twins: swapping them makes no new seating.
type schedule struct {
	twins [riichi.Seats][]int // for each entrant, all those of its name, in order
	// blocks holds the seatings of each set of walls, and repeats. In a block, every name has every seat equally often.
	blocks [][]seating
}

// mostOnAWall keeps sets of walls many enough for a standard error.
const mostOnAWall = 6

func newSchedule(names [riichi.Seats]string) schedule {
	var s schedule
	for entrant, name := range names {
		for twin, other := range names {
			if name == other {
				s.twins[entrant] = append(s.twins[entrant], twin)
			}
		}
	}
	taken := map[[riichi.Seats]string]bool{}
	// Every order round the table, each followed by its mirror image.
	for _, order := range []seating{{0, 1, 2, 3}, {0, 3, 2, 1}, {0, 2, 1, 3}, {0, 3, 1, 2}, {0, 1, 3, 2}, {0, 2, 3, 1}} {
		var block []seating
		for _, turn := range s.turns(order) {
			var turned seating
			var seated [riichi.Seats]string
			for seat := range turned {
				turned[seat] = order[(seat+turn)%riichi.Seats]
				seated[seat] = names[turned[seat]]
			}
			if !taken[seated] {
				taken[seated], block = true, append(block, turned)
			}
		}
		if block != nil {
			s.blocks = append(s.blocks, block)
		}
	}
	if len(taken) <= mostOnAWall {
		s.blocks = [][]seating{slices.Concat(s.blocks...)}
	}
	return s
}

// turns orders the rotations of a table so that the second game puts twins in the two seats that they have not had.
func (s schedule) turns(order seating) []int {
	if slices.Contains(s.twins[order[0]], order[2]) || slices.Contains(s.twins[order[1]], order[3]) {
		return []int{0, 1, 2, 3}
	}
	return []int{0, 2, 1, 3}
}

func (s schedule) gamesOnAWall() int { return len(s.blocks[0]) }

// game returns the set of walls and the seating of a game. Both are numbered from 0.
func (s schedule) game(number int) (walls int, seats seating) {
	walls = number / s.gamesOnAWall()
	seats = s.blocks[walls%len(s.blocks)][number%s.gamesOnAWall()]
	// Twins change places from one set to the next, so that each one's own figures are fair too.
	for seat, entrant := range seats {
		twins := s.twins[entrant]
		seats[seat] = twins[(slices.Index(twins, entrant)+walls)%len(twins)]
	}
	return walls, seats
}

// wallOf returns the wall of a hand, which does not depend on how earlier hands went.
func wallOf(rules riichi.Rules, seed uint64, walls int, hand riichi.Standing) *riichi.Wall {
	return riichi.ShuffledWall(rules, stream(seed, walls, int(hand.Round), hand.Honba))
}

// luckOf returns the source for the player in a seat. It tells nothing of any wall.
func luckOf(seed uint64, walls, seat int) rand.Source {
	const noRound = -1
	return stream(seed, walls, noRound, seat)
}

func stream(seed uint64, a, b, c int) rand.Source {
	var key [32]byte
	for i, part := range []uint64{seed, uint64(a), uint64(b), uint64(c)} {
		binary.LittleEndian.PutUint64(key[8*i:], part)
	}
	return rand.NewChaCha8(key)
}
