package browsertest

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	riichiAnalyse = "/riichi/analyse"
	looseWest     = "123456m229p1789s3z"
)

func studyHand(t *testing.T, size screen, hand string) *tab {
	t.Helper()
	p := open(t, size, riichiAnalyse+"?hand="+url.QueryEscape(hand))
	p.wait(".hand-results > *")
	return p
}

func (p *tab) waitAdviceOn(hand string) {
	p.t.Helper()
	p.wait(fmt.Sprintf(".hand-advice[data-hand=%q]", hand))
}

func (p *tab) pickTiles(tiles string) {
	p.t.Helper()
	for tile := range strings.FieldsSeq(tiles) {
		p.click(fmt.Sprintf("[data-add=%q]", tile))
	}
}

// wantTiles checks the tiles drawn within every match of a selector.
func (p *tab) wantTiles(selector, want string) {
	p.t.Helper()
	query := fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.dataset.tile).join(' ')", selector+" .tile")
	if got := eval[string](p, query); got != want {
		p.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (p *tab) wantRiichiQuery(want string) {
	p.t.Helper()
	if got := p.address(); got != riichiAnalyse+want {
		p.t.Errorf("the address is %s, want the query %q", got, want)
	}
}

func TestRiichiAddressGivesTheBestDiscard(t *testing.T) {
	essential(t)
	for name, size := range map[string]screen{"desktop": desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			p := studyHand(t, size, looseWest)
			p.waitText(".hand-shape h2", "1-shanten")
			p.waitText(".hand-verdict p", "West")
			p.waitText(".recommended .discard-total", "24 tiles")
			p.wantTiles(".verdict-speed", "3z")
			p.wantTiles(".recommended .discard-useful", "2p 7p 8p 9p 1s 2s 3s")
			p.wantTiles("[data-kind=run]", "1m 2m 3m 4m 5m 6m 7s 8s 9s")
			p.wantTiles("[data-kind=pair]", "2p 2p")
			p.wantTiles("[data-kind=loose]", "9p 1s 3z")
			p.wantTiles(".hand-choices .discard-choice:has(.tied)", "9p 1s")
			if got := p.count(".hand-setbacks tr"); got != 0 {
				t.Errorf("%d rows were drawn before they were opened", got)
			}
			p.click(".hand-setbacks summary")
			p.waitText(".hand-setbacks .win", "%")
			if got := p.count(".hand-setbacks [data-discard]"); got != 10 {
				t.Errorf("%d discards set the hand back, want 10", got)
			}
			if eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
				t.Error("the page scrolls sideways")
			}
		})
	}
}

func TestRiichiWaitsAndCompleteHands(t *testing.T) {
	p := studyHand(t, desktop, "1112345678999p")
	p.waitText(".hand-shape h2", "Tenpai")
	p.waitText(".hand-needs header", "23 useful tiles")
	p.wantTiles(".hand-needs", "1p 2p 3p 4p 5p 6p 7p 8p 9p")

	p.pickTiles("0p")
	p.waitText(".hand-shape h2", "Complete hand")
	p.wantTiles(".hand-verdict", "")
	if p.count(".recommended") != 0 {
		t.Error("a discard is recommended from a complete hand")
	}
}

func TestRiichiOddsFillInAndMoveNothing(t *testing.T) {
	p := open(t, phone, riichiAnalyse+"?draws=10&model=strict")
	// The odds are held back until the test lets them go.
	eval[bool](p, `(() => {
		const send = fetch, gate = Promise.withResolvers();
		window.held = [];
		window.release = gate.resolve;
		window.fetch = async (path, init) => {
			if (JSON.parse(init.body).draws) { held.push(init.signal); await gate.promise; }
			return send(path, init);
		};
		return true;
	})()`)
	p.fill("#hand-text", "2299m337p1188s456z"+kb.Enter)
	p.until("held.length === 1")
	p.fill("#hand-text", looseWest+kb.Enter)
	p.waitAdviceOn(looseWest)
	p.until("held.length === 2 && held[0].aborted && !held[1].aborted")

	const places = `[...document.querySelectorAll(".hand-advice > *, .hand-advice td")].map((e) => e.getBoundingClientRect()).map((r) => [r.x, r.y]).join()`
	before := eval[string](p, places)
	eval[bool](p, "!release()")
	p.waitText(".verdict-points p", "expects")
	if after := eval[string](p, places); after != before {
		t.Errorf("the odds moved the answer from\n%s to\n%s", before, after)
	}
	p.wantTiles(".recommended .discard-choice", "3z")
	p.waitText(".odds-notes", "Strict model, 10 draws")
	p.waitText(".chart-legend li", p.text(".recommended .win"))

	eval[bool](p, `!document.querySelector(".chart-slider").focus()`)
	p.press(kb.End + kb.ArrowLeft)
	p.wait(`.chart-slider[aria-valuetext^="Unchanged, with 1 draw left, West 0.0%"]`)
}

