package score_test

import (
	"testing"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

func referenceHands(t testing.TB) (hands []score.Hand) {
	for _, row := range referenceRows(t) {
		hands = append(hands, *handOf(row))
	}
	return hands
}

// eachHand times one hand an op, going round the reference table.
func eachHand(b *testing.B, work func(*score.Hand)) {
	hands, i := referenceHands(b), 0
	b.ReportAllocs()
	for b.Loop() {
		work(&hands[i])
		if i++; i == len(hands) {
			i = 0
		}
	}
}

var kept int

func BenchmarkScore(b *testing.B) {
	eachHand(b, func(h *score.Hand) { kept += must(score.Of(h, score.Rules{})).Points })
}

func BenchmarkUnchecked(b *testing.B) {
	eachHand(b, func(h *score.Hand) {
		result, _ := score.Unchecked(h, score.Rules{})
		kept += result.Points
	})
}

func BenchmarkHasYaku(b *testing.B) {
	eachHand(b, func(h *score.Hand) {
		if score.HasYaku(h, score.Rules{}) {
			kept++
		}
	})
}

func BenchmarkExplain(b *testing.B) {
	eachHand(b, func(h *score.Hand) { kept += must(score.Explain(h, score.Rules{})).Points })
}

func TestScoringDoesNotAllocate(t *testing.T) {
	hands := referenceHands(t)
	allocations := testing.AllocsPerRun(1, func() {
		for i := range hands {
			// A caller's hand must be able to stay on its stack, with its melds.
			var melds [4]tile.Meld
			h := hands[i]
			h.Melds = melds[:copy(melds[:], h.Melds)]
			unchecked, _ := score.Unchecked(&h, score.Rules{})
			if score.HasYaku(&h, score.Rules{}) {
				kept += unchecked.Points + must(score.Of(&h, score.Rules{})).Points
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
