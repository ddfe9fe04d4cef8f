package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var phoneOnItsSide = screen{phone.height, phone.width}

// Draws go round the table from me, and passive bots discard whatever they draw.
const (
	pinfuOn14s = "hand0=123456m456p23s99s"
)

// takeSeatAt opens a riichi table that plays without delays.
func takeSeatAt(t *testing.T, size screen, path string) *tab {
	t.Helper()
	p := open(t, size, path+"&pace=instant")
	p.wait(".mahjong[data-ready]")
	return p
}

// setUpWall seats me as the dealer against passive bots.
func setUpWall(t *testing.T, size screen, wall string) *tab {
	t.Helper()
	return takeSeatAt(t, size, "/riichi/play?length=east&bots=passive&seed=1&dora=7z&"+wall)
}

func heldTile(tile string) string { return fmt.Sprintf(".hand-tile[data-holds=%q]", tile) }

// letGo discards each tile in turn, with the two taps that a phone takes.
func (p *tab) letGo(tiles string) {
	p.t.Helper()
	for tile := range strings.FieldsSeq(tiles) {
		p.clickTile(heldTile(tile))
	}
}

func (p *tab) clickTile(selector string) {
	p.t.Helper()
	p.click(selector)
	if eval[bool](p, "Math.min(innerWidth, innerHeight) < 500") {
		p.click(".hand-tile.lifted")
	}
}

