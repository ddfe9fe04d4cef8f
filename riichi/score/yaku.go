package score

import (
	"iter"
	"math/bits"
	"strings"
)

// Yaku is a pattern that scores, or one of the three kinds of dora.
type Yaku uint8

// The yaku: those that flags give, the others by value, the yakuman, and dora.
const (
	Riichi Yaku = iota
	DoubleRiichi
	Ippatsu
	Rinshan
	Chankan
	Haitei
	Houtei
	Tenhou
	Chiihou

	MenzenTsumo
	Pinfu
	Tanyao
	Iipeikou
	SeatWind
	RoundWind
	Haku
	Hatsu
	Chun

	Chiitoitsu
	Chanta
	Ittsu
	Sanshoku
	SanshokuDoukou
	Sankantsu
	Toitoi
	Sanankou
	Shousangen
	Honroutou

	Ryanpeikou
	Junchan
	Honitsu
	Chinitsu

	Kokushi
	Kokushi13
	Suuankou
	SuuankouTanki
	Daisangen
	Shousuushii
	Daisuushii
	Tsuuiisou
	Ryuuiisou
	Chinroutou
	Chuuren
	JunseiChuuren
	Suukantsu

	Dora
	AkaDora
	UraDora
)

var yakuIDs = [...]string{
	"riichi", "double-riichi", "ippatsu", "rinshan", "chankan", "haitei", "houtei", "tenhou", "chiihou",
	"menzen-tsumo", "pinfu", "tanyao", "iipeikou", "seat-wind", "round-wind", "haku", "hatsu", "chun",
	"chiitoitsu", "chanta", "ittsu", "sanshoku", "sanshoku-doukou", "sankantsu", "toitoi", "sanankou", "shousangen", "honroutou",
	"ryanpeikou", "junchan", "honitsu", "chinitsu",
	"kokushi", "kokushi-13", "suuankou", "suuankou-tanki", "daisangen", "shousuushii", "daisuushii",
	"tsuuiisou", "ryuuiisou", "chinroutou", "chuuren", "junsei-chuuren", "suukantsu",
	"dora", "aka-dora", "ura-dora",
}

// String is the yaku's id, such as "menzen-tsumo".
func (y Yaku) String() string { return yakuIDs[y] }

// Han is the yaku's value in a closed or an open hand. It is 0 for a yakuman, and
// for an open hand if the yaku needs a closed one. A dora is worth 1 for each tile.
func (y Yaku) Han(open bool) int {
	if y >= Dora {
		return 1
	}
	set := YakuSet(1) << y &^ yakuman
	if open {
		set &^= closedOnly
	}
	return set.han(open)
}

// Yakuman is how many yakuman the yaku counts as: 0, 1 or 2.
func (y Yaku) Yakuman(rules Rules) int { return (YakuSet(1) << y).yakuman(rules) }

// YakuSet is a set of yaku: bit y stands for Yaku y.
type YakuSet uint64

// allYaku is every yaku, yakuman and kind of dora.
const allYaku YakuSet = 1<<(UraDora+1) - 1

const (
	twoOrMore   YakuSet = 1<<DoubleRiichi | (1<<Kokushi - 1<<Chiitoitsu)
	threeOrMore YakuSet = 1<<Kokushi - 1<<Ryanpeikou
	lessIfOpen  YakuSet = 1<<Chanta | 1<<Ittsu | 1<<Sanshoku | 1<<Junchan | 1<<Honitsu | 1<<Chinitsu
	closedOnly  YakuSet = 1<<Riichi | 1<<DoubleRiichi | 1<<Ippatsu | 1<<MenzenTsumo | 1<<Pinfu | 1<<Iipeikou | 1<<Chiitoitsu | 1<<Ryanpeikou
	yakuman     YakuSet = 1<<Tenhou | 1<<Chiihou | (1<<Dora - 1<<Kokushi)
	doubled     YakuSet = 1<<Kokushi13 | 1<<SuuankouTanki | 1<<Daisuushii | 1<<JunseiChuuren
)

// Has reports whether y is in the set.
func (s YakuSet) Has(y Yaku) bool { return s>>y&1 != 0 }

// All yields the yaku in the order of their constants.
func (s YakuSet) All() iter.Seq[Yaku] {
	return func(yield func(Yaku) bool) {
		for rest := uint64(s & allYaku); rest != 0; rest &= rest - 1 {
			if !yield(Yaku(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// String is the ids with spaces between.
func (s YakuSet) String() string {
	var ids []string
	for y := range s.All() {
		ids = append(ids, y.String())
	}
	return strings.Join(ids, " ")
}

func (s YakuSet) len() int { return bits.OnesCount64(uint64(s)) }

// han adds up a set that has no yakuman or dora.
func (s YakuSet) han(open bool) int {
	han := s.len() + (s & twoOrMore).len() + (s & threeOrMore).len() + 3*int(s>>Chinitsu&1)
	if open {
		han -= (s & lessIfOpen).len()
	}
	return han
}

func (s YakuSet) yakuman(rules Rules) int {
	if rules.DoubleYakuman {
		return (s & yakuman).len() + (s & doubled).len()
	}
	return (s & yakuman).len()
}

// when is the set of y alone if the condition holds, and else empty.
func when(holds bool, y Yaku) YakuSet {
	var bit YakuSet
	if holds {
		bit = 1
	}
	return bit << y
}
