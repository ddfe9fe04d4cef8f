package score

import "github.com/parlor/parlor/riichi/tile"

// commonYaku finds the yaku that do not depend on how the tiles are grouped.
func (s *scorer) commonYaku() YakuSet {
	flags, kinds := s.hand.Flags&allFlags, s.all.one
	if flags&FlagDoubleRiichi != 0 {
		flags &^= FlagRiichi
	}
	yaku := YakuSet(flags) |
		when(s.hand.Tsumo && !s.open, MenzenTsumo) |
		when(kinds&^greens == 0, Ryuuiisou)
	if !s.open || !s.rules.NoOpenTanyao {
		yaku |= when(kinds&tile.Orphans == 0, Tanyao)
	}
	if kinds&^tile.Orphans == 0 {
		yaku |= 1<<Honroutou | when(kinds&honours == 0, Chinroutou) | when(kinds&^honours == 0, Tsuuiisou)
	}
	if numbers := kinds &^ honours; numbers&^suit == 0 || numbers&^(suit<<9) == 0 || numbers&^(suit<<18) == 0 {
		if numbers != kinds {
			return yaku | 1<<Honitsu
		}
		yaku |= 1<<Chinitsu | s.nineGates()
	}
	return yaku
}

// nineGates looks at a hand of one suit for 1112345678999 and one more tile.
func (s *scorer) nineGates() YakuSet {
	c := s.concealed
	if len(s.hand.Melds) > 0 || c.one.Len() != 9 || (c.three&tile.Orphans).Len() != 2 {
		return 0
	}
	if extra := c.four | c.two&^tile.Orphans; extra == s.win {
		return 1 << JunseiChuuren
	}
	return 1 << Chuuren
}

// setYaku finds the yaku of four sets and a pair that do not depend on the wait.
func (s *scorer) setYaku(sets *split) (yaku YakuSet) {
	runs, triplets := sets.runs.one|s.chis, sets.triplets|s.called|s.kans
	if runs == 0 {
		yaku = 1 << Toitoi
	} else {
		yaku = when(inEachSuit(runs), Sanshoku) | when(runs&(runs>>3)&(runs>>6)&lowRuns != 0, Ittsu)
		if runs&^(lowRuns|highRuns)|(triplets|sets.pair)&^tile.Orphans == 0 {
			yaku |= when(s.all.one&honours != 0, Chanta) | when(s.all.one&honours == 0, Junchan)
		}
		if twins := sets.runs.two.Len() + sets.runs.four.Len(); !s.open {
			yaku |= when(twins == 1, Iipeikou) | when(twins == 2, Ryanpeikou)
		}
	}
	yaku |= when(inEachSuit(triplets), SanshokuDoukou) | when(s.kans.Len() == 3, Sankantsu) | when(s.kans.Len() == 4, Suukantsu)
	if triplets&honours != 0 {
		yaku |= when(triplets&s.seat != 0, SeatWind) | when(triplets&s.round != 0, RoundWind) | YakuSet(triplets>>tile.White)<<Haku
		if withPair := triplets | sets.pair; withPair&dragons == dragons {
			yaku |= 1<<Shousangen | when(sets.pair&dragons == 0, Daisangen)
		} else if withPair&winds == winds {
			yaku |= when(sets.pair&winds != 0, Shousuushii) | when(sets.pair&winds == 0, Daisuushii)
		}
	}
	return yaku
}

// hiddenYaku finds the yaku of concealed triplets and kans.
func hiddenYaku(hidden tile.Set) YakuSet {
	return when(hidden.Len() == 3, Sanankou) | when(hidden.Len() == 4, Suuankou)
}
