package score_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// win reads "HAND TILE ron|tsumo" and then melds, flags, and fields or switches as name=value.
func win(text string) (*score.Hand, score.Rules) {
	var rules score.Rules
	words := strings.Fields(text)
	row := map[string]string{"hand": words[0], "win": words[1], "by": words[2]}
	for _, word := range words[3:] {
		name, value, named := strings.Cut(word, "=")
		switch {
		case strings.Contains(word, ":"):
			row["melds"] += " " + word
		case !named:
			row["flags"] += " " + word
		case rules.Set(name, value) != nil:
			row[name] = value
		}
	}
	return handOf(row), rules
}

func TestHands(t *testing.T) {
	for text, want := range map[string]string{
		// The best reading.
		"111222333m789p55s 1m ron":           "2/30 2000 iipeikou pinfu",
		"111222333m789p55s 1m tsumo":         "3/40 5200 menzen-tsumo sanankou",
		"111222333m789p99s 1m tsumo":         "6/20 12000 iipeikou junchan menzen-tsumo pinfu",
		"223344m556677p88s 8s ron":           "4/40 8000 ryanpeikou tanyao",
		"111122223333m55p 5p ron":            "3/40 5200 ryanpeikou",
		"123345m456p678s99s 3m ron":          "1/30 1000 pinfu",
		"123345m456p999s11s 3m tsumo riichi": "2/40 2700 menzen-tsumo riichi",
		"111m222p333s444s55z 4s ron":         "4/50 8000 sanankou toitoi",
		"111m222p333s444s55z 4s tsumo":       "0/0 32000 suuankou",
		// Fu.
		"234m567p22s 4m ron chi:345s chi:678s":                    "1/30 1000 tanyao",
		"234m567p22s 2s tsumo chi:345s kan:8888p rinshan":         "2/40 2700 rinshan tanyao",
		"234m11z777z 7z ron ankan:1111m ankan:9999p seat=E":       "1/110 5300 chun",
		"234m567p999s11z 2m ron pon:555z seat=E":                  "1/40 2000 haku",
		"234m567p888s11z 2m ron pon:555z seat=E double_wind_fu=2": "1/30 1500 haku",
		// Dora are not yaku.
		"123m406p789s22s 1m ron chi:234p dora=1s":                 "0/0 0 ",
		"234m406p678s22s 2m ron chi:340s dora=1s1s":               "7/30 12000 aka-dora dora tanyao",
		"123m456p789s111z22s 1m ron riichi double-riichi round=S": "2/40 2600 double-riichi",
		// Switches.
		"234m567p22s 4m ron chi:345s chi:678s open_tanyao=off":      "0/0 0 ",
		"234m456p23467888s 6s ron riichi dora=1m":                   "4/30 7700 dora pinfu riichi tanyao",
		"234m456p23467888s 6s ron riichi dora=1m rounded_mangan=on": "4/30 8000 dora pinfu riichi tanyao",
		"22334455667788p 2p ron riichi dora=1p":                     "14/30 32000 chinitsu dora pinfu riichi ryanpeikou tanyao",
		"22334455667788p 2p ron riichi dora=1p counted_yakuman=off": "14/30 24000 chinitsu dora pinfu riichi ryanpeikou tanyao",
		"19m19p19s12345677z 7z ron":                                 "0/0 32000 kokushi-13",
		"19m19p19s12345677z 7z ron double_yakuman=on":               "0/0 64000 kokushi-13",
		"19m19p19s12345677z 1z ron double_yakuman=on":               "0/0 32000 kokushi",
		"11122233344455z 5z tsumo tenhou seat=E double_yakuman=on":  "0/0 288000 daisuushii suuankou-tanki tenhou tsuuiisou",
	} {
		r, err := score.Of(win(text))
		if got := fmt.Sprintf("%d/%d %d %s", r.Han, r.Fu, r.Points, sortedIDs(r.Yaku)); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestContradictionsAreRefusedByName(t *testing.T) {
	const closed, short = "123m456p789s11122z 1m ", "123m456p789s22z 1m "
	for text, want := range map[string]string{
		"123m456p789s11235z 5z ron":                        "score.incomplete",
		"1111m2233p4455s66z 6z ron":                        "score.incomplete",
		"891m456p789s11122z 1m ron":                        "score.incomplete",
		"123m456p789s12344z 1m ron":                        "score.incomplete",
		short + "ron":                                      "score.size",
		closed + "ron pon:777z":                            "score.size",
		"123m456p789s11122z 9m ron":                        "score.win_not_held",
		"11111m456p789s111z 1m ron":                        "score.fifth_copy",
		strings.Repeat("1", 258) + "m 1m ron":              "score.fifth_copy",
		short + "ron pon:222z":                             "score.fifth_copy",
		short + "ron kan:1111m":                            "score.fifth_copy",
		"111123m456p22z 1m ron chi:123m":                   "score.fifth_copy",
		closed + "ron riichi dora=1z ura=1z":               "score.fifth_copy",
		closed + "ron dora=123456s":                        "riichi.too_many_indicators",
		closed + "ron seat=5z":                             "score.not_a_wind",
		closed + "ron round=1m":                            "score.not_a_wind",
		"123m406p789s11122z 1m ron red_fives=off":          "score.red_five_off",
		short + "ron chi:406s red_fives=off":               "score.red_five_off",
		closed + "ron dora=0s red_fives=off":               "score.red_five_off",
		short + "ron pon:777z riichi":                      "score.open_riichi",
		short + "ron kan:7777z double-riichi":              "score.open_riichi",
		closed + "ron ippatsu":                             "score.ippatsu_without_riichi",
		closed + "ron ura=1p":                              "score.ura_without_riichi",
		closed + "ron haitei":                              "score.needs_tsumo",
		closed + "ron chiihou":                             "score.needs_tsumo",
		short + "ron kan:7777z rinshan":                    "score.needs_tsumo",
		closed + "tsumo houtei":                            "score.needs_ron",
		closed + "tsumo chankan":                           "score.needs_ron",
		closed + "ron chankan houtei":                      "score.exclusive",
		short + "tsumo kan:7777z rinshan haitei":           "score.exclusive",
		closed + "tsumo chiihou riichi":                    "score.exclusive",
		closed + "tsumo rinshan":                           "score.rinshan_without_kan",
		short + "tsumo ankan:7777z riichi ippatsu rinshan": "score.ippatsu_after_kan",
		"123m456p789s11122z 2z ron chankan":                "score.chankan_copy",
		closed + "tsumo tenhou":                            "score.tenhou_not_dealer",
		closed + "tsumo chiihou seat=E":                    "score.chiihou_dealer",
		short + "tsumo ankan:7777z chiihou":                "score.first_draw_meld",
	} {
		_, err := score.Of(win(text))
		if refusal := message.AsRefusal(err); refusal == nil || refusal.Code() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	h, rules := win(closed + "ron")
	h.Reds[tile.Man] = 1
	if _, err := score.Of(h, rules); err == nil || message.AsRefusal(err).Code() != "score.red_without_five" {
		t.Errorf("a red five that is not held: got %v", err)
	}
}

func TestPayments(t *testing.T) {
	for _, c := range []struct {
		han, fu       int
		dealer, tsumo bool
		want          score.Payment
	}{
		{1, 30, false, false, score.Payment{Discarder: 1600, Total: 2600}},
		{1, 30, false, true, score.Payment{Dealer: 700, NonDealer: 500, Total: 2700}},
		{2, 25, true, false, score.Payment{Discarder: 3000, Total: 4000}},
		{4, 30, true, true, score.Payment{NonDealer: 4100, Total: 13300}},
		{3, 70, false, false, score.Payment{Discarder: 8600, Total: 9600}},
	} {
		base, _ := score.Base(c.han, c.fu, score.Rules{})
		c.want.Honba, c.want.Sticks = 600, 1000
		if got := score.Pay(base, c.dealer, c.tsumo, 2, 1); got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
	if got := score.Pay(0, false, true, 2, 1); got != (score.Payment{}) {
		t.Errorf("no yaku collects %+v", got)
	}
}

func TestSwitchesRoundTrip(t *testing.T) {
	changed := score.Rules{NoOpenTanyao: true, NoRedFives: true, RoundedMangan: true, NoCountedYakuman: true, DoubleYakuman: true, DoubleWindTwoFu: true}
	var rules score.Rules
	for _, want := range []score.Rules{changed, {}} {
		for key := range (score.Rules{}).Settings() {
			if err := rules.Set(strings.ToUpper(key), want.Settings()[key]); err != nil {
				t.Fatal(err)
			}
		}
		if rules != want {
			t.Errorf("got %+v, want %+v", rules, want)
		}
	}
	for key, text := range map[string]string{"red_five": "on", "red_fives": "perhaps", "double_wind_fu": "3"} {
		if err := rules.Set(key, text); message.AsRefusal(err) == nil || rules != (score.Rules{}) {
			t.Errorf("%s=%s: got %+v, %v", key, text, rules, err)
		}
	}
}

// Whatever names a flag's yaku on a screen can be typed back.
func TestFlagsAreReadByTheirNames(t *testing.T) {
	for y := score.Riichi; y <= score.Chiihou; y++ {
		for language, name := range message.Lookup("yaku.name." + y.String()) {
			if got, err := score.ParseFlags(name["other"]); err != nil || got.String() != y.String() {
				t.Errorf("%s in %s: got %q, %v", y, language, got, err)
			}
		}
	}
	got, err := score.ParseFlags("Double_Riichi+ＩＰＰＡＴＳＵ、 haitei")
	if err != nil || got != score.FlagDoubleRiichi|score.FlagIppatsu|score.FlagHaitei {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEveryYakuIsNamedAndDescribed(t *testing.T) {
	for y := range score.AllYaku.All() {
		if message.Lookup("yaku.name."+y.String()) == nil || message.Lookup("yaku.about."+y.String()) == nil {
			t.Errorf("the catalogue lacks %s", y)
		}
	}
}

func FuzzParseFlags(f *testing.F) {
	f.Add("riichi, ippatsu")
	f.Add("double riichi+海底")
	f.Fuzz(func(t *testing.T, text string) {
		flags, err := score.ParseFlags(text)
		if err != nil {
			if message.AsRefusal(err) == nil {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		if again, err := score.ParseFlags(flags.String()); err != nil || again != flags {
			t.Fatalf("%q came back as %q, %v", flags, again, err)
		}
	})
}
