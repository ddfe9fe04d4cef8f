package blackjackcoach

import (
	"sync"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// keptCharts bounds the memo; people use a handful of rule sets.
const keptCharts = 64

var charts struct {
	sync.Mutex
	byRules map[blackjack.Rules]func() (*solve.Chart, error)
}

// Prepare works out the chart for these rules in the background, so that the
// first advice at a table does not wait for it.
func Prepare(rules blackjack.Rules) {
	go func() { _, _ = chartFor(rules) }() // Advise meets any error again.
}

func chartFor(rules blackjack.Rules) (*solve.Chart, error) {
	charts.Lock()
	chart, ok := charts.byRules[rules]
	if !ok {
		if charts.byRules == nil || len(charts.byRules) == keptCharts {
			charts.byRules = map[blackjack.Rules]func() (*solve.Chart, error){}
		}
		chart = sync.OnceValues(func() (*solve.Chart, error) { return solve.BasicStrategy(rules) })
		charts.byRules[rules] = chart
	}
	charts.Unlock()
	return chart()
}
