package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/parlor/parlor/internal/bots/botstest"
)

const othersFaceUp = ".seat-edge > .line [data-tile]"

func TestARiichiMistakeOutlastsARestartAndIsDrilled(t *testing.T) {
	essential(t)
	// The one mistake breaks up a ready hand to keep a lone West. The next seat then wins on its first draw.
	p := takeSeatAt(t, desktop, "/riichi/play?bots=efficient&seed=1&dora=7z&"+pinfuOn14s+"&hand1=789m123p789p567s2z&draws=3z2z")
	p.letGo("5p")
	p.wait(".result")
	p.restart("/riichi/review")
	p.waitAll("[data-column=rounds], [data-column=mistakes]", "1 | 1")
	p.click(".history-games a")
	p.waitText(".summary-count", "1 in 1")
	p.press("n")
	p.wait(`.verdict:is([data-grade="mistake"], [data-grade="blunder"]) [data-tile="5p"]`)
	p.wait(heldTile("5p") + ".let-go .tile-risk")
	p.wait(heldTile("3z") + " .value-bar")
	p.wait(".offered-calls .value-bar")
	p.play("retry")
	p.wait(".mahjong[data-ready] " + heldTile("3z") + "[data-drawn]")
	p.wait(".practice-badge")

	p.visit("/riichi/drill?drill=mistakes")
	p.wait(".practice[data-state=asking]")
	p.click(`[data-answer^="riichi"]`)
	p.wait(".practice-verdict[data-correct=true]")
	p.wait(".practice-side .riichi-drill-working")
	// The second half of a double tap must not drop the card.
	if dropped := eval[bool](p, `(() => {
		const real = fetch;
		let sent = false;
		fetch = (...request) => ((sent = true), real(...request));
		document.querySelector("[data-action=drop]").dispatchEvent(new MouseEvent("click", {detail: 2}));
		fetch = real;
		return sent;
	})()`); dropped {
		t.Error("a double tap dropped the card")
	}
	p.click("[data-action=origin]")
	p.wait(`.verdict [data-tile="5p"]`)
}

// paste hands the page a text as the clipboard would.
func (p *tab) paste(text string) {
	p.t.Helper()
	p.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`((clipboardData) => {
		clipboardData.setData("text/plain", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
	})(new DataTransfer())`, text)))
}

func TestAPastedRecordIsReviewedOnAPhone(t *testing.T) {
	text := botstest.Record(t, [4]string{"A", "<b>B</b>", "C", "D"}, botstest.Events(t, 1, 2))
	lines := strings.SplitAfter(text, "\n")
	p := open(t, phone, "/riichi/review")
	p.wait(".record-box")
	p.paste("not a record")
	p.waitText(".record-box > .error", "not a game record")
	p.paste(strings.Join(lines[:4], "") + strings.Join(lines[6:], ""))
	p.waitText(".record-dialog .error", "Round E1, honba 0, event 3")
	p.wait("[data-action=add-record]:disabled")
	p.play("cancel")
	p.waitGone("dialog")

	p.paste(text)
	p.click(".record-seats label:nth-child(2)")
	p.click("[data-action=add-record]")
	p.waitText(".review h1", "<b>B</b>")
	p.waitText(".summary", "estimate")
	p.press("n")
	p.wait(".let-go .value-bar, .offered-calls .played")
	p.wait("[data-action=retry]:not([aria-disabled=true])")
	p.checkBoardFits()
	if p.count(othersFaceUp) > 0 {
		t.Error("hidden hands are shown unasked")
	}
	p.play("reveal")
	p.wait(othersFaceUp)
	p.do(chromedp.EmulateViewport(phoneOnItsSide.width, phoneOnItsSide.height))
	p.checkBoardFits()
	p.press(kb.ArrowDown + kb.ArrowLeft)
	p.wait(".result .result-changes")

	p.visit("/riichi/review")
	p.waitAll("[data-column=rounds]", "2")
	p.wait(".history-tag")
}
