package riichi

import (
	"testing"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	pinfuOn36m = "45m123678p23499s" // closed, two-sided
	noYakuOn3m = "24m111678p23499s"
)

func TestClaimsAreCollectedThenResolvedByPriority(t *testing.T) {
	table := setup{hands: [Seats]string{"3m", "12m", "33m", pinfuOn36m}}
	table.deal(t).do("0 discard 3m", "1 chi", "2 pon").told("discard").do("3 pass").told("call").may("2 discard", "!1 discard")
	table.deal(t).do("0 discard 3m", "1 chi", "2 pass", "3 pass").may("1 discard")
	table.deal(t).do("0 discard 3m", "2 pon", "3 ron").ends("3 wins pinfu [-1000 0 0 1000]; next E2 honba 0 sticks 0")
}

func TestOnlyTheNextSeatMayChi(t *testing.T) {
	s := setup{hands: [Seats]string{"3m", "1204556m", "24m"}}.deal(t).do("0 discard 3m")
	s.may("1 chi 3m chi:123m", "1 chi 3m chi:234m", "1 chi 3m chi:340m", "1 chi 3m chi:345m", "!2 chi")
}

func TestAPonMayUseTheRedFiveOrKeepIt(t *testing.T) {
	s := setup{hands: [Seats]string{"5p", "", "055p"}}.deal(t).do("0 discard 5p")
	s.may("2 pon 5p pon:055p", "2 pon 5p pon:555p", "2 open-kan 5p kan:0555p")
}

func TestNoSwapCalling(t *testing.T) {
	s := setup{hands: [Seats]string{"3m", "34567m"}}.deal(t).do("0 discard 3m", "1 chi 3m chi:345m").pass()
	s.may("!1 discard 3m", "!1 discard 6m", "1 discard 7m").refuses(1, Action{Kind: Discard, Tile: tiles(t, "6m")[0]}, "swap_call")
	setup{hands: [Seats]string{"3m", "333m"}}.deal(t).do("0 discard 3m", "1 pon").pass().may("!1 discard 3m", "!1 added-kan")
}

func TestNoChiThatLeavesNoDiscard(t *testing.T) {
	table := setup{hands: [Seats]string{"3m567z", "3456m556677z123p"}}
	s := table.deal(t).do("0 discard 5z", "1 pon", "1 discard 1p").idle(2).do("0 discard 6z", "1 pon", "1 discard 2p")
	s.idle(2).do("0 discard 7z", "1 pon", "1 discard 3p").idle(2).do("0 discard 3m").may("!1 chi")
}

func TestTheLastTileAllowsOnlyAWin(t *testing.T) {
	table := setup{hands: [Seats]string{"", "1111s", "1233m", noYakuOn3m}, last: "3m"}
	s := table.deal(t).idleUntil(0).may("!1 concealed-kan").idle(1).may("!2 pon", "!2 chi")
	s.do("3 ron").ends("3 wins houtei [0 -1300 0 1300]; next E2 honba 0 sticks 0")
	setup{hands: [Seats]string{"", noYakuOn3m}, last: "3m", draws: "9m9m"}.deal(t).idleUntil(0).do("1 tsumo").
		ends("1 wins haitei menzen-tsumo [-1300 2700 -700 -700]; next E2 honba 0 sticks 0")
}

func TestDiscardFuriten(t *testing.T) {
	s := setup{hands: [Seats]string{pinfuOn36m, "3m"}, draws: "6m7z7z7z3m"}.deal(t).do("0 discard 6m", "1 discard 3m")
	// Nobody may be able to claim the tile, so ask the view at the moment that it was on offer.
	view := NewView(Rules{}, 0)
	for _, e := range s.events {
		if _ = view.Apply(e); e.Kind == Discarded && e.Seat == 1 {
			break
		}
	}
	if obstacles := view.Obstacles(); len(obstacles) != 1 || obstacles[0].Reason.Error() !=
		"You can’t ron: you discarded 6m, which the hand waits on (furiten). You can still win by tsumo." {
		t.Errorf("got %v", obstacles)
	}
	s.may("!0 ron").idle(2).pass().may("0 tsumo")
}

func TestTemporaryFuritenLastsUntilTheNextDiscard(t *testing.T) {
	s := setup{hands: [Seats]string{"3m", "3m", "6m", pinfuOn36m}, draws: "7z7z7z6z6z6z"}.deal(t)
	s.do("0 discard 3m").may("3 ron").idle(1).do("2 discard 6m").may("3 chi", "!3 ron").refuses(3, Action{Kind: Ron}, "furiten_temporary")
	s.idle(2).do("1 discard 3m").may("3 ron")
}

func TestRiichiFuritenLastsTheWholeHand(t *testing.T) {
	s := setup{hands: [Seats]string{pinfuOn36m, "36m"}, draws: "7z7z7z6z6z6z5z5z3m"}.deal(t)
	s.do("0 riichi 7z", "1 discard 3m").may("0 ron").idle(3).do("1 discard 6m").may("!0 ron")
	if furiten, kinds := s.View(0).Furiten(); furiten != RiichiFuriten || !kinds.Has(tile.NewKind(tile.Man, 3)) {
		t.Errorf("furiten is %v on %v", furiten, kinds)
	}
	s.idle(2).pass().may("0 tsumo")
}

func TestAWinNeedsAYaku(t *testing.T) {
	s := setup{hands: [Seats]string{"3m", noYakuOn3m}, draws: "7z3m", dora: "9p"}.deal(t).do("0 discard 3m")
	s.may("!1 ron").refuses(1, Action{Kind: Ron}, "no_yaku_closed").pass().may("1 tsumo")

	open := setup{hands: [Seats]string{"2p", "24m22678p23488s7z"}, draws: "7z6z6z6z3m"}
	open.deal(t).do("0 discard 2p", "1 pon", "1 discard 7z").idle(3).pass().may("1 tsumo").refuses(1, Action{Kind: Riichi}, "riichi_open")
	open.rules.Scoring = score.Rules{NoOpenTanyao: true}
	open.deal(t).do("0 discard 2p", "1 pon", "1 discard 7z").idle(3).pass().may("!1 tsumo").refuses(1, Action{Kind: Tsumo}, "no_yaku")
}

func TestDoubleRonPaysHonbaAndSticksToTheNearerSeat(t *testing.T) {
	table := setup{from: standing(0, 2, 1), hands: [Seats]string{pinfuOn36m, "", "3m", "45m456789p34588s"}}
	table.deal(t).idle(2).do("2 discard 3m", "0 ron", "3 ron").
		ends("3 wins pinfu [0 0 -1600 2600]; 0 wins pinfu [1500 0 -1500 0]; next E1 honba 3 sticks 0")
}

func TestTripleRonAborts(t *testing.T) {
	table := setup{hands: [Seats]string{"3m", pinfuOn36m, "45m456789p34588s", "45m123789m567s11p"}}
	table.deal(t).do("0 discard 3m", "1 ron", "2 ron", "3 ron").ends("triple-ron [0 0 0 0]; next E1 honba 1 sticks 0")
}
