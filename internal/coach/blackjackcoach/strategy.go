package blackjackcoach

import (
	"sync"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
)

// kept bounds a memo; people use a handful of rule sets.
const kept = 64

// memo works each value out once, however many ask for it at the same time.
type memo[K comparable, V any] struct {
	sync.Mutex
	known map[K]func() (V, error)
}

func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	m.Lock()
	value, ok := m.known[key]
	if !ok {
		if m.known == nil || len(m.known) == kept {
			m.known = map[K]func() (V, error){}
		}
		value = sync.OnceValues(work)
		m.known[key] = value
	}
	m.Unlock()
	return value()
}

type countedGame struct {
	rules  blackjack.Rules
	system count.System
}

var (
	charts   memo[blackjack.Rules, *solve.Chart]
	openings memo[blackjack.Rules, []solve.Opening]
	indices  memo[countedGame, *count.Indices]
)

// Prepare works out the chart for these rules in the background, so that the
// first advice at a table does not wait for it.
func Prepare(rules blackjack.Rules) {
	if preparing.TryLock() { // One at a time, so that opening many tables cannot take every core.
		go func() {
			defer preparing.Unlock()
			_, _ = ChartFor(rules) // Advise meets any error again.
		}()
	}
}

var preparing sync.Mutex

// ChartFor is solve.BasicStrategy, remembered.
func ChartFor(rules blackjack.Rules) (*solve.Chart, error) {
	return charts.get(rules, func() (*solve.Chart, error) { return solve.BasicStrategy(rules) })
}

// OpeningsFor is solve.Openings off a full shoe, remembered. Callers share the result.
func OpeningsFor(rules blackjack.Rules) ([]solve.Opening, error) {
	return openings.get(rules, func() ([]solve.Opening, error) { return solve.Openings(rules, nil) })
}

// IndicesFor is count.Generate, remembered.
func IndicesFor(rules blackjack.Rules, system count.System) (*count.Indices, error) {
	return indices.get(countedGame{rules, system}, func() (*count.Indices, error) { return count.Generate(rules, system) })
}
