package progress

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

const mostLeaks = 3

// Leak is a kind of decision that has cost something.
type Leak struct {
	Topic     string          `json:"topic"`
	Name      message.Message `json:"name"`
	Decisions int             `json:"decisions"`
	Mistakes  int             `json:"mistakes"`
	Cost      float64         `json:"cost"`
	Share     float64         `json:"share"` // of all that decisions have cost
}

// leaks finds the topics that cost most. Equal ones are in the order of their names.
func leaks(spots []store.Spot, name func(topic string) message.Message) []Leak {
	topics := sumBy(spots, func(s store.Spot) string { return s.Topic })
	var all store.Amount
	found := []Leak{}
	for _, sum := range topics {
		all += sum.Cost
	}
	for topic, sum := range topics {
		if sum.Cost > 0 {
			found = append(found, Leak{topic, name(topic), sum.Decisions, sum.Mistakes, sum.Cost.Units(), float64(sum.Cost) / float64(all)})
		}
	}
	slices.SortFunc(found, func(a, b Leak) int { return cmp.Or(cmp.Compare(b.Cost, a.Cost), cmp.Compare(a.Topic, b.Topic)) })
	return found[:min(len(found), mostLeaks)]
}

// sumBy adds up the spots that share a key. Each sum has the names of its costliest part.
func sumBy(spots []store.Spot, key func(store.Spot) string) map[string]store.Spot {
	spots = slices.Clone(spots)
	slices.SortStableFunc(spots, func(a, b store.Spot) int { return cmp.Compare(a.Cost, b.Cost) })
	sums := map[string]store.Spot{}
	for _, s := range spots {
		sum := sums[key(s)]
		s.Decisions += sum.Decisions
		s.Mistakes += sum.Mistakes
		s.Cost += sum.Cost
		sums[key(s)] = s
	}
	return sums
}