func TestRiichiStepsOnToAWin(t *testing.T) {
	p := studyHand(t, desktop, looseWest)
	p.click(`[data-discard="3z"] button`)
	p.wait(`.draw-upgrades [data-draw="7m"]`)
	p.click(`.draw-useful [data-draw="8p"]`)
	p.waitAdviceOn("123456m2289p1789s")
	p.wantRiichiQuery("?hand=123456m2289p1789s&drew=8p&river=3z&draws=11")

	p.click(`[data-discard="1s"] button`)
	p.click(".draw-any summary")
	p.click(`.draw-any [data-add="7p"]`)
	p.wait(`a[href="/riichi/score?hand=123456m22789p789s&win=7p&by=tsumo"]`)
	p.wantTiles("[data-field=river] > .picker-tray", "3z 1s")

	p.back()
	p.waitAdviceOn("123456m2289p1789s")
	p.wantTiles("[data-field=river] > .picker-tray", "3z")
	p.waitText(".situation-digest", "11 draws")
}

func TestRiichiStepsIntoFuriten(t *testing.T) {
	p := open(t, desktop, riichiAnalyse+"?hand=123456m1289p789s3z&draws=0")
	p.click(`[data-discard="1p"] button`)
	p.click(`.draw-useful [data-draw="7p"]`)
	p.waitAdviceOn("123456m2789p789s3z")
	if got := p.count(".hand-choices .furiten"); got != 0 {
		t.Errorf("%d discards are furiten, and none waits on the river", got)
	}
	p.click(`[data-discard="3z"] button`)
	p.click(".draw-any summary")
	p.click(`.draw-any [data-add="1p"]`)
	p.waitText(`[data-discard="2p"] .furiten`, "Furiten")
}

func TestRiichiMeldsDoraAndSeenTiles(t *testing.T) {
	p := studyHand(t, desktop, "34m4067p22789s")
	p.click(".situation summary")
	p.click("[data-field=melds] .picker-add")
	p.wait(`dialog[open] [data-add="2s"][aria-disabled]`)
	p.click(`dialog[open] [data-add="7z"]`)
	p.click("dialog[open] .primary")
	p.waitGone("dialog[open]")
	p.wait(".hand-blocks .meld")

	p.click("[data-field=dora] .picker-add")
	p.fill("dialog[open] .field", "9z"+kb.Enter)
	p.waitText("dialog[open] .hand-note", "no tile 9z")
	p.fill("dialog[open] .field", "1索"+kb.Enter)
	p.waitGone("dialog[open]")
	p.choose("[data-setting=seat] select", "E")
	p.until(`location.search.endsWith("seat=E")`)
	p.wantRiichiQuery("?hand=34m4067p22789s&melds=pon%3A777z&dora=1s&seat=E")

	p.reload()
	p.waitText(".recommended .win", "%")
	p.wantTiles(".hand-blocks .meld", "7z 7z 7z")
	if got := p.count(`.hand-blocks [aria-label="2 of bamboo, dora"]`); got != 2 {
		t.Errorf("%d tiles are marked as dora, want 2", got)
	}
}

func TestRiichiTypedHandIsReadByTheServer(t *testing.T) {
	p := open(t, desktop, riichiAnalyse)
	p.fill("#hand-text", "W 1789s 922p 456123m")
	p.waitAdviceOn(looseWest)
	p.wantTiles(".tile-rack", "1m 2m 3m 4m 5m 6m 2p 2p 9p 1s 7s 8s 9s 3z")
	p.wantRiichiQuery("?hand=" + looseWest)
	if got := eval[string](p, "document.activeElement.value"); got != "W 1789s 922p 456123m" {
		t.Errorf("the focused field holds %q, not what was typed", got)
	}
}

