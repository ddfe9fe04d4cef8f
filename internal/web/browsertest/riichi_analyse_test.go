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
	for name, size := range map[string]screen{"desktop": desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			p := studyHand(t, size, looseWest)
			p.waitText(".hand-shape h2", "1-shanten")
			p.waitText(".hand-verdict p", "West")
			p.waitText(".recommended .discard-total", "24 tiles")
			p.wantTiles(".hand-verdict", "3z")
			p.wantTiles(".recommended .discard-useful", "2p 7p 8p 9p 1s 2s 3s")
			p.wantTiles("[data-kind=run]", "1m 2m 3m 4m 5m 6m 7s 8s 9s")
			p.wantTiles("[data-kind=pair]", "2p 2p")
			p.wantTiles("[data-kind=loose]", "9p 1s 3z")
			p.wantTiles(".hand-choices .discard-choice:has(.tied)", "9p 1s")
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
	p.waitText(".hand-needs header", "Waits23 tiles")
	p.wantTiles(".hand-needs", "1p 2p 3p 4p 5p 6p 7p 8p 9p")

	p.pickTiles("0p")
	p.waitText(".hand-shape h2", "Complete hand")
	p.wantTiles(".hand-verdict", "")
	if p.count(".recommended") != 0 {
		t.Error("a discard is recommended from a complete hand")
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
		p.waitAdviceOn(hand)
	}
	p.wait("[data-kind=orphans]")
}

func TestRiichiTilesAreNamedAndIndexed(t *testing.T) {
	p := open(t, desktop, riichiAnalyse+"?hand=0m3z&lang=ja")
	p.wait(`.hand-blocks [aria-label="赤5萬"]`)

	const indexed = `decodeURIComponent(getComputedStyle(document.querySelector('[aria-label="西"]')).backgroundImage).includes(">W<")`
	p.until(indexed)
	p.click(".index-switch input")
	p.until("!" + indexed)
	p.reload()
	p.until("!" + indexed)
}
