package ink

import (
	"fmt"
	"strings"
	"testing"
)

func TestPlots(t *testing.T) {
	label := func(x float64) string { return fmt.Sprint(x) }
	for _, c := range []struct {
		got  []string
		want string
	}{
		{Pen{}.Bars([]float64{16, 0, 4, 0.01}, 8, 2, label), "16 ┤█\n 0 ┤█   ▄ ▁"},
		{Pen{}.Lines([]Line{{Values: []float64{0, 1, -1}, Mark: "*"}}, 5, 5, label), " 1 ┤  *\n   │ *\n 0 ┤*  *\n   │\n-1 ┤    *"},
		{Pen{}.Lines([]Line{{Values: []float64{0, 0}, Mark: "*"}}, 3, 3, label), "  │\n0 ┤***\n  │"},
	} {
		if got := strings.Join(c.got, "\n"); got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}
