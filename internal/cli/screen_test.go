package cli

import "testing"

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
