package browsertest

import (
	"strings"
	"testing"
)

// resultFits checks that the whole card is on the screen, with nothing scrolled out of its sight.
func (p *tab) resultFits() {
	p.t.Helper()
	p.until(`document.querySelector(".result").getAnimations().length === 0`)
	if !eval[bool](p, `[...document.querySelectorAll(".result, .result-body, .result-main, .result-changes")].every((e) => {
		const box = e.getBoundingClientRect();
		return box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth &&
			e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1;
	})`) {
		p.t.Errorf("the result does not fit: %s", p.text(".result"))
	}
}

func TestAWinIsItemisedAndTheLastOneLeadsToStandings(t *testing.T) {
	// The seat on my right deals into my pinfu, tanyao, dora and red five, and falls below zero.
	const table = "/riichi/play?pace=instant&bots=passive&hand0=234m406p678s2245s&draws=1z3s&dora=1m&scores=25000+1000+37000+37000"
	for name, size := range map[string]screen{"desktop": desktop, "phone": phone, "sideways": {phone.height, phone.width}} {
		t.Run(name, func(t *testing.T) {
			p := open(t, size, table)
			p.wait("[data-ready]")
			p.press("d")
			p.click("[data-action=ron]")
			p.wait(`[data-result=ron] [data-points="11600"] [data-yaku=pinfu]`)
			p.waitText(`.result-changes [data-seat="1"]`, "−11,600−10,600Dealt in")
			p.resultFits()
			p.click("[data-action=peek]")
			p.waitGone(".result")
			p.press(" ")
			p.waitText(".standings .mine", "3You36,600−3.4")
			p.wait(".standings-practice")
			p.until(`document.querySelectorAll(".graph-plot polyline").length === 4`)
			p.resultFits()
			p.click("[data-action=again]")
			p.waitGone(".result")
			p.wait("[data-ready] .hand-tile")
		})
	}
}

func TestADoubleRonShowsBothHandsAndTheRecordIsSavedWithoutTheToken(t *testing.T) {
	p := open(t, desktop, "/riichi/play?pace=instant&bots=efficient&hand0=19m19p19s123456z5m"+
		"&hand1=234m456p678s2245s&hand2=345m234888p3378s&draws=6s&dora=1z&scores=0+30000+30000+40000")
	p.wait("[data-ready]")
	p.press("d")
	p.wait(`[data-result=double-ron] .result-main:not([inert]) > [data-points="2000"]`)
	p.click(`.result .segmented [value="1"]`)
	p.wait(`.result-main:not([inert]) > [data-points="1300"]`)
	p.reload()
	p.waitText(".result-changes .mine", "−3,300")
	p.click("[data-action=next]")
	p.until(`(HTMLAnchorElement.prototype.click = function () { window.saved = this.download; }) &&
		(URL.createObjectURL = (blob) => { blob.text().then((text) => { window.record = text; }); return "blob:"; })`)
	for format, want := range map[string]string{"tenhou6": `"log"`, "mjai": `"start_kyoku"`} {
		p.until("(window.record = null) === null")
		p.click(".standings-record [value=" + format + "]")
		if record := await[string](p, "the record", "window.record"); !strings.Contains(record, want) {
			t.Errorf("%s, saved as %s, is %s", format, eval[string](p, "window.saved"), record)
		}
	}
	asked := await[string](p, "both requests", `((all) => all.length === 2 ? all.sort().join(" ") : null)(
		performance.getEntriesByType("resource").map((e) => e.name.split("/").at(-1)).filter((name) => name.startsWith("record")))`)
	if asked != "record?format=mjai record?format=tenhou6" {
		t.Errorf("the page asked for %s", asked)
	}
}

func TestAnAbortSaysWhyAndOnePressDealsAgain(t *testing.T) {
	p := open(t, phone, "/riichi/play?pace=instant&bots=passive&hand0=147m258p369s2345z&draws=1111z")
	p.wait("[data-ready]")
	p.press("d")
	p.waitText("[data-result=four-winds]", "the same wind")
	p.resultFits()
	p.click("[data-action=next]")
	p.waitGone(".result")
	p.wait("[data-ready] .hand-tile")
}