// waitTiles waits until the tiles under a selector are exactly these, with * after a sideways one and _ for a back.
func (p *tab) waitTiles(selector, want string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) =>
		(e.firstChild.dataset.tile ?? "_") + (e.matches(".sideways") ? "*" : "")).join(" ") === %q`, selector+" .piece", want))
}

func (p *tab) checkBoardFits() {
	p.t.Helper()
	strays := eval[[]string](p, `[...document.querySelectorAll(".mahjong-felt :is(.piece, .button), .hand-status")]
		.filter((e) => e.checkVisibility()).filter((e) => {
			const box = e.getBoundingClientRect(), felt = e.closest(".mahjong-felt").getBoundingClientRect();
			const small = e.matches(".button") && Math.min(box.width, box.height) < 44;
			return small || box.left < felt.left || box.top < felt.top || box.right > felt.right || box.bottom > felt.bottom;
		}).map((e) => e.outerHTML)`)
	if len(strays) > 0 {
		p.t.Errorf("off the felt or too small: %q", strays)
	}
	if eval[bool](p, "((e) => e.scrollHeight > innerHeight || e.scrollWidth > innerWidth)(document.documentElement)") {
		p.t.Error("the table scrolls")
	}
}

// nextClick resolves to where a player who discards every draw clicks next, or to nothing once a phase has come.
const nextClick = `new Promise(function look(resolve) {
	if (document.querySelector('.mahjong[data-phase=%q][data-ready]')) return resolve([]);
	const wanted = ["dialog[open] [data-action=confirm]", ".mahjong-overlay [data-action=next]", ".hand-tile.lifted",
		"[data-action=ron]", "[data-action=tsumo]", "[data-action=pass]", ".hand-tile[data-drawn]"];
	const e = wanted.map((w) => document.querySelector("[data-ready] " + w + '[aria-disabled="false"]')).find(Boolean);
	if (!e) return setTimeout(look, 2, resolve);
	const box = e.getBoundingClientRect();
	resolve([box.x + box.width / 2, box.y + box.height / 2]);
})`

func (p *tab) clickUntil(phase string) {
	p.t.Helper()
	const mostClicks = 1000
	for range mostClicks {
		at := eval[[]float64](p, fmt.Sprintf(nextClick, phase))
		if len(at) == 0 {
			return
		}
		p.do(chromedp.MouseClickXY(at[0], at[1]))
	}
	p.t.Fatalf("the phase %s never came", phase)
}

func TestRiichiTablePlaysAnEastGame(t *testing.T) {
	for name, size := range map[string]screen{"desktop": desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			p := takeSeatAt(t, size, "/riichi/play?length=east&bots=efficient&seed=1")
			if size == phone {
				p.click(".mahjong-side [value=off]")
				p.click("[data-action=options]")
				p.click("dialog [data-option=skip]")
				p.play("close")
			} else {
				p.press("s")
			}
			p.clickUntil("over")
			p.waitText(".centre-round", "4")
			p.wait(".mahjong-overlay > *")
			p.checkBoardFits()
		})
	}
}

func TestRiichiTableOffersEachChiAndBarsTheSwap(t *testing.T) {
	p := setUpWall(t, desktop, "hand0=23456m19p19s5556z&draws=1z2z3z4m")
	p.letGo("1z")
	p.waitText(".board-notice", "Left: 4 of characters")
	eval[int](p, `(window.mine = [...document.querySelectorAll(".hand-tile .piece")]).length`)
	p.play("chi")
	p.until(`document.querySelectorAll("[data-action=choice]").length === 3`)
	p.press("1")
	p.waitTiles(".my-hand .melds", "4m* 2m 3m")
	p.waitTiles(`.seat[data-place="3"] .river :has(> .called)`, "4m")
	p.wait(heldTile("4m") + `[data-barred][aria-disabled="true"][data-tip*="straight after that call"]`)
	p.letGo("9p")
	p.waitTiles(`.seat[data-place="0"] .river`, "1z 9p")
	if !eval[bool](p, "mine.length === 13 && mine.every((piece) => piece.isConnected)") {
		t.Error("tiles that left the hand were drawn anew")
	}
}

func TestRiichiTableShowsWhoFedEachPonAndResumes(t *testing.T) {
	p := setUpWall(t, phone, "hand0=11m22p33s55z1234z9m&draws=8m5z8p2p8s8s3s7p1m")
	p.letGo("8m")
	for _, tile := range []string{"1z", "2z", "3z", "4z"} {
		p.play("pon")
		p.letGo(tile)
	}
	p.waitTiles(".my-hand .melds", "5z 5z 5z* 2p 2p* 2p 3s* 3s 3s 1m 1m* 1m")
	for _, size := range []screen{phone, phoneOnItsSide, desktop} {
		p.do(chromedp.EmulateViewport(size.width, size.height))
		p.checkBoardFits()
	}
	p.reload()
	p.waitTiles(`.seat[data-place="0"] .river`, "8m 1z 2z 3z 4z")
	p.wait(`.hand-status .waits [data-tile="9m"]`)
}

func TestRiichiTableMakesEachKan(t *testing.T) {
	p := setUpWall(t, desktop, "hand0=1111m555z66z19p19s&draws=1z5z6z2z2z2z6z&replacements=3z4z")
	p.play("kan")
	p.letGo("1z")
	p.play("kan")
	p.letGo("3z")
	p.play("pon")
	p.letGo("4z")
	p.play("kan")
	p.waitTiles(".my-hand .melds", "_ 1m 1m _ 5z 5z 5z 5z* 6z 6z 6z* 6z*")
	p.until(`document.querySelectorAll(".indicators [data-tile]").length === 3`)
}

func TestRiichiTableDeclaresRiichiAndWinsByRon(t *testing.T) {
	essential(t)
	p := setUpWall(t, desktop, "hand0=123456m456p23s99s&draws=5s1z1z1z2z3z1s")
	p.play("riichi")
	p.wait(`[data-action=choice][data-tip^="Riichi with 5 of bamboo, waiting on 1 of bamboo, 4 of bamboo"]`)
	p.wait(heldTile("9s") + "[data-barred]")
	p.press(kb.Escape)
	p.waitGone(".hand-tile[data-barred]")
	p.press("r")
	p.letGo("5s")
	p.waitEnabled("ron")
	p.waitTiles(`.seat[data-place="0"] .river`, "5s* 2z")
	p.waitTiles(`.seat[data-place="0"] .river :has(> .shaded)`, "5s* 2z")
	p.wait(`.seat-score[data-place="0"] > .stick`)
	p.press("w")
	p.wait(`.mahjong[data-phase="result"]`)
	p.waitText("[role=log]", "You: Ron!")
}

func TestRiichiTableSaysWhyFuritenBarsARonAndAllowsTsumo(t *testing.T) {
	p := setUpWall(t, phoneOnItsSide, pinfuOn14s+"&draws=1z4s1s2z4s")
	p.letGo("1z")
	p.waitEnabled("ron")
	p.play("pass")
	p.waitEnabled("tsumo")
	p.waitText("[role=log]", "You can’t ron")
	p.waitText(".board-notice", "You can win on 4 of bamboo")
	p.play("tsumo")
	p.waitText("[role=log]", "You: Tsumo!")
}

func TestRiichiTableBadgesAHandThatCannotRon(t *testing.T) {
	p := setUpWall(t, desktop, "hand0=123456m456p13s99s&draws=1z2s2z2z5z3z3z3z2s")
	p.letGo("1z")
	p.wait(heldTile("5z") + `[data-drawn][aria-disabled="false"]`)
	p.waitText(".board-notice[data-urgent]", "no yaku")
	p.letGo("5z")
	p.letGo("2s")
	p.play("confirm")
	p.wait(".hand-status [data-badge=furiten]")
	p.wait(".hand-status [data-badge=no-yaku]")
}

func TestRiichiTableEndsInADraw(t *testing.T) {
	p := setUpWall(t, desktop, "hand0=159m159p159s1234z&draws=5z")
	p.play("nine-terminals")
	p.wait(`.mahjong[data-phase="result"]`)
	p.waitText("[role=log]", "Nine terminals")

	p.visit("/riichi/play?length=east&bots=passive&seed=1&pace=instant&hand0=147m258p369s1234z")
	p.clickUntil("result")
	p.waitText(".centre-left", "0 left")
	p.waitText("[role=log]", "Exhaustive draw")
	p.checkBoardFits()
}

func TestSoloUsesTheBoardByKeyboardAndWinsAutomatically(t *testing.T) {
	p := takeSeatAt(t, desktop, "/riichi/solo?seed=1&"+pinfuOn14s+"&draws=1z2z1s")
	if n := p.count(".seat-score:not([hidden])"); n != 1 {
		t.Errorf("%d seats are shown, want only mine", n)
	}
	p.press("d")
	p.wait(heldTile("2z") + `[aria-disabled="false"]`)
	p.press("a" + kb.ArrowRight + kb.End + kb.ArrowLeft)
	p.until(`document.querySelectorAll(".piece.lit").length === 2`)
	p.press(kb.ArrowRight + kb.Enter)
	p.waitText("[role=log]", "You: Tsumo!")
}
