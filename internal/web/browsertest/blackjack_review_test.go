package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// twoRounds stands on 20 against a 9, rightly, and then on 11 against a 6.
func twoRounds(t *testing.T, size screen) *tab {
	t.Helper()
	p := sitDown(t, size, "stack=T,9,K,8,6,6,5,K,2")
	p.play("deal stand")
	p.waitText(".banner", "You win.")
	p.play("deal")
	p.waitHands("hard 11")
	p.play("stand")
	p.waitFigure("bankroll", "1,000")
	return p
}

func TestABlackjackMistakeOutlastsARestartAndIsDrilled(t *testing.T) {
	essential(t)
	p := twoRounds(t, desktop)
	p.restart("/blackjack/review")
	p.waitAll("[data-column=rounds], [data-column=mistakes]", "2 | 1")
	p.click(".history-games a")
	p.waitText(".summary-count", "1 in 2 decisions")
	p.waitText("[data-part=decisions]", "−0.8")
	p.press("n")
	p.waitText(".verdict", "Blunder")
	p.waitText(".advice-reason", "Double was best.")
	p.waitHands("hard 11")
	p.wait(`.timeline [data-round="2"] [data-grade=blunder][aria-current]`)

	p.press("s")
	p.click(".summary > a")
	p.wait(".practice[data-state=asking]")
	p.click("[data-answer=double]")
	p.wait(".practice-verdict[data-correct=true]")
	p.click("[data-action=origin]")
	p.waitText(".verdict", "Blunder")
}

func TestReviewStepsThroughAGameOnAPhone(t *testing.T) {
	p := twoRounds(t, phone)
	p.visit("/blackjack/review")
	p.click(".history-games a")
	p.click(".summary-worst button")
	p.waitHands("hard 11")
	p.until("document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth")
	p.wait(`.dealer-hand [data-card="?"]`)
	p.play("reveal")
	p.wait(`.dealer-hand [data-card^="K"]`)
	p.reload()
	p.wait(`.dealer-hand [data-card^="K"]`)
	p.play("reveal")
	p.wait(`.dealer-hand [data-card="?"]`)

	p.click(`.timeline [data-round="1"] .timeline-name`)
	p.waitText(".verdict", "Best")
	p.press(kb.ArrowRight + kb.ArrowRight)
	p.waitText(".banner", "You win.")
	p.wait("[data-action=retry][aria-disabled=true]")
	p.back()
	p.waitText(".verdict", "Blunder")
	p.press(kb.ArrowLeft)
	p.waitText(".banner", "You win.")
	p.play("next-round retry")
	p.waitEnabled("double")
	p.waitHands("hard 11")

	p.visit("/blackjack/review")
	p.play("delete cancel")
	p.waitGone("dialog")
	p.reload()
	p.play("delete confirm")
	p.wait(".history-empty")
}
