package mjai

import (
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

const hidden = "?"

var tileNames = [...]string{
	"1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
	"1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
	"1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
	"E", "S", "W", "N", "P", "F", "C", "5mr", "5pr", "5sr",
}

func namesOf(tiles []tile.Tile) []string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = tileNames[t]
	}
	return names
}

func (f *fields) tile(field, name string) tile.Tile {
	if at := slices.Index(tileNames[:], name); at >= 0 {
		return tile.Tile(at)
	}
	t, err := tile.ParseOne(name)
	if err != nil {
		f.refuse(field)
	}
	return t
}

// tiles reads a list, which is nil if any of it is hidden.
func (f *fields) tiles(field string, names []string) (tiles []tile.Tile) {
	if slices.Contains(names, hidden) {
		return nil
	}
	for _, name := range names {
		if tiles = append(tiles, f.tile(field, name)); f.err != nil {
			return nil
		}
	}
	return tiles
}

// reasonNames are the reasons of ryukyoku, by riichi.DrawReason.
var reasonNames = [...]string{"fanpai", "nagashimangan", "kyushukyuhai", "sufonrenta", "suchareach", "sukaikan", "sanchaho"}

// DrawReason reads the reason of ryukyoku, and reports whether it gives one that is known.
func (m *Message) DrawReason() (riichi.DrawReason, bool) {
	at := slices.Index(reasonNames[:], m.Reason)
	return riichi.DrawReason(max(at, 0)), at >= 0
}

// yakumanHan is what mjai counts for a yakuman.
const yakumanHan = 100

var yakuNames = [...]string{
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

// Yaku is one of a win's yaku, written ["reach", 1]. A yakuman has 100 han.
type Yaku struct {
	Name string
	Han  int
}

// Means is the yaku that go by this name, such as all three dragons for "sangenpai". It is empty for an unknown name.
func (y Yaku) Means() (set score.YakuSet) {
	for yaku, name := range yakuNames {
		if name == y.Name {
			set |= 1 << yaku
		}
	}
	return set
}

// MarshalJSON writes the pair.
func (y Yaku) MarshalJSON() ([]byte, error) { return json.Marshal([]any{y.Name, y.Han}) }

// UnmarshalJSON reads the pair. Programs differ here, so any other form is a yaku with no name.
func (y *Yaku) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &[]any{&y.Name, &y.Han}) != nil {
		*y = Yaku{}
	}
	return nil
}
