package browsertest

import (
	"strconv"
	"testing"
)

func TestRunningCountFlashesEveryCardAndCountsThemBack(t *testing.T) {
	p := open(t, phone, "/blackjack/drill?drill=running-count&rules=single-deck&cards=6&group=2&speed=600&seed=1")
	p.waitPractice("asking")
	if shown := eval[int](p, `document.querySelector(".drill-run progress").value`); shown != 3 {
		t.Errorf("the answer was asked for after %d of 3 flashes", shown)
	}
	p.press("99\r")
	p.waitText(".practice-verdict", "that makes "+p.text(".drill-steps li:last-child b"))
	if cards := p.count(".drill-steps .card-art"); cards != 6 {
		t.Errorf("%d cards are counted back", cards)
	}
}

func TestTheTrueCountCanBeReadOffTheDrawnTray(t *testing.T) {
	p := open(t, desktop, "/blackjack/drill?drill=true-count&rules=atlantic-city&seed=1")
	p.waitPractice("asking")
	count := eval[int](p, `(() => {
		const height = (part) => document.querySelector(".drill-tray-" + part).getBoundingClientRect().height;
		const running = Number(document.querySelector(".drill-count b").textContent.replace("−", "-"));
		return Math.floor(running / (8 * (1 - height("cards") / height("back"))));
	})()`)
	p.press(strconv.Itoa(count) + "\r")
	p.wait(".practice-verdict[data-correct=true]")
	p.waitText(".drill-tray-measure[data-part=left]", "left")
}
