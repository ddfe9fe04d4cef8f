// Package mjainames holds mjai's names for yaku and drawn hands, which package mjai writes and package record checks.
package mjainames

import (
	"slices"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
)

// Reasons are the reasons of ryukyoku, by riichi.DrawReason.
var Reasons = [...]string{"fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"}

// DrawReason reads the reason of ryukyoku, and reports whether it is known.
func DrawReason(name string) (riichi.DrawReason, bool) {
	at := slices.Index(Reasons[:], name)
	return riichi.DrawReason(max(at, 0)), at >= 0
}

// Yaku are the names by score.Yaku.
var Yaku = [...]string{
	score.Riichi: "reach", score.DoubleRiichi: "double_reach", score.Ippatsu: "ippatsu", score.Rinshan: "rinshankaiho",
	score.Chankan: "chankan", score.Haitei: "haiteiraoyue", score.Houtei: "hoteiraoyui", score.Tenhou: "tenho", score.Chiihou: "chiho",
	score.MenzenTsumo: "menzenchin_tsumoho", score.Pinfu: "pinfu", score.Tanyao: "tanyaochu", score.Iipeikou: "ipeko",
	score.SeatWind: "jikaze", score.RoundWind: "bakaze", score.Haku: "sangenpai", score.Hatsu: "sangenpai", score.Chun: "sangenpai",
	score.Chiitoitsu: "chitoitsu", score.Chanta: "honchantaiyao", score.Ittsu: "ikkitsukan", score.Sanshoku: "sanshokudojun",
	score.SanshokuDoukou: "sanshokudoko", score.Sankantsu: "sankantsu", score.Toitoi: "toitoiho", score.Sanankou: "sananko",
	score.Shousangen: "shosangen", score.Honroutou: "honroto", score.Ryanpeikou: "ryanpeko", score.Junchan: "junchantaiyao",
	score.Honitsu: "honiso", score.Chinitsu: "chiniso", score.Kokushi: "kokushimuso", score.Kokushi13: "kokushimuso",
	score.Suuankou: "suanko", score.SuuankouTanki: "suanko", score.Daisangen: "daisangen", score.Shousuushii: "shosushi",
	score.Daisuushii: "daisushi", score.Tsuuiisou: "tsuiso", score.Ryuuiisou: "ryuiso", score.Chinroutou: "chinroto",
	score.Chuuren: "churenpoton", score.JunseiChuuren: "churenpoton", score.Suukantsu: "sukantsu",
	score.Dora: "dora", score.AkaDora: "akadora", score.UraDora: "uradora",
}

// Means is the yaku that go by a name, such as all three dragons for "sangenpai". It is empty for an unknown name.
func Means(name string) (set score.YakuSet) {
	for yaku := range Yaku {
		if Yaku[yaku] == name {
			set |= 1 << yaku
		}
	}
	return set
}
