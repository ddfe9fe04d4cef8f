package browsertest

import "testing"

func TestTableCountsAndLightsTheChart(t *testing.T) {
	p := sitDown(t, desktop, "decks=1&max_hands=1&stack=T,3,2,K,9")
	p.play("deal")
	p.waitEnabled("hit")
	if p.count("[data-count]") != 0 {
		t.Error("the count shows before it is asked for")
	}
	p.press("k")
	p.waitAll("[data-count] b", "+1 | +1.0") // the king is still face down
	p.press("b")
	p.wait(`.chart-panel [data-cell="hard-12-3"][aria-current]`)

	p.choose(".coach-tools select", "count")
	p.click("[popovertarget=count-options]")
	p.choose(".count-options [name=count]", "zen")
	p.choose(".count-options [name=spread]", "1-8")
	p.click("[popovertarget=count-options]")
	p.waitText(".coach-bet", "the ramp bets 10")
	p.play("stand")
	p.waitText(".advice-reason", "The Zen index")
	p.waitAll("[data-count=running] b", "−2")
}
