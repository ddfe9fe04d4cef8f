package score_test

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// referenceRows reads the sample, or the table that PARLOR_SCORE_TABLE names.
func referenceRows(t testing.TB) (rows []map[string]string) {
	t.Helper()
	data, err := os.ReadFile(cmp.Or(os.Getenv("PARLOR_SCORE_TABLE"), "testdata/score.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")
	names := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[names[i]] = cell
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatal("the table has no rows")
	}
	return rows
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func handOf(row map[string]string) *score.Hand {
	h := &score.Hand{
		Melds: must(tile.ParseMelds(row["melds"])),
		Win:   must(tile.ParseOne(row["win"])),
		Tsumo: row["by"] == "tsumo",
		Seat:  must(tile.ParseOne(cmp.Or(row["seat"], "S"))).Kind(),
		Round: must(tile.ParseOne(cmp.Or(row["round"], "E"))).Kind(),
		Dora:  must(tile.Parse(row["dora"])),
		Ura:   must(tile.Parse(row["ura"])),
		Flags: must(score.ParseFlags(row["flags"])),
	}
	h.Add(must(tile.Parse(row["hand"]))...)
	return h
}

func sortedIDs(yaku score.YakuSet) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(yaku.String())), " ")
}

func TestReferenceHands(t *testing.T) {
	for _, row := range referenceRows(t) {
		r, err := score.Of(handOf(row), score.Rules{})
		got := []string{strconv.Itoa(r.Han), strconv.Itoa(r.Fu), strconv.Itoa(r.Points), sortedIDs(r.Yaku)}
		want := []string{cmp.Or(row["han"], "0"), cmp.Or(row["fu"], "0"), row["points"], row["yaku"]}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%v: got %v, %v", row, got, err)
		}
	}
}
