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

func TestHelpWrapsWithinItsColumnAndKeepsValuesWhole(t *testing.T) {
	rows := [][]string{{"--rules", "プリセット：vegas、atlantic-city、downtown"}}
	for columns, want := range map[int]string{
		0:  "  --rules  プリセット：vegas、atlantic-city、downtown\n",
		35: "  --rules  プリセット：vegas、\n           atlantic-city、downtown\n",
	} {
		var text strings.Builder
		s := screen{out: bufio.NewWriter(&text), columns: columns}
		s.definitions(rows)
		if err := s.out.Flush(); err != nil || text.String() != want {
			t.Errorf("in %d columns: got %q and %v, want %q", columns, text.String(), err, want)
		}
	}
}
