package app

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

func TestRiichiAnswersAsJSON(t *testing.T) {
	for _, test := range []struct {
		analysis Analysis
		query    Query
		want     string
	}{
		{shantenAnalysis(), Query{"hand": "EESS 789s 4r56p 123m"},
			`{"hand":"123m406p789s1122z","shanten":0,"standard":0,"seven_pairs":4,"thirteen_orphans":8}`},
		{shantenAnalysis(), Query{"hand": "66p"},
			`{"hand":"66p","shanten":-1,"standard":-1,"seven_pairs":null,"thirteen_orphans":null}`},
		{discardAnalysis(), Query{"hand": "3z"},
			`{"hand":"3z","tiles":["3z"],"melds":[],"dora":[],"dora_tiles":[],"seen":[],"shanten":0,"drawn":false,"form":"standard","blocks":[],"loose":["3z"],` +
				`"discards":[{"tile":null,"shanten":0,"tiles":"3z","count":3,"effective":[{"tile":"3z","unseen":3}],"best":true,"tied":false}],`},
		{discardAnalysis(), Query{"hand": "11z23m123456p789s", "river": "1m"}, `{"tile":"1m","unseen":3},{"tile":"4m","unseen":4}],"best":true,"tied":false,"furiten":true}`},
		{discardAnalysis(), Query{"hand": "11z23m123456p789s", "seen": "1m", "river": "2m"}, `{"tile":"4m","unseen":4}],"best":true,"tied":false}`},
		{discardAnalysis(), Query{"hand": "11z123m123456p789s"}, `{"tile":"1m","unseen":3},{"tile":"4m","unseen":4}],"best":false,"tied":true,"furiten":true}`},
		{discardAnalysis(), Query{"hand": "11z23m456p789s", "melds": "chi:340m", "dora": "4m", "seen": "9p1m"},
			`"melds":[{"kind":"chi","tiles":["3m","4m","0m"]}],"dora":["4m"],"dora_tiles":["5m"],"seen":["9p","1m"],`},
		{discardAnalysis(), Query{"hand": "11z23m456p789s", "melds": "chi:340m", "dora": "4m", "seen": "9p1m"},
			`"loose":[],"discards":[{"tile":null,"shanten":0,"tiles":"14m","count":5,"effective":[{"tile":"1m","unseen":3},{"tile":"4m","unseen":2}]`},
	} {
		answer, err := test.analysis.Answer(t.Context(), test.query)
		if got, _ := json.Marshal(answer); err != nil || !strings.Contains(string(got), test.want) {
			t.Errorf("%v: %v\n got %s\nwant %s", test.query, err, got, test.want)
		}
	}
}

func TestRiichiRefusalsNameTheField(t *testing.T) {
	for field, text := range map[string]string{"seen": "8z", "river": "8z", "dora": "8z", "melds": "pon:888z"} {
		_, err := discardAnalysis().Answer(t.Context(), Query{"hand": "11m", field: text})
		if message.AsRefusal(err) == nil || !strings.HasPrefix(err.Error(), field+": There is no tile 8z") {
			t.Errorf("%s %s: got %v", field, text, err)
		}
	}
}

func TestRiichiOddsAndUpgradesComeOnlyWhenAsked(t *testing.T) {
	for _, test := range []struct {
		query          Query
		odds, upgrades bool
	}{
		{Query{}, false, false},
		{Query{"model": "strict"}, false, false},
		{Query{"upgrades": "true"}, false, true},
		{Query{"draws": "3"}, true, true},
		{Query{"draws": "3", "upgrades": "false"}, true, false},
	} {
		test.query["hand"] = "123456m229p1789s3z"
		answer, err := discardAnalysis().Answer(t.Context(), test.query)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(answer)
		for key, want := range map[string]bool{
			"tenpai": test.odds, "win": test.odds, "points": test.odds, "by_draws": test.odds, "search": test.odds,
			"upgrades": test.upgrades, "good_wait": test.upgrades,
		} {
			if has := strings.Contains(string(got), `"`+key+`":`); has != want {
				t.Errorf("%v: has %s is %v", test.query, key, has)
			}
		}
	}
}

func TestRiichiWindsChangeThePoints(t *testing.T) {
	points := func(seat, round string) float64 {
		answer, err := discardAnalysis().Answer(t.Context(), Query{"hand": "23m456p789s99p", "melds": "pon:333z", "draws": "4", "seat": seat, "round": round, "model": "strict"})
		if err != nil {
			t.Fatal(err)
		}
		return *answer.(DiscardAnswer).Discards[0].Points
	}
	if none, one, two := points("", ""), points("西", ""), points("w", "west"); none != 0 || one <= 0 || two <= one {
		t.Errorf("a pon of West is worth %v as a guest wind, %v as the seat wind and %v as both", none, one, two)
	}
}

func TestRiichiReadTakesTilesThatAreNoHand(t *testing.T) {
	answer, err := readAnalysis().Answer(t.Context(), Query{"tiles": "東 5pr 1m", "melds": "ポン:中中中"})
	const want = `{"tiles":["1z","0p","1m"],"melds":[{"kind":"pon","tiles":["7z","7z","7z"]}]}`
	if got, _ := json.Marshal(answer); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
