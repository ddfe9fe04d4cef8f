package app

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

func chartFor(t testing.TB, query Query) (blackjack.Rules, ChartAnswer) {
	t.Helper()
	answer, err := chartAnalysis().Answer(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	_, rules, _ := blackjackRules(query)
	return rules, answer.(ChartAnswer)
}

func TestAChartReadBackIsPricedTheSame(t *testing.T) {
	for _, query := range []Query{
		{"rules": "five-card"},
		{"rules": "five-card", "tens": "1"},
		{"rules": "duel"},
		{"decks": "1", "hit_split_aces": "true", "surrender": "early", "soft17": "hit", "max_hands": "2"},
	} {
		rules, answer := chartFor(t, query)
		// The second is as a spreadsheet might save it.
		resaved := "\ufeff" + strings.NewReplacer(",T,", ";10;", ",", ";", "\n", "\r\n", "Dh", "DH").Replace(answer.CSV())
		for _, text := range []string{answer.CSV(), resaved} {
			chart, err := readChart(rules, strings.NewReader(text))
			if err != nil {
				t.Fatalf("%v: %v", query, err)
			}
			if ev, err := chart.Edge(nil); err != nil || ev != answer.EV {
				t.Errorf("%v: read back it returns %v, not %v, %v", query, ev, answer.EV, err)
			}
		}
	}
}

func TestABadChartIsRefusedByLineAndCause(t *testing.T) {
	rules, answer := chartFor(t, Query{"decks": "infinite"})
	for _, c := range []struct{ old, bad, want string }{
		{"hard,5,H", "hard,5,X", "2: “X” against 2 is not a play"},
		{"hard,6,H", "hard,6,P", "3: “P” against 2 splits"},
		{"hard,7,H", "hard,7,", "4: The cell against 2 is empty"},
		{"hard,8,", "hard,5,", "5: The row “hard 5” is already on line 2"},
		{"hard,9,", "hard,22,", "6: A chart has no row “hard 22”"},
		{"hard,10,", "firm,10,", "7: A chart has no row “firm 10”"},
		{"hard,11,", "hard,21,", "8: A hand always stands on 21"},
		{"hard,12,", "hard,4,", "lacks the row “hard 12”"},
		{",9,T,", ",nine,T,", "9"},
		{"hard,5,", strings.Repeat("\n", 70_000), "65536 bytes"},
		{",T,", ",10,T,", "Line 1: T is given twice"},
	} {
		_, err := readChart(rules, strings.NewReader(strings.Replace(answer.CSV(), c.old, c.bad, 1)))
		if message.AsRefusal(err) == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v, want %q", c.bad, err, c.want)
		}
	}
}

func FuzzReadChart(f *testing.F) {
	rules, answer := chartFor(f, Query{"rules": "five-card"})
	f.Add(answer.CSV())
	f.Add("kind\thand\t2\npair\tA\tP\n")
	f.Fuzz(func(t *testing.T, text string) {
		chart, err := readChart(rules, strings.NewReader(text))
		if err != nil {
			if message.AsRefusal(err) == nil {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		if ev, err := chart.Edge(nil); err != nil || !(ev >= -1 && ev <= 1) {
			t.Fatalf("it returns %v, %v", ev, err)
		}
	})
}
