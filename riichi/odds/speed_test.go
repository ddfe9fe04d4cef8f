package odds

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// BenchmarkStrictOdds times the discards that keep shanten, which are the only
// ones that the model itself makes, and then every discard.
func BenchmarkStrictOdds(b *testing.B) {
	benchmark(b, "shanten%d", Options{Draws: 17, Model: Strict, KeepShanten: true})
	benchmark(b, "shanten%d_every_discard", Options{Draws: 17, Model: Strict})
}

func BenchmarkFullOdds(b *testing.B) { benchmark(b, "shanten%d", Options{Draws: 17}) }

// benchmark searches one hand an op. It also reports the median over the hands
// of each one's best time, which needs -benchtime 20x or more to cover them all.
func benchmark(b *testing.B, name string, options Options) {
	for _, shanten := range []int{2, 3} {
		var hands []Position
		for _, line := range lines(b, fmt.Sprintf("shanten%d.txt", shanten)) {
			hands = append(hands, position(b, line))
		}
		b.Run(fmt.Sprintf(name, shanten), func(b *testing.B) {
			var best []time.Duration
			for i := 0; b.Loop(); i++ {
				hand, began := i%len(hands), time.Now()
				if searched(b, hands[hand], options).Bound != Unbounded {
					b.Fatalf("the search of %v was bounded", hands[hand].Hand)
				}
				took := time.Since(began)
				if hand == len(best) {
					best = append(best, took)
				}
				best[hand] = min(best[hand], took)
			}
			slices.Sort(best)
			b.ReportMetric((best[len(best)/2]+best[(len(best)-1)/2]).Seconds()*1000/2, "median-ms")
		})
	}
}
