package sim

import (
	"testing"

	"github.com/parlor/parlor/blackjack/count"
)

// Each op is one round, on one core.
func BenchmarkRound(b *testing.B) {
	rules := preset(b, "vegas")
	for name, config := range map[string]Config{
		"basic":      {Rules: rules},
		"full-table": {Rules: rules, Others: 6},
		"hi-lo":      counting(b, rules, count.Systems()[0], "1-12"),
	} {
		s := simulator(b, config)
		b.Run(name, func(b *testing.B) {
			if _, err := s.Run(b.Context(), int64(b.N), 1, nil); err != nil {
				b.Fatal(err)
			}
		})
	}
}
