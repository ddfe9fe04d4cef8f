package riichi

import (
	"math/rand/v2"
	"strings"
	"testing"
)

const nineOrphans = "19m19p19s123z2345m"

func TestNotenPayments(t *testing.T) {
	setup{}.deal(t).runOut().ends("exhaustive [0 0 0 0]; next E2 honba 1 sticks 0")
	setup{hands: [Seats]string{noYakuOn3m}}.deal(t).runOut().ends("exhaustive [3000 -1000 -1000 -1000]; next E1 honba 1 sticks 0")
	setup{from: standing(0, 1, 2), hands: [Seats]string{"", pinfuOn36m, "", "45m456789p34588s"}}.deal(t).runOut().
		ends("exhaustive [-1500 1500 -1500 1500]; next E2 honba 2 sticks 2")
	// The only wait would be a fifth 1p.
	setup{hands: [Seats]string{"123456789m1111p"}}.deal(t).runOut().ends("exhaustive [0 0 0 0]; next E2 honba 1 sticks 0")
}

// orphanDraws has seat 1 draw a terminal or an honour on each of its 18 turns.
func orphanDraws(t *testing.T, hands [Seats]string) string {
	t.Helper()
	orphans := tiles(t, "1111m9999m3333z4444z77z")
	stack := Stack{Draws: orphans, Dora: tiles(t, "1z")}
	for seat, hand := range hands {
		stack.Hands[seat] = tiles(t, hand)
	}
	wall, err := stack.Wall(Rules{}, rand.NewPCG(1, 1))
	if err != nil {
		t.Fatal(err)
	}
	var draws strings.Builder
	for others := wall[drawsAt+len(orphans) : replacementsAt]; len(others) > 0; others = others[1:] {
		if draws.WriteString(others[0].String()); draws.Len()/2%Seats == 1 {
			draws.WriteString(orphans[0].String())
			orphans = orphans[1:]
		}
	}
	return draws.String()
}

func TestNagashiMangan(t *testing.T) {
	// The tenpai dealer keeps the deal; the honba are not paid, and the sticks stay.
	hands := [Seats]string{noYakuOn3m}
	setup{from: standing(0, 1, 1), hands: hands, draws: orphanDraws(t, hands)}.deal(t).runOut().
		ends("nagashi-mangan [-4000 8000 -2000 -2000]; next E1 honba 2 sticks 1")
	setup{draws: orphanDraws(t, [Seats]string{})}.deal(t).runOut().
		ends("nagashi-mangan [-4000 8000 -2000 -2000]; next E2 honba 1 sticks 0")
}

func TestACalledDiscardSpoilsNagashi(t *testing.T) {
	hands := [Seats]string{"", "", "77z"}
	s := setup{hands: hands, draws: orphanDraws(t, hands)}.deal(t).idleUntil(4).idle(1).do("2 pon", "2 discard")
	s.runOut().ends("exhaustive [0 0 0 0]; next E2 honba 1 sticks 0")
}

func TestFirstTurnAborts(t *testing.T) {
	setup{hands: [Seats]string{"", nineOrphans}}.deal(t).idle(1).do("1 nine-terminals").ends("nine-terminals [0 0 0 0]; next E1 honba 1 sticks 0")
	setup{hands: [Seats]string{"19m19p19s12z23456m"}, draws: "7m"}.deal(t).may("!0 nine-terminals")
	setup{hands: [Seats]string{nineOrphans}}.deal(t).idle(4).pass().may("!0 nine-terminals")
	setup{hands: [Seats]string{"2222p", nineOrphans}}.deal(t).do("0 concealed-kan").idle(1).pass().may("!1 nine-terminals")

	setup{draws: "3333z"}.deal(t).idle(4).ends("four-winds [0 0 0 0]; next E1 honba 1 sticks 0")
	setup{draws: "5555z"}.deal(t).idle(4).pass().may("0 discard")
	setup{hands: [Seats]string{"2222p3z"}, draws: "1m333z"}.deal(t).do("0 concealed-kan", "0 discard 3z").idle(3).pass().may("0 discard")
}

func TestWhenAGameEnds(t *testing.T) {
	passes, repeats := ending{}, ending{dealerStays: true}
	abort := ending{dealerStays: true, drawn: true, aborted: true}
	for _, c := range []struct {
		name   string
		length Length
		at     *Standing
		ending ending
		over   bool
	}{
		{"below zero", EastSouth, standing(0, 0, 0, -100), repeats, true},
		{"exactly zero", EastSouth, standing(0, 0, 0, 0), passes, false},
		{"South 3", EastSouth, standing(6, 0, 0, 40000), passes, false},
		{"South 4 with the target", EastSouth, standing(7, 0, 0, 30000), passes, true},
		{"South 4 short of it", EastSouth, standing(7, 0, 1, 29900), passes, false},
		{"a repeating dealer who leads", EastSouth, standing(7, 0, 0, 0, 0, 0, 30000), repeats, true},
		{"a repeating dealer who trails", EastSouth, standing(7, 0, 0, 40000, 0, 0, 35000), repeats, false},
		{"a repeating dealer who ties", EastSouth, standing(7, 0, 0, 35000, 0, 0, 35000), repeats, false},
		{"an abort by a leading dealer", EastSouth, standing(7, 0, 0, 0, 0, 0, 40000), abort, false},
		{"West 1 with the target", EastSouth, standing(8, 0, 0, 0, 30000), passes, true},
		{"West 4", EastSouth, standing(11, 0, 0), passes, true},
		{"West 4 repeats", EastSouth, standing(11, 0, 0), repeats, false},
		{"East 4 with the target", EastOnly, standing(3, 0, 0, 30000), passes, true},
		{"East 4 short of it", EastOnly, standing(3, 0, 0), passes, false},
		{"South 4 of an East game", EastOnly, standing(7, 0, 0), passes, true},
	} {
		if _, over := c.at.next(c.length, c.ending); over != c.over {
			t.Errorf("%s: over is %v", c.name, over)
		}
	}
}

func TestSticksCountTowardsTheTarget(t *testing.T) {
	table := setup{from: standing(7, 0, 1, 28000, 23000, 24000, 24000), hands: [Seats]string{pinfuOn36m}, draws: "3m"}
	table.deal(t).idle(1).do("0 ron").ends("0 wins pinfu [2000 0 0 -1000]; over [30000 23000 24000 23000]")
}

func TestPlacementAndUma(t *testing.T) {
	want := Final{[Seats]int{20000, 31500, 30500, 18000}, [Seats]int{3, 1, 2, 4}, [Seats]float64{-20, 41.5, 10.5, -32}}
	if got := standing(7, 0, 1, 20000, 30500, 30500, 18000).Final(); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
