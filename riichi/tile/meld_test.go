package tile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

var meldSpellings = map[string]string{
	"chi:345m pon:777z kan:2222s ankan:9999p": "[chi:345m pon:777z kan:2222s ankan:9999p]",
	"CHI: 5m 3m 4m, Pon C C C":                "[chi:345m pon:777z]",
	"chi:3,4,0p;pon:505s":                     "[chi:340p pon:055s]",
	"chi:067m kan:5505p":                      "[chi:067m kan:0555p]",
	"789s 東東東":                                "[chi:789s pon:111z]",
	"チー：一二三、暗槓：⑨⑨⑨⑨":                          "[chi:123m ankan:9999p]",
	"碰:发发发 깡:1111삭 чи:456р":                   "[pon:666z kan:1111s chi:456p]",
	" ":                                       "[]",
}

func TestMeldSpellings(t *testing.T) {
	for text, want := range meldSpellings {
		if melds, err := tile.ParseMelds(text); err != nil || fmt.Sprint(melds) != want {
			t.Errorf("%q: got %v, %v; want %s", text, melds, err, want)
		}
	}
}

func TestMeldRefusals(t *testing.T) {
	for _, test := range [][3]string{
		{"chi:135m", "not_a_run", "chi:135m"},
		{"chi:89m1p", "not_a_run", "chi:89m1p"},
		{"chi:123z", "not_a_run", "chi:123z"},
		{"chi:1233m", "not_a_run", "chi:1233m"},
		{"chi:12m pon:777z", "not_a_run", "chi:12m"},
		{"pon:112z", "not_alike", "pon:112z"},
		{"pon:1111z", "not_alike", "3 tiles"},
		{"kan:111z", "not_alike", "4 tiles"},
		{"ankan:", "not_alike", "ankan:"},
		{"pon:888z", "no_such_honour", "8z"},
		{"2222s", "ambiguous_kan", "ankan:2222s"},
		{"ankam:2222s", "unknown_call", "Did you mean ankan?"},
		{"123m 123m 123p 123s 789s", "too_many_melds", "789s"},
		{strings.Repeat(" ", 2001), "too_long", "2000"},
	} {
		_, err := tile.ParseMelds(test[0])
		expectRefusal(t, test, err)
	}
}

func FuzzParseMelds(f *testing.F) {
	for text := range meldSpellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		melds, err := tile.ParseMelds(text)
		if err != nil {
			if message.AsRefusal(err) == nil {
				t.Fatalf("%q: %v is not a refusal", text, err)
			}
			return
		}
		if again, err := tile.ParseMelds(strings.Trim(fmt.Sprint(melds), "[]")); err != nil || !slices.Equal(again, melds) {
			t.Fatalf("%q read as %v, which reads back as %v, %v", text, melds, again, err)
		}
	})
}
