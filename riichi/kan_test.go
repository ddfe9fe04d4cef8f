package riichi

import "testing"

func TestWhenAKanShowsItsIndicator(t *testing.T) {
	setup{hands: [Seats]string{"1111m"}}.deal(t).do("0 concealed-kan").told("concealed-kan dora draw")

	open := setup{hands: [Seats]string{"1m", "111m2222p"}}
	s := open.deal(t).do("0 discard 1m", "1 open-kan").pass().told("call draw")
	if s.idle(1); len(s.View(2).Indicators) != 2 || s.events[len(s.events)-1].Kind == DoraShown {
		t.Errorf("after the discard the indicators are %v", s.View(2).Indicators)
	}
	open.deal(t).do("0 discard 1m", "1 open-kan", "1 concealed-kan").told("call draw concealed-kan dora dora draw")
}

func TestTwoAddedKansInARow(t *testing.T) {
	table := setup{hands: [Seats]string{"12m", "111222m567z", "34m123678p23499s"}, draws: "4z4z4z3z3z3z9m9m"}
	start := func() *scene {
		s := table.deal(t).do("0 discard 1m", "1 pon", "1 discard 5z").idle(2).do("0 discard 2m", "1 pon", "1 discard 6z")
		return s.idle(3).do("1 added-kan 1m", "1 added-kan 2m")
	}
	start().pass().told("added-kan draw added-kan dora draw")

	robbed := start().do("2 ron")
	robbed.ends("2 wins chankan pinfu [0 -2000 2000 0]; next E2 honba 0 sticks 0")
	if shown := robbed.View(0).Indicators; len(shown) != 1 {
		t.Errorf("robbing the second kan left the indicators %v", shown)
	}
}

func TestAWinOnTheReplacementTileOfAnOpenKanGetsNoNewDora(t *testing.T) {
	table := setup{hands: [Seats]string{"1m", "11145m678p23499s"}, replacements: "3m", dora: "1z9m"}
	table.deal(t).do("0 discard 1m", "1 open-kan", "1 tsumo").ends("1 wins rinshan [-700 1500 -400 -400]; next E2 honba 0 sticks 0")
}

func TestAConcealedKanCannotBeRobbed(t *testing.T) {
	setup{hands: [Seats]string{"1111m", "99m19p19s1234567z"}}.deal(t).do("0 concealed-kan").may("!1 ron", "0 discard")
}

func TestAKanShortensTheWall(t *testing.T) {
	s, draws := setup{hands: [Seats]string{"1111m"}}.deal(t).do("0 concealed-kan").runOut(), 0
	for _, e := range s.events {
		if e.Kind == Drew {
			draws++
		}
	}
	if draws != liveTiles {
		t.Errorf("%d tiles were drawn", draws)
	}
}

func TestFourKans(t *testing.T) {
	shared := setup{hands: [Seats]string{"111122223333m7z", "4444m9p", "9999s99p"}}
	s := shared.deal(t).do("0 concealed-kan", "0 concealed-kan", "0 concealed-kan", "0 discard 7z", "1 concealed-kan", "1 discard 9p")
	s.ends("four-kans [0 0 0 0]; next E1 honba 1 sticks 0")

	alone := setup{hands: [Seats]string{"1111222233334m", "9999s"}, draws: "4m", replacements: "44m67z"}
	s = alone.deal(t).do("0 concealed-kan", "0 concealed-kan", "0 concealed-kan", "0 concealed-kan").idle(1).pass()
	s.may("1 discard", "!1 concealed-kan")
}

func TestLiability(t *testing.T) {
	table := setup{from: standing(0, 1, 0), hands: [Seats]string{"56z", "45m99s123p556677z", "7z", "3m"}, draws: "1m1m1m9m9m9m9p6m"}
	fed := func() *scene {
		s := table.deal(t).do("0 discard 5z", "1 pon", "1 discard 1p").idle(2).do("0 discard 6z", "1 pon", "1 discard 2p")
		return s.do("2 discard 7z", "1 pon", "1 discard 3p")
	}
	fed().idle(1).do("3 discard 3m", "1 ron").ends("1 wins daisangen [0 32300 -16300 -16000]; next E2 honba 0 sticks 0")
	table.draws = "1m1m1m9m9m9m9p9p6m"
	fed().idle(3).do("1 tsumo").ends("1 wins daisangen [0 32300 -32300 0]; over [25000 57300 -7300 25000]")
}
