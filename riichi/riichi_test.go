package riichi

import "testing"

func TestRiichiIppatsuAndUra(t *testing.T) {
	table := setup{hands: [Seats]string{pinfuOn36m, "3m7z", "77z6m"}, draws: "6z6z6z5z5z5z4z4z", ura: "8s"}
	table.deal(t).do("0 riichi 6z", "1 discard 3m", "0 ron").
		ends("0 wins double-riichi ippatsu pinfu ura-dora [19000 -18000 0 0]; next E1 honba 1 sticks 0")

	table.ura = "1z"
	table.deal(t).idle(4).do("0 riichi 5z", "1 discard 7z", "2 pon", "2 discard 6m", "0 ron").
		ends("0 wins riichi pinfu [3900 0 -2900 0]; next E1 honba 1 sticks 0")
	table.deal(t).do("0 riichi 6z").idle(4).do("1 discard 3m", "0 ron").
		ends("0 wins double-riichi pinfu [6800 -5800 0 0]; next E1 honba 1 sticks 0")
}

func TestIppatsuSurvivesUntilAnAddedKanStands(t *testing.T) {
	table := setup{hands: [Seats]string{"3m", "333m7z", pinfuOn36m}, draws: "6z6z6z5z5z", ura: "1z", replacements: "6m", dora: "1z1z"}
	start := func() *scene {
		return table.deal(t).do("0 discard 3m", "1 pon", "1 discard 7z", "2 riichi 6z").idle(2).do("1 added-kan")
	}
	start().do("2 ron").ends("2 wins riichi ippatsu chankan pinfu [0 -7700 8700 0]; next E2 honba 0 sticks 0")
	start().pass().idle(1).may("!2 ron")
}

func TestARonOnTheRiichiTilePaysNoDeposit(t *testing.T) {
	table := setup{hands: [Seats]string{"45m456789p34588s", pinfuOn36m}, draws: "3m"}
	s := table.deal(t).do("0 riichi 3m", "1 ron")
	s.ends("1 wins pinfu [-1000 1000 0 0]; next E2 honba 0 sticks 0")
	if scores := s.Standing().Scores; scores != [Seats]int{24000, 26000, 25000, 25000} {
		t.Errorf("the scores are %v", scores)
	}
}

func TestRiichiNeedsPointsTilesAndTenpai(t *testing.T) {
	table := setup{hands: [Seats]string{pinfuOn36m}, draws: "7z"}
	table.deal(t).may("0 riichi 7z", "!0 riichi 1p").refuses(0, Action{Kind: Riichi, Tile: tiles(t, "1p")[0]}, "riichi_not_tenpai")
	table.from = standing(0, 0, 0, 1000)
	table.deal(t).may("0 riichi")
	table.from = standing(0, 0, 0, 900)
	table.deal(t).may("!0 riichi").refuses(0, Action{Kind: Riichi}, "riichi_points")

	setup{hands: [Seats]string{"", pinfuOn36m}}.deal(t).idleUntil(4).may("1 riichi")
	setup{hands: [Seats]string{"", "", pinfuOn36m}}.deal(t).idleUntil(3).may("!2 riichi").refuses(2, Action{Kind: Riichi}, "riichi_late")
}

func TestAHandInRiichiIsLocked(t *testing.T) {
	s := setup{hands: [Seats]string{pinfuOn36m, "9s"}, draws: "7z7z7z6z4p"}.deal(t).do("0 riichi 7z", "1 discard 9s").may("!0 pon")
	s.idle(2).pass().may("0 discard 4p drawn", "!0 discard 1p").refuses(0, Action{Kind: Discard, Tile: tiles(t, "1p")[0]}, "riichi_locked")
}

func TestAKanInRiichiKeepsTheWaits(t *testing.T) {
	for hand, want := range map[string]string{
		"11145m678p23499s": "0 concealed-kan", "1112m345678p234s": "!0 concealed-kan", "111222333m67p99s": "0 concealed-kan",
	} {
		setup{hands: [Seats]string{hand}, draws: "7z7z7z6z1m"}.deal(t).do("0 riichi 7z").idle(3).pass().may(want)
	}
	setup{hands: [Seats]string{"111123m678p23s99s"}, draws: "7z7z7z6z4m"}.deal(t).do("0 riichi 7z").idle(3).pass().may("!0 concealed-kan")
}

func TestFourRiichiAbortAfterTheLastDeposit(t *testing.T) {
	table := setup{hands: [Seats]string{pinfuOn36m, "45m456789p34588s", "45m123789m567s11p", "123p678s999m3344z"}, draws: "5566z"}
	table.deal(t).do("0 riichi 5z", "1 riichi 5z", "2 riichi 6z", "3 riichi 6z").ends("four-riichi [0 0 0 0]; next E1 honba 1 sticks 4")
}

func TestWinsOnTheFirstDraw(t *testing.T) {
	setup{hands: [Seats]string{pinfuOn36m}, draws: "3m"}.deal(t).do("0 tsumo").
		ends("0 wins tenhou [48000 -16000 -16000 -16000]; next E1 honba 1 sticks 0")
	second := setup{hands: [Seats]string{"1111m", pinfuOn36m}, draws: "7z3m", dora: "1z1z"}
	second.deal(t).idle(1).do("1 tsumo").ends("1 wins chiihou [-16000 32000 -8000 -8000]; next E2 honba 0 sticks 0")
	second.deal(t).do("0 concealed-kan").idle(1).do("1 tsumo").ends("1 wins menzen-tsumo pinfu [-700 1500 -400 -400]; next E2 honba 0 sticks 0")
}
