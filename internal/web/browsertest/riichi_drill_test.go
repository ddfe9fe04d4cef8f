package browsertest

import "testing"

func TestADrillsDiscardTakesTwoTapsOnAPhone(t *testing.T) {
	p := open(t, phone, "/riichi/drill?drill=discard&seed=1")
	p.waitPractice("asking")
	p.click(".hand-tile[data-drawn]")
	p.waitText(".riichi-drill-notice", "Tap it again")
	p.click(".hand-tile[data-drawn]")
	p.waitPractice("marked")
	p.wait(".hand-tile[data-mark=right]")
	drawn := eval[string](p, `document.querySelector(".hand-tile[data-drawn]").dataset.holds`)
	p.waitText(`[data-discard="`+drawn+`"]`, "Your answer")
}

func TestWaitsArePickedAndUnreadableOnesAreRefused(t *testing.T) {
	p := open(t, desktop, "/riichi/drill?drill=waits&seed=1")
	p.waitPractice("asking")
	p.fill("[name=waits]", "nonsense")
	p.press("\r")
	p.wait(".practice .error")
	p.fill("[name=waits]", "1z")
	p.press("\r")
	p.waitText(".practice-verdict", "You missed")

	p.click("[data-action=next]")
	p.waitPractice("asking")
	p.click(".riichi-drill-palette button")
	p.click("[data-action=answer]")
	p.waitPractice("marked")
	if rows, marked := p.count(".riichi-drill-readings li"), p.count(".tile-button:is([data-mark=right], [data-mark=missed])"); rows != marked || rows == 0 {
		t.Errorf("%d waits are explained and %d marked", rows, marked)
	}
}
