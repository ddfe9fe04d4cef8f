package browsertest

import (
	"fmt"
	"net/http"
	"testing"
)

// twoAtBlackjack starts a table whose host has a desktop, and whose friend has a phone.
func twoAtBlackjack(t *testing.T, query string) (host, friend *tab) {
	t.Helper()
	host = open(t, desktop, "/blackjack/friends?pace=instant&"+query)
	friend = host.friend(phone, host.openTable("Host"))
	friend.sitDown("<b>Friend")
	host.waitText(".people", "<b>Friend")
	host.startTable()
	return host, friend
}

// cards names the cards inside an element, with "?" for one face down.
func (p *tab) cards(selector string) string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll("`+selector+` .dealt")].map((card) => card.dataset.card).join(" ")`)
}

func (p *tab) waitCards(selector, want string) {
	p.t.Helper()
	p.until(`[...document.querySelectorAll("` + selector + ` .dealt")].map((card) => card.dataset.card).join(" ") === "` + want + `"`)
}

func TestTwoBrowsersPlayBlackjackThroughADroppedLine(t *testing.T) {
	essential(t)
	// With no naturals and no insurance, whatever is dealt leaves each person one decision.
	host, friend := twoAtBlackjack(t, "natural=none&insurance=false&surrender=none")
	friend.play("chip-25 deal")
	friend.waitText(".waiting-line", "Waiting for Host to bet.")
	host.waitText(".neighbour[data-doing=ready]", "<b>Friend")
	host.waitText(".neighbour-bet", "50")

	friend.drop()
	host.wait(".neighbour [data-presence=offline]")
	host.play("deal")
	host.wait(".blackjack[data-round='1'][data-ready]")
	host.standIfAsked()
	friend.restore()
	friend.wait(".blackjack[data-round='1'][data-ready]")
	friend.waitCards(".player-hands", host.cards(".neighbour"))
	friend.waitCards(".neighbour", host.cards(".player-hands"))
	friend.standIfAsked()

	for _, p := range []*tab{host, friend} {
		p.wait(".blackjack[data-phase=settled][data-ready]")
		p.until("document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth")
	}
	friend.waitCards(".dealer-hand", host.cards(".dealer-hand"))
	host.waitText(".neighbour-money", friend.text("[data-figure=bankroll] dd"))

	friend.wait(".coach")
	host.play("people")
	host.click(`dialog [data-option=coach] [value="false"]`)
	friend.wait(".coach-banned")
	friend.waitGone(".coach")
	host.click("[data-action=step-away]")
	friend.wait(".neighbour [data-presence=bot]")
	host.play("return")
	friend.wait(".neighbour [data-presence=here]")

	hand := host.cards(".player-hands")
	host.click(".review-link")
	host.waitText(".review .neighbour", "<b>Friend")
	host.waitCards(".player-hands", hand)
}

// standIfAsked passes over a hand that was dealt 21, which has no decision.
func (p *tab) standIfAsked() {
	p.t.Helper()
	if p.count("[data-action=stand][aria-disabled=false]") > 0 {
		p.play("stand")
		p.wait(".blackjack[data-ready] [data-action=stand][aria-disabled=true]")
	}
}

func TestThePeopleSheetOpensWhereItStays(t *testing.T) {
	_, friend := twoAtBlackjack(t, "")
	friend.wait("[data-action=people]")
	const top = `document.querySelector("[data-action=step-away]").getBoundingClientRect().top`
	opened := eval[float64](friend, `document.querySelector("[data-action=people]").click(), `+top)
	friend.wait(".invite-link")
	if settled := eval[float64](friend, top); settled != opened {
		t.Errorf("the button moved from %v px to %v px", opened, settled)
	}
}

func TestABotsHandIsNotTakenForAPersons(t *testing.T) {
	host, friend := twoAtBlackjack(t, "natural=none&insurance=false&surrender=none")
	friend.play("people step-away")
	host.wait(".neighbour [data-presence=bot]")
	host.play("deal")
	host.wait(".blackjack[data-round='1'][data-ready]")
	host.standIfAsked()
	friend.waitText(".banner", "A bot played your seat")
	host.wait(".review-link[href*=game]")
	host.click(".review-link")
	host.waitText(".review .neighbour .seat-badge", "Bot")
	host.waitText(".review", "With <b>Friend")
}

func TestSomeoneSittingOutIsNotPromisedTheNextRound(t *testing.T) {
	host, friend := twoAtBlackjack(t, "natural=none&insurance=false&surrender=none")
	seat := host.leavePage()
	bet := func() remoteState {
		state := seat.call(http.MethodGet, "", nil)
		return seat.call(http.MethodPost, "/act", fmt.Appendf(nil, `{"decision":%d,"action":{"type":"bet","amount":25}}`, state.Decision))
	}
	seat.call(http.MethodPost, "/options", []byte(`{"clock":1}`))
	bet()
	friend.wait(".blackjack[data-round='1'][data-phase=settled]")
	seat.call(http.MethodPost, "/options", []byte(`{"clock":"none"}`))
	for bet().Actions[0]["type"] == "bet" {
		t.Log("21 was dealt, which leaves no decision")
	}
	friend.wait(".blackjack[data-phase=playing][data-ready]")
	friend.waitText(".waiting-line", "Waiting for Host.")
	friend.play("return")
	friend.waitText(".waiting-line", "You play from the next round.")
}

func TestTwoBrowsersDuel(t *testing.T) {
	host, friend := twoAtBlackjack(t, "rules=duel")
	host.play("deal")
	friend.play("deal")
	friend.waitEnabled("stand")
	host.play("stand")
	host.waitText(".waiting-line", "Waiting for <b>Friend.")
	friend.waitText(".dealer-hand", "Finished")
	hand := host.cards(".player-hands")
	friend.waitCards(".dealer-hand", hand[:2]+" ?")
	spectator := host.friend(phone, host.address()+"&watch=1")
	spectator.waitCards(".player-hands", hand[:2]+" ?")
	spectator.waitCards(".dealer-hand", friend.cards(".player-hands")[:2]+" ?")

	friend.play("stand")
	friend.waitCards(".dealer-hand", hand)
	host.waitText(".banner", "<b>Friend: ")
	friend.waitText(".banner", "Host: ")
	friend.waitFigure("losses", host.text("[data-figure=wins] dd"))
	friend.waitFigure("wins", host.text("[data-figure=losses] dd"))

	friend.play("deal")
	host.waitText(".dealer-hand", "Ready")
	host.play("deal")
	friend.wait(".blackjack[data-round='2']")
}
