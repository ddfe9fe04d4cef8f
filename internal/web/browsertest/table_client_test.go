package browsertest

import "testing"

func TestWaitingRoom(t *testing.T) {
	host := open(t, desktop, "/riichi/friends")
	host.click(`[data-option=clock] [value="60"]`)
	link := host.openTable("Ann")
	host.waitText(".only-here", "parlor serve --lan")

	guest := host.friend(phone, link)
	guest.waitAll(".people bdi", "Ann")
	guest.waitText("[data-option=clock] .room-option-value", "60 s")
	guest.sitDown("<b>Bo</b>")
	host.waitAll(".people bdi", "Ann | <b>Bo</b>")
	guest.waitText(".room-start", "Waiting for Ann")

	guest.drop()
	host.wait(`.people [data-seat="1"][data-presence=offline]`)
	guest.waitText(".error", "Reconnecting")
	host.click(`[data-option=coach] [value="false"]`)
	guest.restore()
	guest.waitText("[data-option=coach] .room-option-value", "Off")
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

func TestPlaybackKeepsOrderAndNeverHoldsUpAClock(t *testing.T) {
	got := eval[string](open(t, desktop, "/table"), `import("/static/js/table/playback.js").then(async ({playback}) => {
		const seen = [];
		let rested;
		const frames = playback({
			show: (event) => new Promise((shown) => seen.push(event) && event !== "stuck" && shown()),
			allowedLag: () => -60000, pressed: () => true, rested: () => rested(),
		}, new AbortController().signal);
		const play = async (...sent) => {
			await new Promise((resolve) => {
				rested = resolve;
				for (const [seq, event, view] of sent) frames.add({seq, event, view});
			});
			seen.push(frames.broken ? "redraw" : "rest");
			frames.restart(frames.seq);
		};
		await play([1, "a", {}], [1, "again", {}], [2, "b", {}]);
		await play([4, "after a gap", {}]);
		await play([5, "without a view"]);
		await play([6, "stuck", {}], [7, "behind it", {}]);
		await play([8, "c", {}]);
		return seen.join(", ");
	})`)
	if want := "a, b, rest, redraw, redraw, stuck, redraw, c, rest"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
