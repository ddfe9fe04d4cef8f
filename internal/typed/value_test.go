package typed

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

func TestValuesAsSpreadsheetsWriteThem(t *testing.T) {
	for text, want := range map[string]int{
		"6": 6, "6.0": 6, "6,00": 6, "6E+00": 6, "1.2e1": 12, "\u00a0−6\u200b": -6, "1,000": 0, "25.000": 0, "6.5": 0, "1.23457E+11": 0, "": 0,
	} {
		if got, err := Int("n", text, -1<<40, 1<<40); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"YES": "true <nil>", "1.0": "true <nil>", "ЛОЖЬ": "false <nil>", "2": "false b must be"} {
		if got := fmt.Sprintln(Bool("b", text)); !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %s", text, got)
		}
	}
	for text, want := range map[string]int{"Soft 17": 1, "ＳＯＦＴ１７": 1, "9 – 11": 2, "AceTen": 3, "4.0": 4} {
		if got, err := Choice("c", text, "none", "soft17", "9-11", "ace-ten", "4"); got != want || err != nil {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
}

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
		if choiceErr == nil && strings.ReplaceAll(Fold(asWhole(text)), "_", "") != strings.ReplaceAll(Fold(choices[choice]), "_", "") {
			t.Errorf("%q was taken", choices[choice])
		}
		if folded := Fold(text); Fold(folded) != folded {
			t.Errorf("%q folds further", folded)
		}
	})
}
