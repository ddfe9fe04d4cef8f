package app

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/riichi/score"
)

func TestEachExampleScoresItsYakuAndOnlyWhatComesWithIt(t *testing.T) {
	alongside := map[string][]string{
		"ippatsu": {"riichi"}, "shousangen": {"haku", "hatsu"}, "honroutou": {"toitoi"},
		"dora": {"tanyao"}, "aka-dora": {"tanyao"}, "ura-dora": {"riichi"},
	}
	list, err := ListYaku(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if want := int(score.UraDora) + 1; len(list.Yaku) != want {
		t.Fatalf("%d yaku are listed, want %d", len(list.Yaku), want)
	}
	for _, entry := range list.Yaku {
		answer, err := scoreAnalysis().Answer(t.Context(), entry.Example)
		if err != nil {
			t.Fatalf("%s: %v", entry.ID, err)
		}
		scored := answer.(ScoreAnswer)
		open := slices.ContainsFunc(scored.Melds, func(m MeldAnswer) bool { return m.Kind != "ankan" })
		han := entry.Han
		if open {
			han = entry.OpenHan
		}
		var others []string
		found := false
		for _, line := range scored.Yaku {
			if line.ID != entry.ID {
				others = append(others, line.ID)
			} else {
				found = entry.Bonus || line.Han == han && (line.Yakuman > 0) == entry.Yakuman
			}
		}
		if !found || !slices.Equal(others, alongside[entry.ID]) {
			t.Errorf("%s, listed at %d han: its example scores %v", entry.ID, han, scored.Yaku)
		}
		if open && entry.ClosedOnly || entry.Yakuman && !open && !entry.ClosedOnly {
			t.Errorf("%s: closed only is %t, and its example's being open is %t", entry.ID, entry.ClosedOnly, open)
		}
	}
}

func TestPricesRunFromOneHanToYakuman(t *testing.T) {
	want := []HanPrice{
		{1, "", 1000, 1500}, {2, "", 2000, 2900}, {3, "", 3900, 5800}, {4, "", 7700, 11600},
		{5, "mangan", 8000, 12000}, {6, "haneman", 12000, 18000}, {8, "baiman", 16000, 24000},
		{11, "sanbaiman", 24000, 36000}, {13, "counted-yakuman", 32000, 48000},
	}
	if got := hanPrices(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
