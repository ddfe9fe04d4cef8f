package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

func TestProgressShowsAMistakeAndLeadsToItsDrill(t *testing.T) {
	p := open(t, phone, "/blackjack/progress")
	p.wait(`.progress-empty [href="/blackjack/play"]`)
	p.visit("/blackjack/play?pace=instant&stack=T,6,9,9,5")
	p.play("deal hit")
	p.wait(".blackjack[data-phase=settled]")

	p.click(".brand")
	p.waitText(`.home-game [href="/blackjack/drill"] .home-due`, "1")
	p.click(`.home-game [href="/blackjack/progress"]`)
	p.waitAll(".progress-headlines dt + dd", "1 | 1 | 1.2142 | 975")
	p.waitText(".heat-reading", "hard 19 against 6: 1 decision, 1 mistake")
	for _, language := range []string{"ja", "ko", "zh", "ru", "en"} {
		before := p.text("h1")
		p.choose("#language", language)
		p.until(fmt.Sprintf(`(document.querySelector("h1")?.textContent ?? %[1]q) !== %[1]q`, before))
		p.click("#menu")
		p.wait(`#header [href="/settings"]`)
		if over := eval[int](p, `Math.max(...[...document.querySelectorAll("#header a, .progress .panel")].map((e) => e.getBoundingClientRect().right)) - innerWidth | 0`); over > 0 {
			t.Errorf("the page in %s is %d px too wide", language, over)
		}
	}
	p.click("#menu")
	p.click(".progress-leaks .button")
	p.waitPractice("asking")
	if address := p.address(); !strings.HasPrefix(address, "/blackjack/drill?topic=made-hands&") {
		t.Errorf("the leak led to %s", address)
	}
}
