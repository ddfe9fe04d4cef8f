package browsertest

import (
	"strings"
	"testing"
)

func (p *tab) waitPractice(state string) { p.t.Helper(); p.wait(".practice[data-state=" + state + "]") }

func TestDrillChoicesAreRememberedAndTimeRunsOut(t *testing.T) {
	p := open(t, phone, "/blackjack/drill")
	p.waitText(".practice-deck", "No cards yet")
	p.click(`[data-option=questions] [value="20"]`)
	p.click(".practice-tile:has([data-drill=true-count]) summary")
	p.choose(".practice-tile:has([data-drill=true-count]) [name=count]", "zen")
	p.reload()
	p.click("[data-drill=true-count]")
	p.waitPractice("asking")
	if address := p.address(); !strings.Contains(address, "count=zen") || !strings.Contains(address, "questions=20") {
		t.Errorf("the address is %s", address)
	}
	p.press("x\r")
	p.wait(".practice .error")
	p.fill("[name=number]", "40")
	p.press("\r")
	p.wait(".practice-verdict[data-correct=false]")
	p.press("\r")
	p.waitPractice("asking")
	p.press("?")
	p.waitText(".practice-verdict", "Here is the answer")

	p.visit("/blackjack/drill?drill=basic-strategy&timer=1&questions=1")
	p.waitText(".practice-verdict", "Time is up")
	p.press("\r")
	p.waitText(".practice-summary", "0 of 1 right")
}
