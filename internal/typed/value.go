package typed

import (
	"math"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/message"
)

// Narrow turns full-width ASCII, as an East Asian keyboard types it, into plain
// ASCII. Unicode normalisation would go too far: it makes ④, a pin tile, a bare 4.
func Narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '\u3000' || r == '\u00a0':
			return ' '
		}
		return r
	}, text)
}

// Bool reads the value of the switch called name.
func Bool(name, text string) (bool, error) {
	switch Fold(Narrow(text)) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	}
	return false, message.Refuse("refusals/input.not_bool", "name", name, "value", text)
}

// Int reads the whole number called name, which must lie from least to most.
func Int(name, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(Narrow(text)))
	if err != nil || n < least || n > most {
		return 0, message.Refuse("refusals/input.not_int", "name", name, "value", text, "least", least, "most", most)
	}
	return n, nil
}

// Decimal reads a finite number written with a decimal point or a decimal comma.
func Decimal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(Narrow(text)), ",", ".", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// Choice reads the value called name as one of the choices, and returns its index.
func Choice(name, text string, choices ...string) (int, error) {
	folded := Fold(Narrow(text))
	for i, choice := range choices {
		if Fold(choice) == folded {
			return i, nil
		}
	}
	return 0, message.Refuse("refusals/input.not_choice", "name", name, "value", text, "hint", Hint(text, choices))
}
