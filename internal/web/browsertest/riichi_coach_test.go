package browsertest

import (
	"strings"
	"testing"
)

const myRiver = `.seat[data-place="0"] .river`

func TestRiichiCoachGradesAMistakeAndTakesItBack(t *testing.T) {
	p := setUpWall(t, desktop, "hand0=123456m456p23s99s&draws=3z4z4z4z2z")
	p.wait(`[data-action=take-back][aria-disabled="true"]`)
	if marks := p.count(".hand-tile .value-bar"); marks > 0 {
		t.Errorf("%d tiles are marked before any hint", marks)
	}
	p.letGo("5p")
	p.wait(`.verdict:is([data-grade="mistake"], [data-grade="blunder"]) [data-tile="5p"]`)
	p.waitText(".verdict", "costs about")
	p.wait(`.advice-reason [data-tile="3z"]`)
	p.wait(`.outlook .unseen-tile [data-tile="4s"]`)

	p.click("[data-action=take-back]")
	p.waitTiles(myRiver, "")
	p.waitGone(".verdict")
	p.wait(".practice-badge")
	p.wait(`[data-action=hint][aria-disabled="false"]`)
	p.press("h")
	p.wait("[data-action=riichi].recommended .value-bar")
	p.wait(heldTile("5p") + " .value-bar")
	p.wait(heldTile("5p") + " .tile-risk")

	p.letGo("3z")
	p.wait(heldTile("2z") + `[data-drawn][aria-disabled="false"]`)
	p.waitGone(".hand-tile .value-bar")
	p.press("u")
	p.wait(heldTile("3z") + "[data-drawn]")
}

func TestRiichiVerdictFitsAPhoneWithoutScrolling(t *testing.T) {
	p := setUpWall(t, phone, "hand0=123456m456p23s99s&draws=3z4z4z4z2z&lang=ru")
	p.letGo("5p")
	p.wait(".outlook [data-fact=win]")
	if hidden := eval[int](p, `((e) => e.scrollHeight - e.clientHeight)(document.querySelector(".coach-body"))`); hidden > 1 {
		t.Errorf("%d px of the verdict are out of sight", hidden)
	}
}

func TestRiichiCoachWarnsEvenWhenOff(t *testing.T) {
	p := setUpWall(t, phone, "hand0=123m456m789p23s99s&draws=1s9s")
	p.click(".coach-tools [value=off]")
	p.letGo("1s")
	p.waitText("[role=alertdialog]", "furiten")
	p.click("dialog[open] [data-action=cancel]")
	p.waitGone("[role=alertdialog]")
	p.waitTiles(myRiver, "")
	p.letGo("1s")
	p.click("dialog[open] [data-action=confirm]")
	p.waitTiles(myRiver, "1s")

	p.click("[data-action=pon]")
	p.waitText("[role=alertdialog]", "no yaku")
	if p.count(".verdict") > 0 {
		t.Error("the coach graded a move while off")
	}
}

func TestSoloEndsInAComparisonAndSharesItsDeal(t *testing.T) {
	const myTiles = `[...document.querySelectorAll(".hand-tile")].map((e) => e.dataset.holds).join(" ")`
	p := takeSeatAt(t, desktop, "/riichi/solo?length=solo")
	address, deal := p.address(), eval[string](p, myTiles)
	if !strings.Contains(address, "seed=") {
		t.Fatalf("%s does not hold the deal", address)
	}
	p.click(".solo-tools [data-action=new-deal]")
	p.until(`document.querySelector("[data-ready]") && ` + myTiles + ` !== "` + deal + `"`)
	p.back()
	p.until(myTiles + ` === "` + deal + `"`)

	p.visit("/riichi/solo?length=solo&pace=instant&hand0=123456m456p23s9s3z&draws=9s3z1s")
	p.letGo("9s")
	p.waitText(".verdict", "sets the hand back")
	p.click(".solo-tools [value=odds]")
	p.waitText(".verdict", "points")
	p.click(".solo-tools [value=tiles]")
	p.waitText(".verdict", "sets the hand back")
	p.letGo("9s")
	p.play("tsumo")
	p.waitText(`[data-line="mine"] header`, "Tenpai on turn 2")
	p.waitText(`[data-line="coach"] header`, "Tenpai on turn 1")
	p.waitText(".result", "Menzen tsumo")
	p.wait(`[data-line="coach"] .parted [data-tile="3z"]`)
	p.click(".result [data-action=same-deal]")
	p.wait(heldTile("9s") + "[data-drawn]")
	p.waitTiles(myRiver, "")
}

func TestASoloHandThatRanOutIsShown(t *testing.T) {
	p := takeSeatAt(t, desktop, "/riichi/solo?seed=1&hand0=147m258p369s1234z")
	p.clickUntil("result")
	p.until(`document.querySelectorAll(".result-hand [data-tile]").length === 13`)
}

func TestGuideLeadsToAWinAndOnToAGame(t *testing.T) {
	p := takeSeatAt(t, phone, "/riichi/play?lesson=first-hand")
	p.click("[data-action=begin]")
	p.clickTile(".hand-tile:not(.pointed-at)")
	p.waitText(".board-notice", "follow the gold arrow")
	p.waitTiles(myRiver, "")

	for _, step := range []string{"honour", "terminal", "pass", "edge", "riichi", "wait", "ron"} {
		p.wait(`.guide-body:not(.waiting) [data-step="` + step + `"]`)
		switch step {
		case "riichi":
			p.click("[data-action=riichi].pointed-at")
			p.click("[data-action=choice].pointed-at")
		case "pass", "ron":
			p.click(".button.pointed-at")
		default:
			p.clickTile(".hand-tile.pointed-at")
		}
	}
	p.waitText(".result", "Your first win!")
	p.waitText(".result", "Riichi")
	p.click("[data-action=real-game]")
	p.wait(".table-coach")
}
