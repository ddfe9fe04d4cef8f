package typed

import (
	"strconv"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

// Any text is refused, or read as a value that reads the same once it is written plainly.
func FuzzValues(f *testing.F) {
	for _, text := range []string{"Yes", " ４２ ", "0,75", "Max Hands", "-1e3", "2.0"} {
		f.Add(text)
	}
	choices := []string{"max_hands", "9-11", "none"}
	f.Fuzz(func(t *testing.T, text string) {
		_, boolErr := Bool("b", text)
		n, intErr := Int("n", text, -99, 99)
		choice, choiceErr := Choice("c", text, choices...)
		for _, err := range []error{boolErr, intErr, choiceErr} {
			if err != nil && message.AsRefusal(err) == nil {
				t.Fatalf("not a refusal: %v", err)
			}
		}
		x, isNumber := Decimal(text)
		if again, ok := Decimal(strconv.FormatFloat(x, 'g', -1, 64)); isNumber && (!ok || again != x) {
			t.Errorf("%v is read again as %v", x, again)
		}
		if intErr == nil && (n < -99 || n > 99 || x != float64(n)) {
			t.Errorf("the whole number is %d, and the decimal %v", n, x)
		}
		if choiceErr == nil && Closest(Narrow(text), choices) != choices[choice] {
			t.Errorf("%q was taken, but is not the closest", choices[choice])
		}
		if folded := Fold(text); Fold(folded) != folded {
			t.Errorf("%q folds further", folded)
		}
	})
}
