package riichi

import "testing"

func TestAloneThereAreEighteenDraws(t *testing.T) {
	s := setup{rules: Rules{Length: SoloAlone}, hands: [Seats]string{"1111m19p19s12345z"}, draws: "6z"}.deal(t)
	s.may("!0 nine-terminals").do("0 concealed-kan").runOut().ends("exhaustive [0 0 0 0]; over [25000 25000 25000 25000]")
	view := s.View(0)
	if unseen := view.Unseen().Len(); len(view.Me().River) != aloneDraws || unseen != 136-handSize-aloneDraws-1-2 {
		t.Errorf("%d discards, and %d tiles unseen", len(view.Me().River), unseen)
	}
}

func TestAloneRiichiNeedsOneMoreDraw(t *testing.T) {
	table := setup{rules: Rules{Length: SoloAlone}, from: standing(3, 0, 0), hands: [Seats]string{pinfuOn36m}, ura: "1z"}
	table.draws = "3333z4444z5555z6666z7z3m"
	table.deal(t).idleUntil(0).may("!0 riichi")
	table.deal(t).idleUntil(1).do("0 riichi", "0 tsumo").
		ends("0 wins riichi ippatsu haitei menzen-tsumo pinfu [9000 -2000 -2000 -4000]; over [33000 23000 23000 21000]")
}

func TestSilentSeatsDiscardTilesThatCanBeCalledAndWonOn(t *testing.T) {
	hands := [Seats]string{"45m12678p99s55z34z", "45m456789p34588s", "33z"}
	s := setup{rules: Rules{Length: SoloSilent}, hands: hands, draws: "3p 5z 7z 3m"}.deal(t)
	s.do("0 discard 3z", "0 pon", "0 discard 4z", "0 ron").ends("0 wins haku [1500 0 -1500 0]; over [26500 25000 23500 25000]")
}

func TestSilentSeatsAbortNothing(t *testing.T) {
	s := setup{rules: Rules{Length: SoloSilent}, hands: [Seats]string{noYakuOn3m}, draws: "3333z"}.deal(t).runOut()
	s.ends("exhaustive [0 0 0 0]; over [25000 25000 25000 25000]")
	if unseen := s.View(0).Unseen().Len(); unseen != 136-handSize-liveTiles-1 {
		t.Errorf("%d tiles are unseen", unseen)
	}
}
