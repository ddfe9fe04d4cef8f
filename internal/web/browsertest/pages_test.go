package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor/parlor/blackjack"
)

func TestHomeOffersEveryGameAndEveryLinkOpens(t *testing.T) {
	p := open(t, desktop, "/")
	for _, preset := range blackjack.Presets() {
		p.wait(fmt.Sprintf(`.home-table[href$="rules=%s"]`, preset))
	}
	links := eval[[]string](p, `[...document.querySelectorAll(".home-game .button")].map((a) => a.pathname)`)
	if len(links) < 5 {
		t.Fatalf("home offers only %v", links)
	}
	for _, link := range links {
		p.click(fmt.Sprintf(`.home-game .button[href=%q]`, link))
		p.waitGone(".home")
		p.wait("main > * > *")
		if p.count("main .notice") > 0 || !strings.HasPrefix(p.address(), link) {
			t.Errorf("%s leads to %s, which says %q", link, p.address(), p.text("main"))
		}
		p.back()
		p.wait(".home-table")
	}
}

func TestANewcomerIsInAHandInTwoClicks(t *testing.T) {
	essential(t)
	p := open(t, phone, "/")
	p.click(".home-game .primary")
	p.click("[data-action=deal]")
	p.wait(".dealt-face .card-art")
}

func TestLanguageSwitchRedrawsThePageAndIsRemembered(t *testing.T) {
	essential(t)
	p := open(t, desktop, "/blackjack/analyse?cards=6+5&up=6")
	p.waitText(".lab-best strong", "Double")
	p.choose("#language", "ja")
	p.waitText(".lab-best strong", "ダブルダウン")
	p.visit("/blackjack/learn")
	p.waitText("h1", "遊び方")
	p.visit("/blackjack/learn?lang=ru")
	p.waitText("h1", "Как играть")
}

// A missing message is a console error, so this also reads every page in every language.
func TestPagesFitAPhoneInEveryLanguage(t *testing.T) {
	p := open(t, phone, "/")
	for path, drawn := range map[string]string{
		"/":                                  ".home-table",
		"/blackjack/learn":                   ".advice",
		"/blackjack/analyse?cards=8+8&up=Ah": ".lab-insurance",
	} {
		p.visit(path)
		for _, language := range []string{"ja", "ko", "zh", "ru", "en"} {
			before := p.text("h1")
			p.choose("#language", language)
			p.until(fmt.Sprintf(`document.querySelector("h1").textContent !== %q`, before))
			p.wait(drawn)
			if over := eval[int](p, "document.body.scrollWidth - document.documentElement.clientWidth"); over > 0 {
				t.Errorf("%s in %s is %d px too wide", path, language, over)
			}
		}
	}
}

