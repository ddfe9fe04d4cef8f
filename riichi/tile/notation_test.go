package tile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// spellings lists, for a hand in mpsz, ways that people type it.
var spellings = map[string][]string{
	"123m456p789s1122z": {
		"123m 456p 789s 1122z", "789s123m11z456p22z", "1m2m3m4p5p6p7s8s9s1z1z2z2z", "123M456P789S1122Z",
		"123m,456p,789s,1122z", "123m-456p-789s-1122z", "1 2 3 m 4 5 6 p 7 8 9 s 1 1 2 2 z", "123m456p789s1122h",
		"m123p456s789z1122", "M123 P456 S789 Z1122", "m123p456s789SSEE", "m1 m2 m3 p4 p5 p6 s7 s8 s9 E E S S",
		"123m456p789sEESS", "123m456p789sSSEE", "SSEE123m456p789s", "EESS123m456p789s", "123m456p789seess",
		"123man 456pin 789sou east East south wind, south wind", "123m456p789s ton ton nan nan",
		`["1m","2m","3m","4p","5p","6p","7s","8s","9s","E","E","S","S"]`,
		"123m456p789s東東南南", "123万456筒789条东东南南", "123萬456餅789條東風東風南風南風", "一二三万四五六饼七八九索东东南南",
		"一萬二萬三萬四筒伍筒六筒七索八索九索東東南南", "123マン456ピン789ソー トントンナンナン", "万123筒456条789东东南南",
		"123만 456통 789삭 동동남남", "123만수 456통수 789삭수 1122자",
		"123м456р789с1122з", "123М 456П 789С Восток восток юг юг", "123ман 456пин 789соу 1122z",
		"一二三④⑤⑥789東東南南", "７８９一二三➃➄➅東東南南", "一二三⑷⑸⑹ⅦⅧⅨ東東南南", "123m④⑤⑥789EESS",
		"🀇🀈🀉🀜🀝🀞🀖🀗🀘🀀🀀🀁🀁", "\ufeff123m\u200b456p\u00a0789s\u30001122z\n", "１２３ｍ４５６ｐ７８９ｓ１１２２ｚ",
		"https://tenhou.net/2/?q=123m456p789s1122z", "tenhou.net/2/?p=123m456p789s1122z", "http://tenhou.net/2/?x=1&q=123m+456p%20789s1122z#top",
	},
	"123m406p789s1122z": {
		"123m460p789s1122z", "123m4r56p789s1122z", "123m45r6p789s1122z", "123m4赤56p789s1122z", "m123p4r56s789z1122",
		"1m 2m 3m 4p 5pr 6p 7s 8s 9s E E S S", "1m2m3m4p5pr6p7s8s9sEESS", "一二三④赤⑤⑥789東東南南",
		"123万4红56筒789条东东南南", "123만 4적56통 789삭 동동남남", "123m 46p aka 5p 789s 1122z",
	},
	"345m067p":  {"345mr567p"},
	"055m":      {"5mr5m5m", "5m5mr5m", "550m"},
	"5677z":     {"白發中中", "白発中中", "白板发财红中紅中", "백발중중", "P F C C", "PFCC", "🀆🀅🀄\ufe0f🀄\ufe0e", "haku hatsu chun red dragon"},
	"1s34z":     {"幺鸡西北", "🀐🀂🀃", "1s W N"},
	"19m19p19s": {"🀇🀏🀙🀡🀐🀘"},
	"":          {"", " , ", "[]"},
}

func TestSpellings(t *testing.T) {
	for want, texts := range spellings {
		for _, text := range append(texts, want) {
			if tiles, err := tile.Parse(text); err != nil || tile.Format(tiles) != want {
				t.Errorf("%q: got %s, %v; want %s", text, tile.Format(tiles), err, want)
			}
		}
	}
}

func TestTilesKeepTheOrderTyped(t *testing.T) {
	want := []tile.Tile{tile.Red.Tile(), tile.NewKind(tile.Sou, 9).Tile(), tile.RedSou, tile.NewKind(tile.Man, 1).Tile()}
	if got, err := tile.Parse("中90s1m"); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

// refused lists text, the code of its refusal, and what the refusal must name.
var refused = [][3]string{
	{"123m456p789s1188z", "no_such_honour", "8z"},
	{"0z", "no_such_honour", "0z"},
	{"z19", "no_such_honour", "9z"},
	{"123m456p789s1122", "no_suit", "1122"},
	{"123万456筒789东东", "no_suit", "789"},
	{"123m456 S", "no_suit", "456"},
	{"123mm", "no_number", "m"},
	{"123m45x", "unreadable", "45x"},
	{"hello", "unreadable", "hello"},
	{"123m[456p]", "unreadable", "["},
	{"1m🀢", "unreadable", "🀢"},
	{"1m\x1b[2J", "unreadable", "\ufffd"},
	{"12r3m", "red_not_five", "12r3m"},
	{"r5z", "red_not_five", "r5z"},
	{"5mr5p", "ambiguous_red", "5mr5p"},
	{"red 5p", "ambiguous_red_word", "red 5"},
	{"123m456t", "ambiguous_suit", "6t"},
	{"789ss", "ambiguous_letter", "2z"},
	{"S123M456P", "ambiguous_order", "456m123s5z"},
	{"1-9m", "ambiguous_range", "1-9"},
	{"https://example.com/?a=1", "link", "example.com"},
	{strings.Repeat("1", 2000) + "m", "too_long", "2000"},
}

func expectRefusal(t *testing.T, test [3]string, err error) {
	t.Helper()
	if r := message.AsRefusal(err); r == nil || r.Code() != "riichi."+test[1] || !strings.Contains(r.Error(), test[2]) {
		t.Errorf("%.40q: got %v; want %s naming %q", test[0], err, test[1], test[2])
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range refused {
		_, err := tile.Parse(test[0])
		expectRefusal(t, test, err)
	}
	_, err := tile.ParseOne("12m")
	expectRefusal(t, [3]string{"12m", "one_tile", "12m"}, err)
}

func FuzzParse(f *testing.F) {
	for _, texts := range spellings {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for _, test := range refused {
		f.Add(test[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		tiles, err := tile.Parse(text)
		if err != nil {
			if message.AsRefusal(err) == nil {
				t.Fatalf("%q: %v is not a refusal", text, err)
			}
			return
		}
		slices.SortFunc(tiles, tile.Compare)
		tiles = tiles[:min(len(tiles), 136)]
		if again, err := tile.Parse(tile.Format(tiles)); err != nil || !slices.Equal(again, tiles) {
			t.Fatalf("%q read as %v, which reads back as %v, %v", text, tiles, again, err)
		}
	})
}
