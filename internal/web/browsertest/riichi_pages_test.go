package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

func TestRiichiPagesFitAPhoneInEveryLanguage(t *testing.T) {
	p := open(t, phone, "/")
	for _, path := range []string{"/riichi/learn", "/riichi/yaku", "/riichi/rules"} {
		p.visit(path)
		for _, language := range []string{"ja", "ko", "zh", "ru", "en"} {
			before := p.text("h1")
			p.choose("#language", language)
			p.until(fmt.Sprintf(`(document.querySelector("h1")?.textContent ?? %[1]q) !== %[1]q`, before))
			if over := eval[int](p, "document.body.scrollWidth - document.documentElement.clientWidth"); over > 0 {
				t.Errorf("%s in %s is %d px too wide", path, language, over)
			}
		}
	}
}

func TestTheHeaderFitsAtItsNarrowestAndUnfoldsTheOtherGame(t *testing.T) {
	p := open(t, screen{1240, 600}, "/riichi/rules")
	for _, language := range []string{"ja", "ko", "zh", "ru", "en"} {
		before := p.text("h1")
		p.choose("#language", language)
		p.until(fmt.Sprintf(`document.querySelector("h1").textContent !== %q`, before))
		p.wait(`#header [href="/riichi/progress"]`)
		if over := eval[int](p, "header.scrollWidth - header.clientWidth"); over > 0 {
			t.Errorf("the header in %s is %d px too wide", language, over)
		}
	}
	p.click(".nav-fold.here > button")
	p.wait(`#header [href="/riichi/yaku"]`)
	const link = `#header [href="/blackjack/learn"]`
	p.waitGone(link)
	p.click(".elsewhere button")
	p.wait(link)
	p.click("h1")
	p.waitGone(link)
	p.click(".elsewhere button")
	p.click(link)
	p.wait("#insurance")
}

func TestRiichiHowToPlayLeadsToTheYakuAndTheirExamplesToTheCalculator(t *testing.T) {
	p := open(t, phone, "/riichi/learn")
	p.click("#tiles .term")
	p.waitText(".tooltip", "only pairs and triplets")
	p.waitText("#scoring tbody tr:nth-child(4)", "7,700")
	p.wait(`footer [href="/riichi/play?lesson=first-hand"]`)
	p.click(`#yaku > [href="/riichi/yaku"]`)
	p.waitText("#han-3 [data-yaku=honitsu] header", "2 han open")
	p.waitText("#han-1 [data-yaku=pinfu] header", "Closed only")
	p.click("[value=open]")
	p.reload()
	p.wait("[data-yaku=tanyao]")
	p.waitGone("[data-yaku=pinfu]")
	p.click("[data-yaku=rinshan] a")
	p.wait(".score-sheet [data-yaku=rinshan]")
}

func TestTheSetUpLivesInTheAddressAndOpensItsTable(t *testing.T) {
	p := open(t, desktop, "/riichi/rules?length=nonsense")
	p.wait(".preset[value=east][aria-pressed=true]")
	p.click(".preset[value=east-south]")
	p.click("[data-switch=bot1] [value=beginner]")
	p.click("[data-switch=red_fives] [value=false]")
	p.reload()
	p.wait("[data-switch=red_fives].changed")
	fields := strings.TrimPrefix(p.address(), "/riichi/rules")
	if want := "?length=east-south&bots=expert+beginner+expert&red_fives=false"; fields != want {
		t.Errorf("the address has %s, want %s", fields, want)
	}
	p.wait(fmt.Sprintf(`.edge-panel [href="/riichi/play%s"]`, fields))
	p.click(".preset[value=solo]")
	p.wait(`.edge-panel [href="/riichi/solo?length=solo&red_fives=false"]`)
}

func TestANewcomerHoldsMahjongTilesAfterOneClick(t *testing.T) {
	p := open(t, phone, "/")
	p.click(`.home-game .primary[href="/riichi/play"]`)
	p.wait(".hand-tile .tile")
}
