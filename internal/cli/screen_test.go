package cli

import (
	"bufio"
	"strings"
	"testing"
)

func TestFiguresSplitToFitTheTerminal(t *testing.T) {
	whole := "      Wins  放銃率\n  me     1       2\n"
	for columns, want := range map[int]string{0: whole, 18: whole, 17: "      Wins\n  me     1\n\n      放銃率\n  me       2\n"} {
		var text strings.Builder
		s := screen{out: bufio.NewWriter(&text), columns: columns}
		s.figures([][]string{{"", "Wins", "放銃率"}, {"me", "1", "2"}}, 2)
		if err := s.out.Flush(); err != nil || text.String() != want {
			t.Errorf("in %d columns: got %q and %v, want %q", columns, text.String(), err, want)
		}
	}
}

func TestATableClosesUpOnlyIfThatMakesItFit(t *testing.T) {
	loose := "  Hit  Stand  Split\n"
	for columns, want := range map[int]string{0: loose, 19: loose, 17: "  Hit Stand Split\n", 16: loose} {
		var text strings.Builder
		s := screen{out: bufio.NewWriter(&text), columns: columns}
		s.table("lll", [][]string{{"Hit", "Stand", "Split"}})
		if err := s.out.Flush(); err != nil || text.String() != want {
			t.Errorf("in %d columns: got %q and %v, want %q", columns, text.String(), err, want)
		}
	}
}

func TestWrapBreaksBetweenWords(t *testing.T) {
	for _, test := range []struct {
		text    string
		columns int
		want    string
	}{
		{"Stand loses less than hit", 0, "Stand loses less than hit"},
		{"Stand loses less than hit", 11, "Stand loses\nless than\nhit"},
		{"hit is -0.540", 10, "hit is\n-0.540"},
		{"\x1b[1mStand\x1b[m  now", 10, "\x1b[1mStand\x1b[m  now"},
		{"카드를 한 장 더", 10, "카드를 한\n장 더"},
		{"2s を切ると和了率は 40%", 10, "2s を切ると和了率は\n40%"},
	} {
		if got := wrap(test.text, test.columns); got != test.want {
			t.Errorf("%q in %d columns: got %q, want %q", test.text, test.columns, got, test.want)
		}
	}
}
