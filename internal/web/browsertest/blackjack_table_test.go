package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/parlor/parlor/blackjack"
)

// A stack is dealt to the player, the dealer, the player and the hole, and then drawn from.
const (
	fourEights = "stack=8,6,8,K,8,8,3,2,4,T,3,T,A,9"
	stiffOnSix = "stack=T,6,3,K,2,9"
)

// sitDown opens a table that deals without delays.
func sitDown(t *testing.T, size screen, query string) *tab {
	t.Helper()
	p := open(t, size, "/blackjack/play?pace=instant&"+query)
	p.wait(".blackjack[data-ready]")
	return p
}

// play clicks the buttons of these actions, each once it is enabled.
func (p *tab) play(actions string) {
	p.t.Helper()
	for action := range strings.FieldsSeq(actions) {
		p.click(fmt.Sprintf("[data-action=%q]", action))
	}
}

// waitAll waits until the texts of all matches, joined by " | ", are exactly want.
func (p *tab) waitAll(selector, want string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent).join(" | ") === %q`, selector, want))
}

func (p *tab) waitHands(totals string) { p.t.Helper(); p.waitAll(".player-hands .hand-total", totals) }

func (p *tab) waitFigure(name, want string) {
	p.t.Helper()
	p.waitAll("[data-figure="+name+"] dd", want)
}

func (p *tab) waitEnabled(action string) {
	p.t.Helper()
	p.wait("[data-action=" + action + "][aria-disabled=false]")
}

func TestTablePlaysARoundOfEveryPreset(t *testing.T) {
	for _, preset := range blackjack.Presets() {
		t.Run(preset, func(t *testing.T) {
			p := sitDown(t, desktop, "rules="+preset+"&stack=5,7,4,9,T,2")
			p.play("deal hit")
			p.waitHands("hard 19")
			p.play("stand")
			if preset == "five-card" {
				p.play("turn turn")
			}
			p.waitText(".banner", "You win.")
			p.waitAll(".dealer-hand .hand-total", "hard 18")
			if p.count(".rack") == 1 {
				p.waitFigure("bankroll", "1,025")
			} else {
				p.waitAll(".purse dd", "1 | 0 | 0")
			}
			p.waitText(".table-edge", "%")
			if preset == "five-card" {
				p.click("dialog [data-action=deal]")
			} else {
				p.play("deal")
			}
			p.wait(`.blackjack[data-round="2"]`)
		})
	}
}

func TestTableSplitsIntoFourHandsAndKeepsItsCards(t *testing.T) {
	essential(t)
	p := sitDown(t, desktop, fourEights)
	p.play("deal")
	p.waitEnabled("split")
	eval[int](p, `(window.pair = [...document.querySelectorAll(".player-hands .dealt")]).length`)
	p.play("split split split hit hit stand")
	p.waitHands("hard 17 | hard 18 | hard 8 | hard 8")
	p.wait(`.hand[aria-label="Hand 2"][aria-current]`)
	if !eval[bool](p, "pair.length === 2 && pair.every((card) => card.isConnected)") {
		t.Error("the split drew the pair's cards anew")
	}
	p.play("stand double stand")
	p.waitAll(".hand-net", "+25 | +25 | +50 | +25")
	p.waitFigure("bankroll", "1,125")
}

func TestTableOffersInsuranceEvenMoneyAndEarlySurrender(t *testing.T) {
	for _, c := range []struct{ name, query, button, label, bankroll string }{
		{"insurance", "stack=T,A,9,K", "insure", "Insure", "1,000"},
		{"declined", "stack=T,A,9,K", "decline", "Decline", "975"},
		{"even money", "stack=A,A,K,5", "insure", "Even money", "1,025"},
		{"early surrender", "surrender=early&stack=T,T,6,A", "surrender", "Surrender", "987.5"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := sitDown(t, phone, c.query)
			p.play("deal")
			button := ".offer [data-action=" + c.button + "]"
			p.waitText(button, c.label)
			p.click(button)
			p.wait(".blackjack[data-phase=settled]")
			p.waitFigure("bankroll", c.bankroll)
		})
	}
}

func TestTableTakesBetsWithinLimitsAndRefills(t *testing.T) {
	p := sitDown(t, desktop, "stack=T,T,8,9,T,T,8,9")
	p.play("clear chip-5")
	p.wait(`[data-action=deal][aria-disabled=true][data-tip="Bet at least 10."]`)
	p.play("chip-100 chip-500")
	p.waitAll(".stake-amount b", "500")
	p.play("deal stand deal stand")
	p.waitFigure("bankroll", "0")
	p.play("refill")
	p.waitAll(".purse dd", "1 | −1,000 | 1,000")
	p.waitEnabled("deal")
}

func TestCoachGradesAMistakeWithoutMovingAnything(t *testing.T) {
	const places = `JSON.stringify([...document.querySelectorAll(".controls button, .coach-tools button, .felt")]
		.map((e) => e.getBoundingClientRect()))`
	for _, size := range []screen{desktop, phone} {
		p := sitDown(t, size, stiffOnSix)
		before := eval[string](p, places)
		p.play("deal hit")
		p.waitText(".verdict[data-grade=mistake]", "Hit costs 0.08")
		p.waitText(".advice-reason", "Stand was best")
		p.waitText(".advice-odds [data-result=bust]", "42%")
		p.waitAll(".option-name", "Stand | Hit | Double | Surrender")
		p.waitText("[role=log]", "Mistake")
		if eval[string](p, places) != before {
			t.Errorf("at %v the buttons or the felt moved when the coach spoke", size)
		}
	}
}

func TestCoachModesHintAndBasis(t *testing.T) {
	p := sitDown(t, desktop, "rules=single-deck&stack=5,5,5,5,T,T,T,6,3,K,2,9")
	p.click(".coach [value=off]")
	p.play("deal hit stand deal")
	p.waitHands("hard 13")
	p.waitEnabled("hint")
	if p.count(".advice") != 0 {
		t.Error("the coach spoke while off")
	}
	p.play("hint")
	p.wait(".moves [data-action=stand].recommended")
	fresh := p.text(".option-value")
	p.choose(".coach select", "shoe")
	p.until(fmt.Sprintf(`document.querySelector(".option-value").textContent !== %q`, fresh))
	p.play("hit")
	p.waitGone(".advice")
	p.click(".coach [value=always]")
	p.waitText(".coach-situation", "hard 15 against 6")
	p.wait(".coach-earlier .verdict")
}

func TestTableKeysWorkOnAnyLayout(t *testing.T) {
	p := sitDown(t, desktop, "stack=2,6,3,K,4,5,T")
	p.play("chip-5") // A clicked button must not take Space for itself.
	p.press("2 ")
	p.waitEnabled("hit")
	p.waitAll(".stake-amount b", "40")
	p.press("p")
	p.wait("[role=tooltip]")
	if reason := p.text("[role=tooltip]"); !strings.Contains(reason, "same value") {
		t.Errorf("a disabled Split says %q", reason)
	}
	p.press("h")
	p.waitHands("hard 9")
	p.waitEnabled("hit")
	p.do(chromedp.Evaluate[chromedp.Void](`document.dispatchEvent(new KeyboardEvent("keydown", {key: "р", code: "KeyH"}))`))
	p.waitHands("hard 14")
	p.waitEnabled("stand")
	p.press("S")
	p.waitText("[role=log]", "The dealer busts. You win. +40")
}

func TestRoundSurvivesReloadLanguageAndBack(t *testing.T) {
	p := sitDown(t, desktop, stiffOnSix)
	address := p.address()
	p.play("deal hit")
	p.waitHands("hard 15")
	p.reload()
	p.waitHands("hard 15")
	p.click(".table-bar a")
	p.wait(".rules-page")
	p.back()
	p.waitHands("hard 15")
	p.choose("#language", "ja")
	p.waitHands("ハード15")
	p.play("stand")
	p.waitFigure("bankroll", "1,025")
	if p.address() != address {
		t.Errorf("the address changed to %s", p.address())
	}
}

func TestTableThatIsGoneIsOpenedAfresh(t *testing.T) {
	p := sitDown(t, desktop, stiffOnSix)
	p.play("deal")
	p.waitHands("hard 13")
	p.do(chromedp.Evaluate[chromedp.Void](`sessionStorage.setItem(sessionStorage.key(0), '{"path": "/api/v1/tables/gone", "token": "x"}')`))
	p.reload()
	p.wait(".blackjack[data-ready][data-phase=betting]")
}

func TestFiveCardTurnsOneCardAPress(t *testing.T) {
	p := sitDown(t, phone, "rules=five-card&stack=T,2,9,3,K,5")
	p.play("deal stand")
	for faceDown := 4; faceDown > 1; faceDown-- {
		p.waitEnabled("turn")
		if got := p.count(`.dealer-hand [data-card="?"]`); got != faceDown || p.count(".dealt") != 10 {
			t.Fatalf("%d of the dealer's slots are face down, want %d; %d slots in all", got, faceDown, p.count(".dealt"))
		}
		p.play("turn")
	}
	p.waitText("dialog[open]", "You lose.")
	p.play("close")
	p.waitGone("dialog")
	p.waitText("[data-action=deal]", "New game")
}

func TestFiveCardKeepsItsCardsOnTheClothUnderOtherRules(t *testing.T) {
	for query, moves := range map[string]string{"max_hands=4": "deal split split split", "card_limit=10": "deal"} {
		p := sitDown(t, phone, "rules=five-card&"+fourEights+"&"+query)
		p.play(moves)
		p.waitEnabled("hit")
		p.until(`[...document.querySelectorAll(".dealt")].map((e) => e.getBoundingClientRect()).every((box) => box.left >= 0 && box.right <= innerWidth)`)
	}
}

func TestClothPrintsNoInsuranceWithoutNaturals(t *testing.T) {
	if printed := sitDown(t, desktop, "natural=none").text(".print"); strings.Contains(strings.ToLower(printed), "insurance") {
		t.Errorf("the cloth says %q", printed)
	}
}

func TestDuelHasAnOpponentAndADoubleBustIsADraw(t *testing.T) {
	p := sitDown(t, desktop, "rules=duel&stack=T,6,6,K,9,T")
	p.play("deal hit")
	p.waitText(".banner", "Both bust")
	p.waitText(".dealer-hand", "Opponent")
	p.waitText(".advice-reason", "your opponent busts too")
	p.waitText(".advice-odds", "How your opponent ends")
	p.waitFigure("draws", "1")
}

func TestAnimatedTableDealsFromTheShoe(t *testing.T) {
	p := open(t, desktop, "/blackjack/play?"+stiffOnSix)
	p.do(chromedp.Evaluate[chromedp.Void](`window.flown = new Set();
		new MutationObserver(() => {
			for (const card of document.querySelectorAll(".dealt")) if (card.getAnimations().length) flown.add(card);
		}).observe(document.body, {childList: true, subtree: true})`))
	p.play("deal")
	p.waitEnabled("stand")
	if flown := eval[int](p, "flown.size"); flown != 4 {
		t.Errorf("%d cards moved before Stand was enabled, want 4", flown)
	}
}

func TestTableFitsTheScreenWithFourHands(t *testing.T) {
	const misfits = `[...document.querySelectorAll(".blackjack :is(button, select, a, .dealt, .hand-plate)")].filter((e) => {
		const box = e.getBoundingClientRect(), pressed = e.matches("button, select, a");
		return e.checkVisibility() && (box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ||
			pressed && Math.min(box.width, box.height) < 44 || e.matches(".moves *") && e.scrollWidth > e.clientWidth + 4);
	}).map((e) => e.textContent)`
	for _, c := range []struct {
		size  screen
		query string
	}{{phone, "lang=en"}, {phone, "lang=ru"}, {phone, "lang=ja"}, {desktop, "lang=ru"}, {phone, "rules=pocket&decks=2&max_hands=4&double=any&das=true"}} {
		p := sitDown(t, c.size, fourEights+"&"+c.query)
		p.play("deal split split split hit hit stand stand double stand")
		p.waitEnabled("deal")
		p.wait(".verdict")
		if bad := eval[[]string](p, misfits); len(bad) > 0 {
			t.Errorf("%v: too small, cut off or off the screen: %q", c, bad)
		}
		if eval[bool](p, `[document.documentElement, document.querySelector(".coach-body")]
			.some((e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)`) {
			t.Errorf("%v: the page or the coach scrolls", c)
		}
	}
}

func TestRulesScreenPricesAndOpensATable(t *testing.T) {
	p := open(t, desktop, "/blackjack/rules")
	p.waitText(".edge-figure", "House edge0.33%")
	if presets, switches := p.count(".preset"), p.count(".switch"); presets != len(blackjack.Presets()) || switches != len(blackjack.Switches()) {
		t.Errorf("%d presets and %d switches", presets, switches)
	}
	p.click("[data-preset=downtown]")
	p.click(`[data-switch=blackjack_pays] [value="6:5"]`)
	p.waitText(".edge-figure", "House edge1.")
	p.click(".edge-panel a")
	p.waitText(".print", "Blackjack pays 6:5")
	if got := p.address(); got != "/blackjack/play?rules=downtown&blackjack_pays=6%3A5" {
		t.Errorf("the table is at %s", got)
	}
	p.back()
	p.wait("[data-switch=blackjack_pays].changed")
}

func TestBadAddressesSayWhatIsWrong(t *testing.T) {
	p := open(t, desktop, "/blackjack/play?decks=9")
	p.waitText(".notice", "decks")
	p.visit("/blackjack/rules?decks=9")
	p.waitText(".error", "decks")
	p.visit("/no/such/page")
	p.waitText(".notice", "No such page")
}

func TestSpaceDealsAfterAPickFromAMenu(t *testing.T) {
	p := sitDown(t, desktop, "rules=single-deck&"+stiffOnSix)
	p.do(chromedp.Evaluate[chromedp.Void](`((menu) => {
		menu.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
		menu.focus();
	})(` + visible(".coach select") + ")"))
	p.choose(".coach select", "shoe")
	p.press(" ")
	p.waitHands("hard 13")
}
