package typed

import (
	"math"
	"strconv"
	"strings"
	"unicode"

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
		case r == '−':
			return '-'
		}
		return r
	}, text)
}

// Trim drops the spaces around a text, the invisible ones too.
func Trim(text string) string { return strings.TrimFunc(text, isSpace) }

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }

// Bool reads the value of the switch called name.
func Bool(name, text string) (bool, error) {
	switch Fold(asWhole(text)) {
	case "true", "yes", "y", "on", "1", "はい", "예", "是", "да", "истина":
		return true, nil
	case "false", "no", "n", "off", "0", "いいえ", "아니요", "否", "нет", "ложь":
		return false, nil
	}
	return false, message.Refuse("refusals/input.not_bool", "name", name, "value", text)
}

// Int reads the whole number called name, which must lie from least to most.
func Int(name, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(asWhole(text))
	if err != nil || n < least || n > most {
		return 0, message.Refuse("refusals/input.not_int", "name", name, "value", text, "least", least, "most", most)
	}
	return n, nil
}

// asWhole rewrites a spreadsheet's "6.0" or "6E+00" as "6". It leaves "6.000", which may mean thousands,
// and large numbers, which a spreadsheet has rounded.
func asWhole(text string) string {
	text = Trim(Narrow(text))
	if point := strings.IndexAny(text, ".,"); !strings.ContainsAny(text, "eE") && (point < 0 || point == len(text)-4) {
		return text
	}
	if x, ok := Decimal(text); ok && x == math.Trunc(x) && math.Abs(x) < 1e9 {
		return strconv.Itoa(int(x))
	}
	return text
}

// Decimal reads a finite number written with a decimal point or a decimal comma.
func Decimal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(Trim(Narrow(text)), ",", ".", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// Choice reads the value called name as one of the choices, and returns its index.
func Choice(name, text string, choices ...string) (int, error) {
	if i := Find(asWhole(text), choices); i >= 0 {
		return i, nil
	}
	return 0, message.Refuse("refusals/input.not_choice", "name", name, "value", text, "hint", Hint(text, choices))
}
