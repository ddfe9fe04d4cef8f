package tile_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/parlor/parlor/riichi/tile"
)

func TestEveryTileSurvivesJSON(t *testing.T) {
	var all, back []tile.Tile
	for each := range tile.RedSou + 1 {
		all = append(all, each)
	}
	data, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &back); err != nil || !slices.Equal(all, back) {
		t.Errorf("%s came back as %v, %v", data, back, err)
	}
	if got, want := tile.Format(all), "1234056789m1234056789p1234056789s1234567z"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDoraFollowsItsIndicator(t *testing.T) {
	for indicator, want := range map[string]string{"1m": "2m", "0p": "6p", "9s": "1s", "3z": "4z", "4z": "1z", "5z": "6z", "7z": "5z"} {
		if got := must(tile.ParseOne(indicator)).Dora().String(); got != want {
			t.Errorf("%s indicates %s, want %s", indicator, got, want)
		}
	}
}

func TestARedFiveIsOneOfTheFourCopies(t *testing.T) {
	hand := must(tile.Parse("055m"))
	counts := must(tile.Count(hand, must(tile.Parse("5m1z"))))
	if counts.String() != "5555m1z" || counts.Rest().Len() != 131 || tile.Orphans.Among(&counts) != 1 {
		t.Errorf("got %v, with %d left", counts, counts.Rest().Len())
	}
	_, err := tile.Count(hand, must(tile.Parse("55m")))
	expectRefusal(t, [3]string{"055m 55m", "fifth_copy", "5m"}, err)
}
