package main

// vector holds, for 0 to 4 sets without and with the pair, how many tiles must
// be drawn before a group of tiles contains that much.
type vector [sets + 1][2]uint8

const (
	sets     = 4
	copies   = 4
	mostHeld = 14
	never    = 99
)

func unreachable() (v vector) {
	for s := range v {
		v[s] = [2]uint8{never, never}
	}
	return v
}

// merge is the vector of two groups that share no set.
func merge(a, b vector) vector {
	v := unreachable()
	for s := range v {
		for left := range s + 1 {
			x, y := a[left], b[s-left]
			v[s][0] = min(v[s][0], x[0]+y[0])
			v[s][1] = min(v[s][1], x[1]+y[0], x[0]+y[1])
		}
	}
	return v
}

// progress is the vectors of a suit's first numbers, by how many runs start on
// the last number and on the one before it. Three equal runs are also three
// triplets, so two is enough.
type progress [3][3]vector

func noProgress() (p progress) {
	for last := range p {
		for before := range p[last] {
			p[last][before] = unreachable()
		}
	}
	return p
}

// advance takes in the next number, of which the hand holds that many. It tries
// every use of the number that needs no fifth copy.
func (p progress) advance(held, mostRuns int) progress {
	next := noProgress()
	for last := range p {
		for before, from := range p[last] {
			for runs := range mostRuns + 1 {
				for _, use := range []struct{ triplets, pairs int }{{0, 0}, {1, 0}, {0, 1}} {
					needed := last + before + runs + 3*use.triplets + 2*use.pairs
					if needed > copies {
						continue
					}
					step := unreachable()
					step[runs+use.triplets][use.pairs] = uint8(max(0, needed-held))
					next[runs][last].lower(merge(from, step))
				}
			}
		}
	}
	return next
}

func (v *vector) lower(other vector) {
	for s := range v {
		v[s] = [2]uint8{min(v[s][0], other[s][0]), min(v[s][1], other[s][1])}
	}
}

// prefix is a progress with its successors by copies held. Few distinct ones
// arise, so sharing them makes each pattern a walk along pointers.
type prefix struct {
	progress progress
	next     [copies + 1]*prefix
}

// suit finds the vectors of patterns of numbers, or of honours.
type suit struct {
	kinds    int
	mostRuns int
	start    *prefix
	known    map[progress]*prefix
}

func newSuit(kinds, mostRuns int) *suit {
	start := noProgress()
	start[0][0][0][0] = 0
	return &suit{kinds, mostRuns, &prefix{progress: start}, map[progress]*prefix{}}
}

// vector takes a pattern as a number in base 5, with the copies of the first kind lowest.
func (s *suit) vector(pattern int) vector {
	at := s.start
	for range s.kinds {
		held := pattern % 5
		pattern /= 5
		if at.next[held] == nil {
			p := at.progress.advance(held, s.mostRuns)
			if s.known[p] == nil {
				s.known[p] = &prefix{progress: p}
			}
			at.next[held] = s.known[p]
		}
		at = at.next[held]
	}
	return at.progress[0][0] // no run may pass the end of the suit
}
