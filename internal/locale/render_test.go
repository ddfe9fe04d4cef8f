package locale

import (
	"math"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

func TestRender(t *testing.T) {
	for _, c := range []struct {
		language Language
		message  message.Message
		want     string
	}{
		{"en", message.New("prompt.farewell", "n", 1, "winnings", 1507.5), "1 round played: +1,507.5."},
		{"en", message.New("prompt.farewell", "n", 2, "winnings", -0.0001), "2 rounds played: 0."},
		{"ru", message.New("prompt.farewell", "n", 21, "winnings", -7.5), "Сыгран 21 раунд: −7,5."},
		{"ru", message.New("prompt.farewell", "n", 3, "winnings", 0), "Сыграно 3 раунда: 0."},
		{"ru", message.New("prompt.farewell", "n", 11, "winnings", 0), "Сыграно 11 раундов: 0."},
		{"ja", message.New("prompt.choose", "choices", []message.Message{{ID: "blackjack.action.hit"}, {ID: "blackjack.action.stand"}}), "ヒット、スタンド？"},
		{"en", message.New("prompt.holds", "who", "{what}", "what", "x"), "{what}: x"},
		{"en", message.New("prompt.holds", "who", "x"), "x: ⟦what⟧"},
		{"en", message.New("prompt.round", "round", math.MaxInt), "Round 9,223,372,036,854,775,807"},
		{"zh", message.New("prompt.nothing"), "⟦prompt.nothing⟧"},
	} {
		if got := c.language.Render(c.message); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestChoosingALanguage(t *testing.T) {
	environment := map[string]string{"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "zh_TW"}
	if got := FromEnvironment(func(name string) string { return environment[name] }); got != "zh" {
		t.Errorf("the locale gave %s", got)
	}
	for header, want := range map[string]Language{"de, ko-KR;q=0.5, ja;q=0.8": "ja", "fr": "en", "": "en", ";;;": "en"} {
		if got := FromHeader(header); got != want {
			t.Errorf("%q gave %s, want %s", header, got, want)
		}
	}
}
