package app

import (
	"strconv"
	"testing"
)

func TestAdviceNamesSeatsAsTheViewDoes(t *testing.T) {
	for seed := range 6 {
		s := sitAtRiichi(t, Query{"seed": strconv.Itoa(seed)})
		s.idle()
		last := s.coaching("").Last
		if threats := last.Advice.Threats; threats[0].Seat != 1 || threats[2].Seat != 3 || last.Advice.Basis != "value" {
			t.Errorf("seed %d: %s", seed, jsonOf(threats))
		}
	}
}

func TestTheFirstLessonEndsInARiichiAndAWin(t *testing.T) {
	s := sitAtRiichi(t, Query{"lesson": "first-hand"})
	s.idle()
	if s.view().Lesson != nil {
		t.Error("the script goes on after another move")
	}
	if err := s.TakeBack(); err != nil {
		t.Fatal(err)
	}
	var ids []string
	for step := s.view().Lesson; step != nil; step = s.view().Lesson {
		advice := s.coaching("").Now
		action, _ := step.Action.Parse()
		if option := advice.Find(action); option.Grade != "best" {
			t.Errorf("the coach grades step %s: %s, after %s", step.ID, jsonOf(option), jsonOf(advice.Options[0].Action))
		}
		ids = append(ids, step.ID)
		s.act(step.Action)
	}
	s.expect(ids, `["honour","terminal","pass","edge","riichi","wait","ron"]`)
	s.expect(s.view().Result, `"han":4,"fu":30,"points":12600`)
	s.play("next")
	s.expect(s.State(), `"over":true`)
}

func TestSoloDealsAreSharedGradedAndCompared(t *testing.T) {
	first := sitAtRiichi(t, Query{"length": "solo"})
	if again := sitAtRiichi(t, Query{"length": "solo", "seed": first.view().Seed}); jsonOf(again.view()) != jsonOf(first.view()) {
		t.Errorf("seed %q deals another hand", first.view().Seed)
	}
	s := sitAtRiichi(t, Query{"length": "solo", "hand0": "123456m229p1789s", "draws": "3z", "dora": "7z"})
	s.play("discard 9p")
	s.expect(s.coaching("tiles").Last.Advice.Options[0], `"tile":"3z","drawn":true},"value":24,"cost":0,"grade":"best"`)
	s.expect(s.coaching("tiles").Last.Advice.Options, `"tile":"9p"},"value":16,"cost":8,"grade":"mistake"`)
	s.expect(s.coaching("odds").Last.Advice, `"basis":"odds"`)
	if _, err := CompareSolo(t.Context(), s.Seat, ""); codeOf(err) != "mahjong.no_comparison" {
		t.Errorf("a comparison in mid-hand: %v", err)
	}

	for seed, game := range [][2]string{{"solo", "tiles"}, {"solo-silent", "tiles"}, {"solo", "tiles"}, {"solo-silent", "odds"}} {
		s := sitAtRiichi(t, Query{"length": game[0], "seed": strconv.Itoa(seed)})
		for s.view().Result == nil {
			s.act(s.coaching(game[1]).Now.Options[0].Action)
		}
		c, err := CompareSolo(t.Context(), s.Seat, game[1])
		if won := len(s.view().Result.Wins) > 0; err != nil || jsonOf(c.Mine) != jsonOf(c.Coach) || won != (c.Mine.Won == len(c.Mine.Turns)) {
			t.Errorf("%v: following the coach gives %s (%v)", game, jsonOf(c), err)
		}
	}
}

func TestRoughOddsDoNotBreakUpAFarHand(t *testing.T) {
	s := sitAtRiichi(t, Query{"length": "solo", "hand0": "23599m38p289s357z", "draws": "6p", "dora": "2z"})
	if now := s.coaching("odds").Now; now.Basis != "tiles" || now.Options[0].Parts.Shanten != 4 {
		t.Errorf("by %s the best is %s", now.Basis, jsonOf(now.Options[0]))
	}
}

func TestTheOddsPriceARedFiveApart(t *testing.T) {
	s := sitAtRiichi(t, Query{"length": "solo", "hand0": "123m40556p23s99s1z", "draws": "1z", "dora": "7z"})
	for basis, isDearer := range map[string]bool{"tiles": false, "odds": true} {
		costs := map[string]int{}
		for _, option := range s.coaching(basis).Now.Options {
			costs[option.Action.Tile] = option.Cost
		}
		if costs["0p"] > costs["5p"] != isDearer {
			t.Errorf("by %s the costs are %v", basis, costs)
		}
	}
}

func BenchmarkSoloComparison(b *testing.B) {
	for _, basis := range []string{"tiles", "odds"} {
		b.Run(basis, func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				s := sitAtRiichi(b, Query{"length": "solo", "seed": strconv.Itoa(seed)})
				for s.view().Result == nil {
					s.idle()
				}
				if _, err := CompareSolo(b.Context(), s.Seat, basis); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
