package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

// playingOn presses what a player who discards every draw would, until something shows.
const playingOn = `clearInterval(window.playing), window.playing = setInterval(() => {
	if (document.querySelector(%q)) return clearInterval(window.playing);
	const wanted = ["dialog[open] [data-action=confirm]", "[data-action=next]", "[data-action=pass]", ".hand-tile[data-drawn]"];
	wanted.map((w) => document.querySelector("[data-ready] " + w + '[aria-disabled="false"]')).find(Boolean)?.click();
}, 5)`

// playOnUntil returns at once, since the other browser must play too.
func (p *tab) playOnUntil(selector string) {
	p.t.Helper()
	eval[int](p, fmt.Sprintf(playingOn, selector))
}

func (p *tab) setOption(name, value string) {
	p.t.Helper()
	p.play("people")
	p.click(fmt.Sprintf("dialog [data-option=%s] [value=%q]", name, value))
	p.click(".people-sheet [data-action=close]")
}

// twoAtRiichi starts a game with no call window and no coach. The host has a desktop, and the friend a phone.
func twoAtRiichi(t *testing.T) (host, friend *tab) {
	t.Helper()
	host = open(t, desktop, "/riichi/friends?pace=instant&length=east&bots=efficient")
	host.click(`[data-option=call_window] [value="0"]`)
	host.click(`[data-option=coach] [value="false"]`)
	friend = host.friend(phone, host.openTable("Ann"))
	friend.sitDown("<b>Bo")
	host.waitText(".people", "<b>Bo")
	host.startTable()
	host.wait(".mahjong[data-ready]")
	friend.wait(".mahjong[data-ready]")
	return host, friend
}

func TestTwoBrowsersPlayRiichiThroughADroppedLine(t *testing.T) {
	essential(t)
	const myTurn = `.hand-tile[data-drawn][aria-disabled="false"]`
	host, friend := twoAtRiichi(t)
	friend.waitText(".no-coach", "turned the coach off")
	host.playOnUntil(".result")
	friend.playOnUntil(myTurn)
	friend.wait(myTurn)
	host.waitText(".board-notice", "Waiting for <b>Bo")
	hand := friend.text(".my-hand")

	friend.drop()
	host.wait(`.nameplate[data-place="1"] [data-presence=offline]`)
	friend.waitGone(myTurn)
	friend.restore()
	friend.wait(myTurn)
	friend.waitText(".my-hand", hand)
	friend.waitText(`.nameplate[data-place="3"]`, "Ann")
	friend.checkBoardFits()

	host.playOnUntil("body") // Stops it.
	friend.clickTile(myTurn)
	host.wait(`.seat[data-place="1"] .river .piece`)

	// The first result leads to another hand, and the last to the standings.
	for _, last := range []bool{false, true} {
		last = skipToResult(last, host, friend)
		host.play("next")
		host.waitText(".still-reading", "<b>Bo")
		friend.waitText(".result-changes", "Ann")
		friend.play("next")
		if last {
			break
		}
		host.wait(".mahjong[data-phase=playing]")
		friend.waitGone(".result")
	}
	host.wait("[data-result=standings]")
	host.waitText(".standings", "<b>Bo")
	friend.waitText(".standings", host.text(".standings .mine td:nth-child(3)"))
	review := eval[string](friend, `((a) => a.pathname + a.search)(document.querySelector(".review-link"))`)

	friend.waitText(".standings", "Far bot")

	const buttonAt = `document.querySelector("[data-action=rematch]").offsetTop`
	friend.until(`document.querySelector(".result").getAnimations().length === 0`)
	before := eval[int](friend, buttonAt)
	host.play("rematch")
	friend.waitText(".rematch", "Ann")
	if after := eval[int](friend, buttonAt); after != before {
		t.Errorf("another person's press moved Rematch from %d to %d", before, after)
	}
	friend.play("rematch")
	host.wait(".mahjong[data-round=E1][data-phase=playing]")
	friend.waitGone(".result")

	friend.visit(review + "&round=1&reveal=true")
	friend.waitText(`.nameplate[data-place="3"]`, "Ann")
	friend.wait(`.seat[data-place="3"] .seat-edge [data-tile]`)
}

const mayCall = `:is([data-action=chi], [data-action=pon])[aria-disabled="false"]`

func TestAPauseWithNoCallWindowIsExplained(t *testing.T) {
	host, friend := twoAtRiichi(t)
	host.playOnUntil("#never")
	friend.playOnUntil(mayCall)
	friend.wait(mayCall)
	host.waitText(".board-notice", "Somebody is deciding whether to call.")
}

// The next player's draw reaches the page before the news that the claim is over.
func TestAClaimThatRunsOutIsNotAskedOfTheNextTurn(t *testing.T) {
	const farPon = `.mahjong:has(.seat-score:not([data-place="3"])[aria-current]) [data-action=pon][aria-disabled="false"]`
	host, friend := twoAtRiichi(t)
	host.playOnUntil("#never")
	friend.playOnUntil(farPon)
	friend.wait(farPon)
	host.playOnUntil("body") // Stops it.
	eval[bool](friend, `((notice) => {
		window.said = "";
		new MutationObserver(() => said += notice.textContent).observe(notice, {childList: true});
		return true;
	})(document.querySelector(".board-notice"))`)
	host.setOption("call_window", "2")
	friend.waitGone(farPon)
	friend.until(`said !== ""`)
	if said := eval[string](friend, "said"); strings.Contains(said, "⟦") {
		t.Errorf("the table said %s", said)
	}
}

func TestRiichiCallWindowLooksTheSameToAll(t *testing.T) {
	host, friend := twoAtRiichi(t)
	host.playOnUntil(".call-wait:not([hidden])")
	friend.playOnUntil(mayCall)
	friend.wait(mayCall)
	spectator := host.friend(phoneOnItsSide, host.address()+"&watch")
	spectator.waitText(".mahjong-felt > .nameplate", "Ann")
	if n := spectator.count(":is(.my-hand > .hand-tile, .seat-edge > .line) [data-tile]"); n > 0 {
		t.Errorf("the spectator sees %d concealed tiles", n)
	}
	spectator.waitGone(".calls")

	// Changing an option starts the window afresh, with the friend's claim still open.
	host.setOption("call_window", "5")
	friend.wait(`[data-action=wait][aria-disabled="false"]`)
	friend.press("z")
	friend.wait("[data-action=go-on]")
	host.wait(`[data-action=wait][aria-disabled="false"]`)
	if n := host.count("[data-awaited], [data-action=go-on]"); n > 0 {
		t.Error("the host is shown who holds the table")
	}
	friend.checkBoardFits()

	eval[int](friend, `((button) => setInterval(() => button.ariaDisabled === "true" && button.click(), 20))(document.querySelector(`+"`"+mayCall+"`))")
	host.setOption("call_window", "2")
	friend.waitText(".board-notice", "had just gone by")
}
