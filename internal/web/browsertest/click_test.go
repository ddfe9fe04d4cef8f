package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// aim gives the middle of an element that is enabled and uncovered. The page may move before the mouse
// arrives, so it also keeps the next press from any other element, and holds window.missed until a click lands.
const aim = `((e, selector) => {
	const disabled = ':disabled, [aria-disabled="true"]';
	if (!e || e.matches(disabled)) return null;
	e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
	const box = e.getBoundingClientRect();
	const at = [box.x + box.width / 2, box.y + box.height / 2];
	if (!e.contains(document.elementFromPoint(...at))) return e.scrollIntoView({block: "center", behavior: "instant"}), null;
	window.missed?.abort();
	const missed = window.missed = new AbortController();
	for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, (event) => {
		if (!event.isTrusted) return;
		if (event.target.closest(selector)?.matches(disabled) ?? true) return event.preventDefault(), event.stopImmediatePropagation();
		if (type === "click") missed.abort(), window.missed = null;
	}, {capture: true, signal: missed.signal});
	return at;
})(%s, %q)`

// click presses the mouse on the middle of an element, once it is enabled and nothing covers it.
// It aims again if the element has moved, as a person would, but one that keeps moving fails the test.
func (p *tab) click(selector string) {
	p.t.Helper()
	const mostMisses = 5
	for range mostMisses {
		if p.clickAt(p.aimAt(selector)) {
			return
		}
		p.t.Logf("%s moved from under the mouse", selector)
	}
	p.t.Fatalf("%d clicks missed %s", mostMisses, selector)
}

func (p *tab) aimAt(selector string) [2]float64 {
	p.t.Helper()
	return await[[2]float64](p, "a clickable "+selector, fmt.Sprintf(aim, visible(selector), selector))
}

// clickAt reports whether the click landed on what was aimed at.
func (p *tab) clickAt(at [2]float64) bool {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	missed, err := run(p, chromedp.Evaluate[bool]("Boolean(window.missed)"))
	return err != nil || !missed // An error means that the click has left the page.
}

func TestAClickThatMissesPressesNothingElse(t *testing.T) {
	p := open(t, desktop, "/")
	eval[int](p, `for (const id of ["wanted", "other"]) {
		const button = Object.assign(document.createElement("button"), {id, textContent: id, onclick: () => pressed.push(id)});
		button.style.cssText = "display: block; width: 100px; height: 40px";
		document.body.prepend(button);
	}
	(window.pressed = []).length`)
	at := p.aimAt("#wanted")
	eval[bool](p, `document.body.prepend(document.getElementById("wanted")), true`)
	if p.clickAt(at) {
		t.Error("a click on the other button passed for a hit")
	}
	p.click("#wanted")
	if pressed := eval[string](p, "pressed.join()"); pressed != "wanted" {
		t.Errorf("pressed %q", pressed)
	}
}
