package blackjackdrill

import "math/rand/v2"

// Weak spots get this share of the questions for each that is always missed, up to mostWeakShare.
// So one weak spot comes back often, but does not crowd out the rest.
const (
	weakShare     = 0.12
	mostWeakShare = 0.5
)

// candidate is something to ask, with the spot that it practises and a positive weight.
type candidate[T any] struct {
	item   T
	spot   string
	weight float64
}

// pick draws one of some candidates by weight, or else a weak spot by how weak it is and one of its candidates.
func pick[T any](random *rand.Rand, candidates []candidate[T], weak map[string]float64) T {
	var all, weakness float64
	weakWeights := map[string]float64{}
	for _, c := range candidates {
		all += c.weight
		if weak[c.spot] > 0 {
			if weakWeights[c.spot] == 0 {
				weakness += min(weak[c.spot], 1)
			}
			weakWeights[c.spot] += c.weight
		}
	}
	share, left := min(weakShare*weakness, mostWeakShare), random.Float64()
	for _, c := range candidates {
		left -= (1 - share) * c.weight / all
		if weak[c.spot] > 0 {
			left -= share * min(weak[c.spot], 1) / weakness * c.weight / weakWeights[c.spot]
		}
		if left < 0 {
			return c.item
		}
	}
	return candidates[len(candidates)-1].item
}
