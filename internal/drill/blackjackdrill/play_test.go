package blackjackdrill

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/drill"
)

// asked is a position under the usual rules, as in asked(basicStrategy, "playing", "T 6 T"), where the up card is the last.
func asked(name string, phase blackjack.Phase, text string) drill.Position {
	cards := strings.Fields(text)
	last := len(cards) - 1
	return fmt.Appendf(nil, `{"version":1,"drill":%q,"hand":{"phase":%q,"cards":["%s"],"up":%q,"hands":1,"basis":"fresh"}}`,
		name, phase, strings.Join(cards[:last], `","`), cards[last])
}

func TestRightPlaysAndTheirReasons(t *testing.T) {
	for _, c := range []struct{ drill, cards, answer, right, says string }{
		{basicStrategy, "T 6 T", "stand", "surrender", "Stand costs 0.041 bets"},
		{basicStrategy, "8 8 A", "split", "split", "Two hands"},
		{basicStrategy, "T 2 4", "stand", "hit stand", "the chart’s play"},
		{basicStrategy, "A 2 5", "hit", "double", "close call"},
		{drill.Mistakes, "A 2 5", "hit", "hit double", "passes too"},
	} {
		verdict := mark(t, asked(c.drill, blackjack.Playing, c.cards), c.answer)
		if strings.Join(verdict.Right, " ") != c.right || !strings.Contains(said(verdict), c.says) {
			t.Errorf("%v: %v, %s", c, verdict.Right, said(verdict))
		}
	}
}

func TestATieIsRightEitherWay(t *testing.T) {
	// A third of the 48 unseen cards are tens.
	text := `{"version":1,"drill":"mistakes","rules":{"decks":"1"},
		"hand":{"phase":"insurance","cards":["2","3"],"up":"A","hands":1,"basis":"shoe","gone":{"4":1}}}`
	insure, decline := mark(t, []byte(text), "yes"), mark(t, []byte(text), "no")
	if !insure.Correct || !decline.Correct || !strings.Contains(said(insure)+said(decline), "exactly as good") {
		t.Errorf("%+v, %+v", insure, decline)
	}
	unseen := must(Drills{}.Ask(t.Context(), []byte(text)))(t).Scene.(Scene).Hand.Unseen
	if got := fmt.Sprint(unseen); got != "[{A 3} {2 3} {3 3} {4 3} {5 4} {6 4} {7 4} {8 4} {9 4} {T 16}]" {
		t.Errorf("unseen: %s", got)
	}
}

func TestMovesAreReadAsTyped(t *testing.T) {
	play, offer := asked(basicStrategy, blackjack.Playing, "6 5 A"), asked(basicStrategy, blackjack.Insuring, "6 5 A")
	for want, answers := range map[string][]string{
		"hit": {"h", "Ｈ", " HIT\n", "ヒット", "take"}, "double": {"d", "Double down", "加倍"}, "surrender": {"R"},
		"insure": {"i", "y", "Да", "insurance"}, "decline": {"n", "no", "いいえ"},
	} {
		text := play
		if want == "insure" || want == "decline" {
			text = offer
		}
		for _, answer := range answers {
			if got := mark(t, text, answer).Given; got != want {
				t.Errorf("%q is read as %q", answer, got)
			}
		}
	}
	for answer, code := range map[string]string{
		"split": "blackjack.not_pair", "n": "blackjack.not_offered", "yes": "blackjack-drill.move", "-": "blackjack-drill.move",
	} {
		if _, err := (Drills{}).Mark(t.Context(), play, answer); refusalCode(err) != code {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	good := string(asked(drill.Mistakes, blackjack.Playing, "T 6 T"))
	for _, change := range [][2]string{
		{`"6"`, `"6","9"`}, {`"6"`, `"A"`}, {`,"6"`, ``}, {`"6"`, `null`}, {`"up":"T"`, `"up":null`}, {`"hands":1`, `"hands":5`},
		{`playing`, `insurance`}, {`playing`, `surrender`}, {`mistakes`, `index-plays`}, {`mistakes`, `true-count`},
		{`"fresh"`, `"fresh","gone":{"2":1}`}, {`"fresh"`, `"shoe","gone":{"2":25}`}, {`"fresh"`, `"shoe","gone":{"2":-1}`},
		{`"hand"`, `"tray":{"gone":9},"hand"`}, {`"hand"`, `"instead":"x","hand"`}, {`"hand"`, strings.Repeat(" ", mostBytes) + `"hand"`},
	} {
		text := []byte(strings.Replace(good, change[0], change[1], 1))
		if _, err := (Drills{}).Ask(t.Context(), text); refusalCode(err) != "blackjack-drill.position" {
			t.Errorf("%s: %v", text, err)
		}
	}
	if _, err := (Drills{}).Ask(t.Context(), []byte(`{"version":2}`)); refusalCode(err) != "blackjack-drill.newer" {
		t.Errorf("a newer position: %v", err)
	}
}

func TestCloseDecisionsAndWeakSpotsComeMore(t *testing.T) {
	all := must(decisions(usualRules(), ""))(t)
	weights := map[string]float64{}
	for _, c := range all {
		weights[c.spot] += c.weight
	}
	for _, spot := range []string{"hard/16/T", "hard/12/4", "soft/18/2", "pair/9/7"} {
		if weights[spot] < 10*weights["hard/20/6"] || weights[spot] < 5*weights["hard/11/6"] {
			t.Errorf("%s weighs %.3f, and hard 11 against 6 %.3f", spot, weights[spot], weights["hard/11/6"])
		}
	}
	spots := make([]candidate[string], len(all))
	for i, c := range all {
		spots[i] = candidate[string]{c.spot, c.spot, c.weight}
	}
	const draws = 2000
	random, drawn := seeded(9), map[string]float64{}
	for range draws {
		drawn[pick(random, spots, map[string]float64{"hard/11/6": 1, "hard/19/6": 0.5, "elsewhere": 1})] += 1.0 / draws
	}
	if math.Abs(drawn["hard/11/6"]-weakShare) > 0.025 || math.Abs(drawn["hard/19/6"]-weakShare/2) > 0.02 {
		t.Errorf("weak spots come %.3f and %.3f of the time", drawn["hard/11/6"], drawn["hard/19/6"])
	}
}

func TestIndexPlaysAreNearTheirIndexOnBothSides(t *testing.T) {
	for _, options := range []string{"", "rules=single-deck count=ko"} {
		random, sides, single := seeded(10), map[bool]int{}, 0
		const draws = 40
		for range draws {
			text, question := draw(t, random, drill.Request{Drill: indexPlays, Options: optionsOf(options)})
			p := must(read(text))(t)
			view, n := must(p.view())(t), question.Scene.(Scene).Hand.Count.Value
			indices := must(blackjackcoach.IndicesFor(p.rules, p.system))(t)
			playAt := func(n int) blackjack.Action { return indices.Play(p.Hand.Cards, p.Hand.Up, view.Actions(0), n) }
			right := mark(t, text, "").Right
			if playAt(n-3) == playAt(n+3) && playAt(n) == playAt(n+3) || !slices.Contains(right, string(playAt(n))) {
				t.Errorf("%s at %d passes %v", text, n, right)
			}
			if sides[playAt(n) == playAt(n+3)]++; len(right) == 1 {
				single++
			}
		}
		if min(sides[true], sides[false]) < draws/4 || single < draws*9/10 {
			t.Errorf("%q: sides %v, %d with one answer", options, sides, single)
		}
	}
}