func TestRiichiErrorsNameTheirCause(t *testing.T) {
	p := studyHand(t, desktop, looseWest)
	p.fill("#hand-text", "11111m")
	p.waitText(".hand-note", "1m")
	if p.count("#hand-text[aria-invalid]") != 0 {
		t.Error("a hand still being typed is marked as wrong")
	}

	p.press(kb.Enter)
	p.waitText("#hand-error", "1m")
	p.waitGone(".hand-advice")
	p.reload()
	p.waitText("#hand-error", "1m")

	p.fill("#hand-text", "123m<b>"+kb.Enter)
	p.waitText("#hand-error", "<")

	p.fill("#hand-text", "1123m"+kb.Enter)
	p.waitAdviceOn("1123m")
	p.waitGone("#hand-error")
}

func TestRiichiPickedHand(t *testing.T) {
	p := open(t, phone, riichiAnalyse)
	p.pickTiles("5p 0p 5p")
	p.waitText(".hand-guide", "3 tiles so far")
	p.waitGone("#hand-error")
	p.wait(`[data-add="0p"][aria-disabled][data-tip*="only one red five"]`)
	p.reload()
	p.waitText(".hand-guide", "3 tiles so far")

	p.pickTiles("5p 1m")
	p.waitAdviceOn("1m0555p")
	p.wait(`[data-add="5p"][aria-disabled][data-tip*="all four copies"]`)

	const place = `document.querySelector('[data-remove="0p"]').getBoundingClientRect().x`
	before := eval[float64](p, place)
	p.click(`[data-remove="1m"]`)
	p.waitAdviceOn("0555p")
	if after := eval[float64](p, place); after != before {
		t.Errorf("taking a tile out moved its neighbour from %v to %v", before, after)
	}

	p.click(".hand-clear")
	p.waitText(".hand-guide", "What would you discard?")
	p.wantTiles(".tile-rack", "")
	p.wantRiichiQuery("")
}

func TestRiichiBackStepsThroughFullHands(t *testing.T) {
	p := studyHand(t, desktop, looseWest)
	p.click(`[data-remove="3z"]`)
	p.waitAdviceOn("123456m229p1789s")
	p.click(`[data-remove="9p"]`)
	p.waitText(".hand-guide", "12 tiles so far")
	p.pickTiles("2s")
	p.waitAdviceOn("123456m22p12789s")
	p.reload()
	p.waitAdviceOn("123456m22p12789s")
	p.wantTiles(".hand-needs", "3s")

	p.back()
	p.waitAdviceOn("123456m229p1789s")
	p.back()
	p.waitAdviceOn(looseWest)
}

func TestRiichiKeyboardPicksAndRemoves(t *testing.T) {
	p := open(t, desktop, riichiAnalyse)
	p.pickTiles("1m")
	p.press(kb.ArrowRight + kb.ArrowDown + kb.Enter)
	p.waitAdviceOn("1m2p")
	p.click("#hand-text")
	p.press(kb.Tab + kb.Tab + kb.ArrowRight + kb.Enter)
	p.waitAdviceOn("1m")
	p.wait(".tile-rack :focus")
}

func TestRiichiDealAndExamples(t *testing.T) {
	p := open(t, desktop, riichiAnalyse)
	p.click(".hand-deal")
	p.wait(".hand-advice")
	if got := p.count(".hand-blocks .tile"); got != 14 {
		t.Errorf("the dealt hand has %d tiles", got)
	}
	for _, hand := range eval[[]string](p, `[...document.querySelectorAll(".hand-examples a")].map((a) => a.search.slice(6))`) {
		p.click(fmt.Sprintf(".hand-examples [href$=%q]", hand))
		p.waitAdviceOn(strings.Split(hand, "&")[0])
	}
	p.wait("[data-kind=orphans]")
}

func TestRiichiTilesAreNamedAndIndexed(t *testing.T) {
	p := open(t, desktop, riichiAnalyse+"?hand=0m3z&lang=ja")
	p.wait(`.hand-blocks [aria-label="赤5萬"]`)

	const indexed = `decodeURIComponent(getComputedStyle(document.querySelector('[aria-label="西"]')).backgroundImage).includes(">W<")`
	p.until(indexed)
	p.click(".hand-editor .index-switch input")
	p.until("!" + indexed)
	p.reload()
	p.until("!" + indexed)
}

func TestRiichiChartNamesItsAxisAndHidesNoLine(t *testing.T) {
	p := open(t, desktop, "/riichi/analyse?hand=34m40678p23789s11z") // 8p and 7p win 34.2% and 33.9%.
	p.waitText(".chart-axis", "Draws left, if the hand is still the same")
	if legend := p.text(".chart-legend ul"); !strings.Contains(legend, "34.2%") || strings.Contains(legend, "33.9%") {
		t.Errorf("the chart has lines for %s", legend)
	}
}
