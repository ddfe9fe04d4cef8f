package blackjackdrill

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/drill"
)

func TestCountsAreReadAsTyped(t *testing.T) {
	for want, answers := range map[string][]string{
		"+3": {"3", "+3", "＋３", " + 3 ", "3.0", "3,"}, "-2": {"-2", "−2", "－２", "ー２", "–2"}, "0": {"0", "-0", "±0"},
		"-1.5": {"-1,5", "−1.5", "-1½", "ー１。５"}, "+0.5": {".5", "½"},
	} {
		for _, answer := range answers {
			if got := spell(*must(readNumber(answer))(t)); got != want {
				t.Errorf("%q is read as %s", answer, got)
			}
		}
	}
	for _, answer := range []string{"three", "-", "1e1", "NaN", "1 2", "--1", "1,2,3", "0x1", "123456"} {
		if _, err := readNumber(answer); refusalCode(err) != "blackjack-drill.number" {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func TestRunningCount(t *testing.T) {
	for _, c := range []struct{ system, answer, right, says string }{
		{"hi-lo", "1", "+1", "3 cards at +1, 1 card at 0, 2 cards at −1"},
		{"hi-lo", "-1", "+1", "out by −2"},
		{"halves", "1,5", "+1.5", "From 0, that makes +1.5"},
		{"ko", "2", "-18", "KO starts at −20"},
	} {
		text := fmt.Appendf(nil, `{"version":1,"drill":"running-count","count":%q,
			"run":{"cards":["2s","Kh","5d","7c","As","6s"],"group":4,"speed":120}}`, c.system)
		if verdict := mark(t, text, c.answer); verdict.Right[0] != c.right || !strings.Contains(said(verdict), c.says) {
			t.Errorf("%v: %v, %s", c, verdict.Right, said(verdict))
		}
		run := must(Drills{}.Ask(t.Context(), text))(t).Scene.(Scene).Run
		if got := fmt.Sprint(run.Flashes, run.Pause); got != "[2s,Kh,5d,7c As,6s] 2000" {
			t.Errorf("flashes: %s", got)
		}
	}
}

func trayAt(gone int, running float64) drill.Position {
	return fmt.Appendf(nil, `{"version":1,"drill":"true-count","tray":{"gone":%d,"running":%v}}`, gone, running)
}

func TestTrueCount(t *testing.T) {
	for _, c := range []struct {
		gone          int
		running       float64
		answer, right string
		correct       bool
		says          string
	}{
		{104, 10, "2.5", "+2", true, "+10 ÷ 4.00 is +2.50, which rounds down to +2"},
		{104, 10, "5", "+2", false, "divide by those still to come"},
		{104, -6, "-1", "-2", false, "away from zero"},
		{104, -6, "-1.5", "-2", true, "rounds down to −2"},
		{208, 8, "3", "+3 +4", true, "from +3 to +4"},
	} {
		verdict := mark(t, trayAt(c.gone, c.running), c.answer)
		if verdict.Correct != c.correct || strings.Join(verdict.Right, " ") != c.right || !strings.Contains(said(verdict), c.says) {
			t.Errorf("%v: %v, %s", c, verdict.Right, said(verdict))
		}
	}
	for _, text := range []drill.Position{trayAt(0, 0), trayAt(300, 1), trayAt(5, 6), trayAt(100, 0.3), trayAt(-1<<63, 1)} {
		if _, err := (Drills{}).Mark(t.Context(), text, "1"); refusalCode(err) != "blackjack-drill.position" {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestWeakNegativeCountsComeMore(t *testing.T) {
	for _, name := range []string{runningCount, trueCount} {
		negatives := func(weak map[string]float64) (n int) {
			for seed := range uint64(150) {
				if _, question := draw(t, seeded(seed), drill.Request{Drill: name, Weak: weak}); question.Spot == name+"/negative" {
					n++
				}
			}
			return n
		}
		if n := []int{negatives(nil), negatives(map[string]float64{name + "/negative": 1})}; slices.Min(n) < 40 || n[1] <= n[0] {
			t.Errorf("%s: %v negative counts", name, n)
		}
	}
}
