package browsertest

import "testing"

func TestWaitingRoom(t *testing.T) {
	host := open(t, desktop, "/riichi/friends")
	host.click(`[data-option=clock] [value="60"]`)
	link := host.openTable("Ann")
	host.waitText(".only-here", "parlor serve --lan")

	guest := host.friend(phone, link)
	guest.waitAll(".people bdi", "Ann")
	guest.waitText("[data-option=clock] .option-value", "60 s")
	guest.sitDown("<b>Bo</b>")
	host.waitAll(".people bdi", "Ann | <b>Bo</b>")
	guest.waitText(".room-start", "Waiting for Ann")

	guest.drop()
	host.wait(`.people [data-seat="1"][data-presence=offline]`)
	guest.waitText(".error", "Reconnecting")
	host.click(`[data-option=coach] [value="false"]`)
	guest.restore()
	guest.waitText("[data-option=coach] .option-value", "Off")
	guest.waitGone(".error")

	host.play("remove")
	guest.waitText(".doorway .error", "no longer have a seat")
	guest.play("watch")
	host.waitText(".watching", "1 person")
	host.startTable()
	guest.wait(".mahjong")

	host.click(`[data-action=people]`)
	host.play("leave leave")
	host.wait(".friends-page")
	if n := host.count(".my-tables a"); n != 0 {
		t.Errorf("%d tables to go back to after leaving", n)
	}
}

func TestSoloTableOutlivesItsServerAndALostAnswer(t *testing.T) {
	p := sitDown(t, desktop, "rules=vegas&stack=2,6,3,K,4,5,9")
	p.play("deal")
	p.waitEnabled("hit")
	p.restartUnder()
	p.waitText(".blackjack > .error", "Reconnecting")
	p.restore()
	p.waitGone(".blackjack > .error")

	eval[bool](p, `((send) => Boolean(window.fetch = async (path, init) => {
		const answer = await send(path, init);
		if (!path.endsWith("/act")) return answer;
		window.fetch = send;
		throw new TypeError("the answer was lost");
	}))(window.fetch)`)
	p.play("hit")
	p.waitHands("hard 9")
	p.play("hit")
	p.waitHands("hard 14")
}
