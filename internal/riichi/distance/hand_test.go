package distance

import (
	"math/rand/v2"
	"testing"
)

func TestDrawingAndDiscardingMatchAFreshHand(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var counts [kinds]uint8
	var hand, fresh Hand
	hand.Set(&counts)
	for step := range 200_000 {
		// A narrow window that drifts over the kinds reaches four copies often.
		kind := uint8(step/500+random.IntN(6)) % kinds
		if random.IntN(2) == 0 && hand.Len() < MostTiles && counts[kind] < 4 {
			hand.Draw(kind)
			counts[kind]++
		} else if kind = uint8(random.IntN(kinds)); counts[kind] > 0 {
			hand.Discard(kind)
			counts[kind]--
		}
		if !fresh.Set(&counts) || hand != fresh {
			t.Fatalf("%v: got %+v, want %+v", counts, hand, fresh)
		}
	}
}

func TestTallyTakesOnlyUpToFourCopies(t *testing.T) {
	for kind := range kinds {
		for copies := range 256 {
			var counts [kinds]uint8
			counts[kind] = uint8(copies)
			tally, ok := NewTally(&counts)
			if ok != (copies <= 4) || ok && (tally.Among(1<<kind) != copies || tally.Among(allKinds) != copies) {
				t.Fatalf("%d of kind %d: got %+v, %v", copies, kind, tally, ok)
			}
		}
	}
}

// BenchmarkStep is one edge of a search: a draw, its shanten, and the way back.
func BenchmarkStep(b *testing.B) {
	var hand Hand
	hand.Set(&[kinds]uint8{0: 1, 2: 1, 3: 2, 7: 1, 10: 1, 11: 1, 15: 2, 20: 1, 22: 1, 27: 1, 33: 1})
	for kind := uint8(0); b.Loop(); kind = (kind + 1) % kinds {
		hand.Draw(kind)
		hand.Shanten()
		hand.Discard(kind)
	}
}
