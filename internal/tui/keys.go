package tui

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/typed"
)

// qwerty names the keys that the rows of layouts list in the same order.
const qwerty = "qwertyuiopasdfghjklzxcvbnm"

var layouts = []string{
	"йцукенгшщзфывапролдячсмить",
	"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
	"たていすかんなにらせちとしはきくまのりつさそひこみも",
	"ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣㄇㄋㄎㄑㄕㄘㄨㄜㄠㄈㄌㄏㄒㄖㄙㄩ",
	";ςερτυθιοπασδφγηξκλζχψωβνμ",
}

// keyName names a key as a US keyboard does, in lower case, whatever the layout.
func keyName(key tea.Key) string {
	if key.Text == "" {
		return key.Keystroke()
	}
	r := unicode.ToLower([]rune(typed.Narrow(key.Text) + " ")[0])
	switch {
	case unicode.IsSpace(r):
		return "space"
	case r <= unicode.MaxASCII:
		return string(r)
	case key.BaseCode != 0:
		return string(key.BaseCode)
	}
	for _, layout := range layouts {
		if i := slices.Index([]rune(layout), r); i >= 0 {
			return qwerty[i : i+1]
		}
	}
	return string(r)
}

// button is a key and what it does.
func button(p ink.Pen, key, label string) string {
	return p.Paint(accent, "["+key+"]") + " " + label
}

// keyBar lists keys, given as pairs of a key and its label. It leaves out the last of them that do not
// fit, but never the keys to the full list and to leave.
func keyBar(p ink.Pen, width int, pairs ...string) string {
	var hints []string
	for pair := range slices.Chunk(append(pairs, "Tab", p.Say("terminal.keys"), "Q", p.Say("terminal.quit")), 2) {
		hints = append(hints, p.Paint(ink.Bold, pair[0])+" "+p.Paint(ink.Faint, pair[1]))
	}
	for len(hints) > 2 && widthOf(strings.Join(hints, "  ")) > width-2 {
		hints = slices.Delete(hints, len(hints)-3, len(hints)-2)
	}
	return centre(strings.Join(hints, "  "), width)
}
