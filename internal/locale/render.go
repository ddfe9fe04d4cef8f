package locale

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/parlor/parlor/internal/message"
)

// Say renders the message with that ID and alternating argument names and values.
func (l Language) Say(id string, namesAndValues ...any) string {
	return l.Render(message.New(id, namesAndValues...))
}

// Render writes a message in this language. An ID that the catalogue lacks is
// shown in double brackets, which tests look for.
func (l Language) Render(m message.Message) string {
	if l == Wordless {
		return ""
	}
	forms := message.Lookup(m.ID)[string(l)]
	template, ok := forms[l.pluralCategory(m.Args["n"])]
	if !ok {
		if template, ok = forms["other"]; !ok {
			return "⟦" + m.ID + "⟧"
		}
	}
	return message.Expand(template, func(p message.Placeholder) string { return l.fill(p, m.Args[p.Name]) })
}

// Error writes a refusal in this language; any other error keeps its own text.
func (l Language) Error(err error) string {
	if refusal := message.AsRefusal(err); refusal != nil {
		return l.Render(refusal.Message)
	}
	return err.Error()
}

func (l Language) fill(p message.Placeholder, value any) string {
	switch value := value.(type) {
	case nil:
		return "⟦" + p.Name + "⟧"
	case message.Message:
		return l.Render(value)
	case []message.Message:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = l.Render(item)
		}
		return l.fill(p, items)
	case []string:
		return strings.Join(value, l.Say("app.list_separator"))
	case int:
		if int64(value) > 1<<53 { // A float64 would round it.
			return textmessage.NewPrinter(l.tag()).Sprint(number.Decimal(value))
		}
		return l.Number(float64(value), p)
	case float64:
		return l.Number(value, p)
	default:
		return fmt.Sprint(value)
	}
}

// Number writes x with this language's separators, in the format of a placeholder.
func (l Language) Number(x float64, format message.Placeholder) string {
	suffix := ""
	if format.Percent {
		x, suffix = x*100, "%"
	}
	decimals, digits := format.Decimals, number.Scale(format.Decimals)
	if decimals < 0 {
		decimals, digits = 3, number.MaxFractionDigits(3)
	}
	// Round half away from zero, as the page does, and never print a signed zero.
	scale := math.Pow10(decimals)
	x = math.Round(x*scale) / scale
	sign := ""
	if x < 0 {
		sign = "−"
	} else if x > 0 && format.Signed {
		sign = "+"
	}
	return sign + textmessage.NewPrinter(l.tag()).Sprint(number.Decimal(math.Abs(x), digits)) + suffix
}

func (l Language) tag() language.Tag { return language.Make(string(l)) }

func (l Language) pluralCategory(n any) string {
	count, ok := n.(int)
	if !ok {
		return "other"
	}
	switch plural.Cardinal.MatchPlural(l.tag(), max(count, -count), 0, 0, 0, 0) {
	case plural.One:
		return "one"
	case plural.Few:
		return "few"
	case plural.Many:
		return "many"
	default:
		return "other"
	}
}
