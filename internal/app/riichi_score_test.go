package app

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

// scored answers a ron on a red 5p, with changes.
func scored(t *testing.T, changes Query) (string, error) {
	query := Query{"hand": "123m406p789s22555z", "win": "0p", "by": "ron"}
	maps.Copy(query, changes)
	answer, err := scoreAnalysis().Answer(t.Context(), query)
	text, _ := json.Marshal(answer)
	return string(text), err
}

func TestScoreAnswersAsJSON(t *testing.T) {
	for _, test := range []struct {
		changes Query
		want    string
	}{
		{nil, `{"han":2,"fu":50,"points":3200,"yaku":[{"id":"haku","han":1,"yakuman":0},{"id":"aka-dora","han":1,"yakuman":0}],`},
		{nil, `{"kind":"run","call":"","tiles":["4p","0p","6p"],"win":1}`},
		{nil, `{"label":{"id":"score.pair.seat_wind"},"tiles":["2z","2z"],"fu":2},{"label":{"id":"score.wait.closed"},"tiles":["4p","6p"],"fu":2}`},
		{Query{"hand": "123m440566p22555z", "win": "5p"}, `["4p","5p","6p"],"win":1},{"kind":"run","call":"","tiles":["4p","0p","6p"],"win":-1}`},
		{Query{"hand": "123m406p789s22z", "melds": "ankan:5555z"}, `"melds":[{"kind":"ankan","tiles":["5z","5z","5z","5z"]}]`},
		{Query{"win": "5z"}, `{"id":"score.set.ron_triplet_orphan"},"tiles":["5z","5z","5z"],"fu":4}`},
		{Query{"by": "tsumo", "honba": "1", "sticks": "2"}, `"points":7500,`},
		{Query{"by": "tsumo", "seat": "E"}, `"payments":[{"from":"non_dealer","label":{"id":"score.from.non_dealer"},"count":3,"points":2600}]`},
		{Query{"hand": "123m406p789s22333z", "honba": "3"}, `{"han":0,"fu":0,"points":0,"yaku":[],`},
		{Query{"hand": "123m406p789s22333z"}, `"reason":{"id":"score.no_yaku.closed"}`},
		{Query{"hand": "123m406p789s22z", "melds": "333z"}, `"reason":{"id":"score.no_yaku.open"}`},
		{Query{"hand": "234m406p678s22s", "melds": "333p", "open_tanyao": "off"}, `"reason":{"id":"score.no_yaku.open_tanyao"}`},
	} {
		if got, err := scored(t, test.changes); err != nil || !strings.Contains(got, test.want) {
			t.Errorf("%v: got %s, %v; want %s", test.changes, got, err, test.want)
		}
	}
}

func TestScoreForgivesWhatIsUnambiguous(t *testing.T) {
	want, _ := scored(t, nil)
	for _, changes := range []Query{
		{"hand": "123m46p789s22555z"}, {"win": "5p"}, {"win": "r5p"}, {"by": " RON "}, {"by": "ロン"},
		{"seat": "south", "round": "e"}, {"seat": "南家", "round": "東場"}, {"seat": "2z", "round": "🀀"}, {"seat": "Юг", "round": "동"},
		{"honba": "０", "red_fives": "ON", "double_wind_fu": "4"},
	} {
		if got, err := scored(t, changes); err != nil || got != want {
			t.Errorf("%v: got %s, %v", changes, got, err)
		}
	}
}

func TestScoreRefusesByName(t *testing.T) {
	for _, test := range []struct {
		changes Query
		code    string
	}{
		{Query{"by": ""}, "input.missing_field"},
		{Query{"by": "rom"}, "input.not_choice"},
		{Query{"win": "45p"}, "riichi.in_field"},
		{Query{"win": "9p"}, "score.win_not_held"},
		{Query{"hand": "123m456p789s22555z"}, "score.win_not_held"},
		{Query{"hand": "123m406p"}, "score.size"},
		{Query{"seat": "5z"}, "score.not_a_wind"},
		{Query{"round": "spring"}, "score.not_a_wind"},
		{Query{"flags": "richi"}, "score.unknown_flag"},
		{Query{"honba": "-1"}, "input.not_int"},
		{Query{"sticks": "100"}, "input.not_int"},
		{Query{"red_fives": "off"}, "score.red_five_off"},
		{Query{"double_wind_fu": "3"}, "input.not_choice"},
	} {
		_, err := scored(t, test.changes)
		if refusal := message.AsRefusal(err); refusal == nil || refusal.Code() != test.code {
			t.Errorf("%v: got %v, want %s", test.changes, err, test.code)
		}
	}
}
