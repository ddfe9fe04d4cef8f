package distance

import (
	"math/rand/v2"
	"testing"
)

func TestSpareIsTheDiscardsThatKeepShanten(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	// Few kinds make pairs and fours, and these make thirteen orphans.
	pools := []uint64{allKinds, 0x1ff, 0x1111 | 0x1f<<27, orphans | 2}
	for i := range 40_000 {
		var counts [kinds]uint8
		var hand Hand
		hand.Set(&counts)
		for size := MostTiles - 3*max(0, random.IntN(9)-4); hand.Len() < size; {
			if kind := uint8(random.IntN(kinds)); pools[i%len(pools)]>>kind&1 != 0 && counts[kind] < 4 {
				hand.Draw(kind)
				counts[kind]++
			}
		}
		var want uint64
		for kind := range uint8(kinds) {
			if after := hand; counts[kind] > 0 {
				if after.Discard(kind); after.Shanten() == hand.Shanten() {
					want |= 1 << kind
				}
			}
		}
		if got := hand.Spare(); got != want {
			t.Fatalf("%v: got %b, want %b", counts, got, want)
		}
	}
}
