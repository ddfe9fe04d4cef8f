package fsrs

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// The expected values of the first two tests are those published with py-fsrs, the reference implementation.

func TestPublishedMemory(t *testing.T) {
	m := Memory{}.Review(0, Again)
	for _, days := range []float64{0, 1, 3, 8, 21} {
		m = m.Review(days, Good)
	}
	if math.Abs(m.Stability-53.62691) > 1e-4 || math.Abs(m.Difficulty-6.3574867) > 1e-4 {
		t.Errorf("got %+v", m)
	}
}

func TestPublishedIntervals(t *testing.T) {
	m := Memory{}.Review(0, Good)
	var got []int
	days := 0
	pass := func() {
		for range 5 {
			m = m.Review(float64(days), Good)
			days = m.Interval(0.9)
			got = append(got, days)
		}
	}
	pass()
	m, days = m.Review(float64(days), Again).Review(0, Again), 0
	pass()
	if want := []int{2, 11, 46, 163, 498, 2, 4, 7, 12, 21}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnyHistoryKeepsTheModelsPromises(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		m := Memory{}.Review(0, Rating(1+random.IntN(4)))
		for range 30 {
			if math.Abs(m.Recall(m.Stability)-0.9) > 1e-9 || m.Recall(0) != 1 || m.Interval(0.95) > m.Interval(0.8) {
				t.Fatalf("%+v: stability is not the time to 90%%", m)
			}
			days := math.Floor(math.Exp(7*random.Float64())) - 1
			var after []Memory
			for rating := Again; rating <= Easy; rating++ {
				next := m.Review(days, rating)
				if !(next.Stability >= shortest && next.Stability <= longest && next.Difficulty >= 1 && next.Difficulty <= 10) {
					t.Fatalf("%+v, %v days, rating %d: %+v is out of range", m, days, rating, next)
				}
				if n := len(after); n > 0 && (next.Stability < after[n-1].Stability || next.Difficulty > after[n-1].Difficulty) {
					t.Fatalf("%+v, %v days: rating %d is worse than the one below", m, days, rating)
				}
				after = append(after, next)
			}
			if after[0].Stability > m.Stability || after[2].Stability < m.Stability {
				t.Fatalf("%+v, %v days: forgetting helps or recalling hurts: %+v", m, days, after)
			}
			m = after[random.IntN(4)]
		}
	}
}
