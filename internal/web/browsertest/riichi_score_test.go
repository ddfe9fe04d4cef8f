package browsertest

import (
	"fmt"
	"maps"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/parlor/parlor/riichi/score"
)

const riichiScore = "/riichi/score"

func (p *tab) waitPoints(points int) {
	p.t.Helper()
	p.wait(fmt.Sprintf(`.score-sheet[data-points="%d"]`, points))
}

func (p *tab) waitScoreQuery(query string) {
	p.t.Helper()
	p.until(fmt.Sprintf("location.pathname + location.search === %q", riichiScore+query))
}

func TestScoreItemisesAWinAndFollowsEachChange(t *testing.T) {
	essential(t)
	p := open(t, desktop, riichiScore)
	p.waitText(".hand-notation .button", "Score")
	p.waitText("[data-field=seat]", "Seat wind")
	if p.count(".hand-deal") != 0 {
		t.Error("the calculator offers to deal a hand")
	}
	p.fill("#hand-text", "345m34567p23488s 2p"+kb.Enter)
	p.waitPoints(2000)
	p.wantTiles(".score-winner", "2p")
	p.wantTiles(".score-reading [data-kind=pair]", "8s 8s")
	p.click("[data-yaku=pinfu] .term")
	p.wait(".tooltip")

	const places = `JSON.stringify([...document.querySelectorAll(".score-situation button")].map((e) => e.getBoundingClientRect()))`
	before := eval[string](p, places)
	p.click(`[data-win="3p"]`) // A closed wait: no pinfu, and 32 fu round up.
	p.waitPoints(1300)
	p.waitText(".score-fu .score-total", "40 fu")
	p.waitText(".score-fu li:last-child", "+8")
	p.click(".score-flags [value=riichi]")
	p.click("[data-field=by] [value=tsumo]")
	p.click(`[data-field=honba] [value="1"]`)
	p.waitPoints(4300)
	p.waitText("[data-from=dealer]", "2,100")
	p.waitText("[data-from=non_dealer]", "2 × 1,100")
	p.waitScoreQuery("?hand=345m234567p23488s&win=3p&by=tsumo&flags=riichi&honba=1")
	if eval[string](p, places) != before {
		t.Error("the controls moved as the answer changed")
	}

	p.reload()
	p.waitPoints(4300)
	p.click(".hand-notation .button") // The same text keeps the winning tile that was chosen.
	p.click("[data-field=seat] [value=E]")
	p.waitPoints(6300)
	p.back()
	p.waitPoints(4300)
	p.back()
	p.waitPoints(4000)
}

func TestScoreGuidesAPickedHandToItsAnswer(t *testing.T) {
	p := open(t, phone, riichiScore+"?hand=123m45p789s9s&melds=chi:234s")
	p.waitText(".score-guide", "2 more tiles")
	p.click(".hand-editor summary")
	p.pickTiles("9s")
	p.waitText(".score-bar", "1 more tile")
	p.reload()
	p.waitText(".score-guide", "1 more tile")
	p.click(".hand-editor summary")
	p.pickTiles("3p")
	p.waitPoints(0)
	p.wantTiles(".score-winner", "3p")
	p.waitText(".score-bar", "No yaku")
	p.waitText(".score-reason", "open")

	p.click(".score-flags [value=riichi]")
	p.waitText(".score-guide .error", "closed")
	p.click(".score-flags [value=riichi]")
	p.click(".score-flags [value=houtei]")
	p.waitPoints(1000)
	p.click("[data-field=dora] .picker-add")
	p.click(`dialog[open] [data-add="8s"]`)
	p.waitPoints(7700)
}

func TestScoreReadsAddressesAsTheRouteDoes(t *testing.T) {
	p := open(t, desktop, riichiScore+"?hand=345m34567p23488s&win=2p&seat=east&flags=Reach")
	p.waitPoints(5800)
	p.wait("[data-field=seat] [value=E][aria-pressed=true]")
	p.wait(".score-flags [value=riichi][aria-pressed=true]")

	for query, cause := range map[string]string{
		"hand=123m%3Cb%3E":               "<",
		"hand=11z&melds=pon:888z":        "8z",
		"hand=345m34567p23488s2p&win=1z": "1z",
	} {
		p.visit(riichiScore + "?" + query)
		p.waitText(".score-guide .error", cause)
	}
	p.visit(riichiScore + "?hand=" + looseWest)
	p.click(".score-guide a")
	p.waitAdviceOn(looseWest)
}

func TestScoreRulesStartAsTheEnginesAndOutlastAnExample(t *testing.T) {
	p := open(t, desktop, riichiScore)
	shown := eval[map[string]string](p, `Object.fromEntries([...document.querySelectorAll(".score-rules [aria-pressed=true]")]
		.map((e) => [e.closest("[data-field]").dataset.field, e.value]))`)
	if want := (score.Rules{}).Settings(); !maps.Equal(shown, want) {
		t.Errorf("the switches start as %v, want %v", shown, want)
	}
	p.click(".score-rules summary")
	p.click("[data-field=rounded_mangan] [value=true]")
	p.click("[data-example=open]")
	p.waitPoints(12300)
	p.waitText(".score-rules summary", "1 changed")
}

// A missing message is a console error, so this also reads the page in every language.
func TestScoreExamplesFitAPhoneInEveryLanguage(t *testing.T) {
	p := open(t, phone, riichiScore)
	for _, example := range []struct {
		name, language string
		points         int
	}{
		{"pinfu", "ja", 5200}, {"fu", "ru", 2600}, {"open", "ko", 12000},
		{"none", "zh", 0}, {"pairs", "en", 13000}, {"yakuman", "ru", 32000},
	} {
		before := p.text("h1")
		p.choose("#language", example.language)
		p.until(fmt.Sprintf(`document.querySelector("h1").textContent !== %q`, before))
		p.click("[data-example=" + example.name + "]")
		p.waitPoints(example.points)
		if eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("%s in %s scrolls sideways", example.name, example.language)
		}
	}
}

func TestMeldsLeaveNoEmptyPlacesInAFullHand(t *testing.T) {
	p := open(t, desktop, riichiScore+"?hand=23406s11z7s&melds=pon:666z+chi:789s")
	p.wait(".score-sheet")
	const places = `[...document.querySelectorAll(".hand-tray .tile-button")].filter((e) => e.checkVisibility({visibilityProperty: true})).length`
	if shown := eval[int](p, places); shown != 8 {
		t.Errorf("the rack shows %d places for 8 tiles", shown)
	}
}
