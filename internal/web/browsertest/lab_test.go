package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestChartOpensACellByKeyAndKeepsItInTheAddress(t *testing.T) {
	p := open(t, desktop, "/blackjack/chart?rules=endless")
	p.waitText(`[data-cell="hard-17-T"]`, "S")
	p.click(`[data-cell="hard-12-2"]`)
	p.press(kb.ArrowDown + kb.ArrowRight + kb.Enter)
	p.waitText(".chart-cell h2", "13 against 3")
	p.reload()
	p.wait(`[data-cell="hard-13-3"][aria-current]`)
	p.waitText(".cell-values strong", "Stand")
}

func TestChartComparesTheRuleThatIsPressed(t *testing.T) {
	p := open(t, phone, "/blackjack/chart?rules=vegas&decks=infinite")
	p.click(`[data-change="surrender=none"]`)
	p.waitText(".chart-differences", "4 cells differ")
	p.waitText(`[data-cell="hard-16-T"].differs .play-mark`, "H")
	if !strings.Contains(p.address(), "vs.surrender=none") {
		t.Errorf("the comparison is not in the address %s", p.address())
	}
	p.back()
	p.wait(".strategy:not(.compared)")
}

func TestChartIsSavedAsCSVForItsRules(t *testing.T) {
	p := open(t, phone, "/blackjack/chart?rules=vegas&decks=infinite&surrender=none")
	p.until(`(HTMLAnchorElement.prototype.click = () => {}) &&
		(URL.createObjectURL = (blob) => { blob.text().then((text) => { window.saved = text; }); return "blob:"; })`)
	p.click("#save-csv")
	if saved := await[string](p, "the chart", "window.saved"); !strings.Contains(saved, "\nhard,16,S,S,S,S,S,H,H,H,H,H\n") {
		t.Errorf("the saved chart does not hit 16 against a ten:\n%s", saved)
	}
}

func TestLabRepeatsItsFiguresFromTheAddress(t *testing.T) {
	const figure = `[data-figure="return"] strong`
	p := open(t, desktop, "/blackjack/lab?rules=vegas&indices=false&rounds=50000&trip=100")
	p.wait(`.sim[data-state="done"]`)
	first := p.text(figure)
	if trips, bars := p.count(".plot-trip"), p.count(".plot-gain, .plot-loss"); trips != 20 || bars < 10 {
		t.Errorf("the plots have %d trips and %d counts", trips, bars)
	}
	p.click(`[data-plot="bankroll"] [role="slider"]`)
	p.press(kb.Home)
	p.waitText(`[data-plot="bankroll"] .plot-reading`, "By round 0, expect 1,000.")

	p.fill("#sim-seed", "2"+kb.Enter)
	p.wait(`.sim[data-state="done"]`)
	if second := p.text(figure); second == first {
		t.Errorf("two seeds both give %s", first)
	}
	p.back()
	p.waitText(figure, first)
}

func TestLabStopsWithItsResultsAndExplainsARefusal(t *testing.T) {
	p := open(t, phone, "/blackjack/lab?rules=vegas&count=none&rounds=2000000000&trip=100")
	p.waitText(".sim-progress", "of 2,000,000,000")
	p.click("#stop")
	p.waitText(".sim-progress", "Stopped early")
	p.waitText(`[data-figure="return"] strong`, "±")

	p.fill("#sim-bankroll", "plenty"+kb.Enter)
	p.waitText(".sim .error", "plenty")
	p.waitText(`[data-figure="return"] strong`, "—")
}
