package threat

import "github.com/parlor/parlor/riichi/tile"

// Reason is why players think a tile safe against a seat.
type Reason uint8

// The reasons. Of those that apply to a number, the last is given.
const (
	NoReason  Reason = iota
	HalfSuji         // one of its two two-sided waits would be furiten
	OneChance        // each two-sided wait that is left needs the last copy of a tile
	Wall             // no two-sided wait is left, and at least one because all copies of a tile are seen
	Suji             // every two-sided wait would be furiten
	Honour           // it can only be a pair or a single wait
	Genbutsu         // the seat discarded it, or let it pass
)

// String is the reason's id, such as "one_chance".
func (r Reason) String() string {
	return [...]string{"none", "half_suji", "one_chance", "wall", "suji", "honour", "genbutsu"}[r]
}

// Safety is the reason that a kind may be safe.
type Safety struct {
	Reason Reason
	Seen   int // copies in rivers, melds and indicators; our own hand is not counted
}

// Safety says why a kind may be safe against a seat.
func (t *Table) Safety(seat int, k tile.Kind) Safety {
	return Safety{t.reason(t.rivers[seat].safe, k), t.onTable(k)}
}

func (t *Table) reason(safe tile.Set, k tile.Kind) Reason {
	switch {
	case safe.Has(k):
		return Genbutsu
	case k >= tile.East:
		return Honour
	case suji(safe).Has(k):
		return Suji
	}
	chances, furiten := 0, false // the most copies of the scarcer tile in a wait that is left
	side := func(far, a, b tile.Kind) {
		if safe.Has(far) {
			furiten = true
		} else {
			chances = max(chances, int(min(t.unseen[a], t.unseen[b])))
		}
	}
	if !lowSide.Has(k) {
		side(k-3, k-2, k-1)
	}
	if !highSide.Has(k) {
		side(k+3, k+2, k+1)
	}
	switch {
	case chances == 0:
		return Wall
	case chances == 1:
		return OneChance
	case furiten:
		return HalfSuji
	default:
		return NoReason
	}
}