func TestNumbersFollowTheLanguageWithoutNewFormatters(t *testing.T) {
	p := open(t, desktop, "/")
	got := eval[string](p, `import("/static/js/words.js").then(async ({loadLanguage, number, t}) => {
		const write = () => [number(0.5), number(2, ".2"), number(2.5, ".0"), t("felt.decks", {n: 2})].join(" ");
		const english = write();
		await loadLanguage("ru");
		write();
		Intl.NumberFormat = Intl.PluralRules = Number.prototype.toLocaleString = null;
		return english + " | " + write();
	})`)
	if want := "0.5 2.00 3 2 decks | 0,5 2,00 3 2 колоды"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryCardHasItsOwnNameAndPicture(t *testing.T) {
	p := open(t, desktop, "/")
	cards := eval[[][2]string](p, `import("/static/js/blackjack/card-art.js").then(({cardFace}) =>
		[..."A23456789TJQK"].flatMap((rank) => ["s", "h", "d", "c", ""].map((suit) => cardFace(rank + suit)))
			.map((card) => [card.getAttribute("aria-label"), card.innerHTML]))`)
	names, pictures := map[string]bool{}, map[string]bool{}
	for _, card := range cards {
		names[card[0]], pictures[card[1]] = true, true
	}
	if len(names) != 65 || len(pictures) != 65 || !names["Queen of hearts"] {
		t.Errorf("65 cards have %d pictures and the names %v", len(pictures), names)
	}
}

func TestHowToPlayExplainsTermsAndItsExamplesAreRight(t *testing.T) {
	p := open(t, phone, "/blackjack/learn")
	p.waitText("#coach", "Under 0.005 of a bet is fine, under 0.03 an inaccuracy, under 0.15 a mistake")
	p.click("#goal .term")
	p.waitText(".tooltip", "over 21")
	for i, action := range []string{"hit", "stand", "double", "split", "surrender"} {
		p.click(fmt.Sprintf("#actions li:nth-child(%d) a", i+1))
		p.wait(fmt.Sprintf("[data-best=%s]", action))
		p.back()
	}
}

func TestAnalyseByClickingAndGoBack(t *testing.T) {
	for name, size := range map[string]screen{"desktop": desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			p := open(t, size, "/blackjack/analyse")
			for _, rank := range "65A" {
				p.click(fmt.Sprintf(`[data-rank="%c"]`, rank))
			}
			p.waitText(".lab-best", "hard 11 against A")
			p.waitText(".lab-insurance", "Decline")
			p.click(`[data-rank="9"]`)
			p.wait("[data-best=stand]")
			p.reload()
			p.waitText(".lab-best", "hard 20")
			p.back()
			p.waitText(".lab-best", "hard 11")
			p.click("[data-place=up] .lab-card")
			p.waitText(".lab-waiting", "up card")
			p.click(`[data-rank="6"]`)
			p.wait("[data-best=double]")
			p.click("#lab-clear")
			p.waitText(".lab-waiting", "two cards")
		})
	}
}

func TestAnalyseTypedCardsAndRefusals(t *testing.T) {
	p := open(t, desktop, "/blackjack/analyse?rules=single-deck")
	p.fill("#lab-cards", "k-s 6h")
	p.fill("#lab-up", "10")
	p.wait("[data-best=hit]")
	p.wait(`[data-place=cards] [aria-label="King of spades"]`)
	p.fill("#lab-removed", "6 6 6 6")
	p.waitText(".lab-answer .error", "Too many 6")
	p.fill("#lab-removed", "<b>x")
	p.waitText(".lab-answer .error", "“<b>x” is not a card")
	p.fill("#lab-removed", "2 2 3 3 4 4 5 5 5 5")
	p.wait("[data-best=stand]")
	p.waitText(".lab-edge", "Your edge")
}

func TestAnalyseFollowsTheRules(t *testing.T) {
	p := open(t, desktop, "/blackjack/analyse")
	p.click("[data-example=sixteen]")
	p.wait("[data-best=surrender]")
	edge := p.text(".lab-edge b")
	p.click(".lab-rules summary")
	p.click("[data-switch=surrender] [value=none]")
	p.wait("[data-best=hit]")
	p.until(fmt.Sprintf(`document.querySelector(".lab-edge b").textContent !== %q`, edge))
	if !strings.Contains(p.address(), "surrender=none") {
		t.Errorf("the address %s lacks the changed rule", p.address())
	}
	p.click("[data-example=insurance]")
	p.waitText(".lab-insurance", "Take it")
}

func TestAnalyseGivesTheDuelAnOpponent(t *testing.T) {
	p := open(t, desktop, "/blackjack/analyse?rules=duel&cards=T+6")
	p.waitText("#lab-up-name", "Opponent")
	p.waitText(".lab-waiting", "your opponent's up card")
	if said := eval[string](p, `[...document.querySelectorAll(".lab-board, .switch")].map((e) => e.outerHTML).join()`); strings.Contains(said, "Dealer") || strings.Contains(said, " dealer") {
		t.Errorf("the duel speaks of a dealer: %s", said)
	}
	p.click("[data-example=sixteen]")
	p.waitText("#lab-up-name", "Dealer")
}
