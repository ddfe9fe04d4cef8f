package shanten_test

import (
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// counts reads tiles without checking them, so that tests can make impossible hands.
func counts(t *testing.T, text string) *tile.Counts {
	t.Helper()
	c := new(tile.Counts)
	tiles, err := tile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, each := range tiles {
		c[each.Kind()]++
	}
	return c
}

// varied yields hands of every size, many from only a few kinds, where the
// long shapes, the pairs and the fifth tiles are, and some of orphans alone.
func varied(n int) iter.Seq[tile.Counts] {
	return func(yield func(tile.Counts) bool) {
		random := rand.New(rand.NewPCG(3, 4))
		sizes := []int{1, 2, 4, 5, 7, 8, 10, 11, 13, 13, 13, 13, 14, 14, 14, 14}
		widths := []int{4, 5, 7, 9, 13, 20, tile.Kinds}
		orphans := slices.Collect(tile.Orphans.All())
		for i := range n {
			size, width := sizes[random.IntN(len(sizes))], widths[random.IntN(len(widths))]
			first := tile.Kind(random.IntN(tile.Kinds - width + 1))
			hand := deal(random, size, first, first+tile.Kind(width-1))
			if i%10 == 0 {
				hand = deal(random, 1, 0, tile.Red)
				for hand.Len() < size {
					k := orphans[random.IntN(len(orphans))]
					hand[k] = min(hand[k]+1, tile.Copies)
				}
			}
			if !yield(hand) {
				return
			}
		}
	}
}

func TestShantenIsItsDefinition(t *testing.T) {
	for hand := range varied(200) {
		if got, err := shanten.Of(&hand); err != nil || got != slowForms(hand) {
			t.Fatalf("%v: got %+v, %v; want %+v", hand, got, err, slowForms(hand))
		}
	}
}

func TestEffectiveTilesAreTheDrawsThatLowerShanten(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for hand := range varied(4000) {
		var seen tile.Counts
		for k, left := range hand.Rest() {
			seen[k] = uint8(random.IntN(int(left) + 1))
		}
		if hand.Len()%3 == 1 {
			if got, err := shanten.Effective(&hand, &seen); err != nil || got != slowOutlook(hand, seen) {
				t.Fatalf("%v: got %v, %v; want %v", hand, got, err, slowOutlook(hand, seen))
			}
			continue
		}
		var want []shanten.Discard
		for k := range tile.Kind(tile.Kinds) {
			if kept, shown := hand, seen; hand[k] > 0 {
				kept[k]--
				shown[k]++
				want = append(want, shanten.Discard{Kind: k, Outlook: slowOutlook(kept, shown)})
			}
		}
		if got, err := shanten.AppendDiscards(nil, &hand, &seen); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, %v; want %v", hand, got, err, want)
		}
	}
}

func TestWaits(t *testing.T) {
	for _, test := range []struct {
		name, hand, seen string
		shanten          int
		effective        string
		unseen           int
	}{
		{"nine gates", "1112345678999m", "", 0, "123456789m", 23},
		{"thirteen-sided orphans", "19m19p19s1234567z", "", 0, "19m19p19s1234567z", 39},
		{"orphans with their pair", "119m19p19s123456z", "", 0, "7z", 4},
		{"seven pairs and a standard wait", "11223344m5566p7s", "", 0, "7s", 3},
		{"four of a kind is not two pairs", "1111m2255p88s113z", "", 2, "23456789m123456789p123456789s1234567z", 123},
		{"no wait on a fifth tile", "123456789m1111p", "", 1, "123456789m23456789p123456789s1234567z", 123},
		{"one side is a fifth tile", "111123m456p789s9s", "", 0, "69s", 6},
		{"a wait that is all in a meld", "7z", "777z", 0, "7z", 0},
		{"a wait that is all discarded", "13m11z", "2222m", 0, "2m", 0},
	} {
		got, err := shanten.Effective(counts(t, test.hand), counts(t, test.seen))
		if err != nil || got.Shanten != test.shanten || got.Effective.String() != test.effective || got.Unseen != test.unseen {
			t.Errorf("%s: %s gave %v, %v", test.name, test.hand, got, err)
		}
	}
}

func referenceRows(t *testing.T, name string) (rows [][]string) {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

func TestShantenAgreesWithOtherPrograms(t *testing.T) {
	for _, row := range referenceRows(t, "shanten.tsv") {
		forms, err := shanten.Of(counts(t, row[0]))
		for i, got := range []int{forms.Least(), forms.Standard, forms.SevenPairs, forms.ThirteenOrphans} {
			if want := row[i+1]; err != nil || want != strconv.Itoa(got) && (want != "" || got != shanten.Never) {
				t.Errorf("%v: got %+v, %v", row, forms, err)
			}
		}
	}
}

func TestDiscardsAgreeWithOtherPrograms(t *testing.T) {
	for _, row := range referenceRows(t, "discard.tsv") {
		table, err := shanten.AppendDiscards(nil, counts(t, row[0]), nil)
		if !slices.ContainsFunc(table, func(d shanten.Discard) bool {
			return slices.Equal(row[1:], []string{d.Kind.String(), strconv.Itoa(d.Shanten), d.Effective.String(), strconv.Itoa(d.Unseen)})
		}) {
			t.Errorf("%v: got %v, %v", row, table, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	of := func(hand, _ *tile.Counts) error { _, err := shanten.Of(hand); return err }
	effective := func(hand, seen *tile.Counts) error { _, err := shanten.Effective(hand, seen); return err }
	discards := func(hand, seen *tile.Counts) error { _, err := shanten.AppendDiscards(nil, hand, seen); return err }
	for _, test := range []struct {
		call             func(hand, seen *tile.Counts) error
		hand, seen, want string
	}{
		{of, "", "", "has 0"},
		{of, "123m456p789s112z", "", "12 tiles"},
		{of, "123456789m1234567p", "", "has 16"},
		{of, "11111m", "", "1m"},
		{of, "77777777z", "", "7z"},
		{of, strings.Repeat("5", 128) + "p", "", "5p"},
		{effective, "111m4p", "11m", "1m"},
		{effective, "11m", "", "must discard"},
		{discards, "11m", strings.Repeat("1", 255) + "m", "1m"},
		{discards, "1m", "", "has not drawn"},
		{discards, "123m", "", "3 tiles"},
	} {
		if err := test.call(counts(t, test.hand), counts(t, test.seen)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q with %q seen: got %v, want %q", test.hand, test.seen, err, test.want)
		}
	}
}

func TestNothingIsAllocated(t *testing.T) {
	drawn, waiting := counts(t, "123456m229p1789s3z"), counts(t, "123456m229p1789s")
	table := make([]shanten.Discard, 0, 14)
	if n := testing.AllocsPerRun(10, func() {
		_, _ = shanten.Of(drawn)
		_, _ = shanten.Effective(waiting, nil)
		_, _ = shanten.AppendDiscards(table, drawn, nil)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
