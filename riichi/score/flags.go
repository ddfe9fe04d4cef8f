package score

import (
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Flags are the circumstances of a win that its tiles do not show. Each gives the yaku of its name.
type Flags uint16

// The flags. With FlagDoubleRiichi, FlagRiichi makes no difference.
const (
	FlagRiichi       Flags = 1 << Riichi
	FlagDoubleRiichi Flags = 1 << DoubleRiichi
	FlagIppatsu      Flags = 1 << Ippatsu
	FlagRinshan      Flags = 1 << Rinshan
	FlagChankan      Flags = 1 << Chankan
	FlagHaitei       Flags = 1 << Haitei
	FlagHoutei       Flags = 1 << Houtei
	FlagTenhou       Flags = 1 << Tenhou
	FlagChiihou      Flags = 1 << Chiihou

	allFlags    = FlagChiihou<<1 - 1
	riichiFlags = FlagRiichi | FlagDoubleRiichi
)

// String is the flags' ids with spaces between, such as "riichi ippatsu".
func (f Flags) String() string { return YakuSet(f & allFlags).String() }

// ParseFlags reads ids such as "riichi, ippatsu" or "Double Riichi+haitei", in any
// case and with any separators. It also takes the names that players use in
// Japanese, Chinese, Korean and Russian.
func ParseFlags(text string) (Flags, error) {
	words := strings.FieldsFunc(strings.ToLower(typed.Narrow(text)), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.IsSymbol(r)
	})
	var flags Flags
	for len(words) > 0 {
		flag, used := flagNamed(words[0]), 1
		if len(words) > 1 {
			if both := flagNamed(words[0] + words[1]); both != 0 {
				flag, used = both, 2
			}
		}
		if flag == 0 {
			hint := typed.Hint(words[0], strings.Fields(allFlags.String()))
			return 0, message.Refuse("refusals/score.unknown_flag", "name", words[0], "hint", hint)
		}
		flags, words = flags|flag, words[used:]
	}
	return flags, nil
}

func flagNamed(name string) Flags {
	switch name {
	case "riichi", "reach", "立直", "リーチ", "리치", "риичи":
		return FlagRiichi
	case "doubleriichi", "dabururiichi", "wriichi", "ダブル立直", "ダブルリーチ", "ダブリー", "両立直", "两立直", "双立直", "더블리치", "даблриичи":
		return FlagDoubleRiichi
	case "ippatsu", "一発", "一发", "일발", "иппацу":
		return FlagIppatsu
	case "rinshan", "rinshankaihou", "嶺上", "嶺上開花", "岭上开花", "영상개화", "риншан", "риншанкайхо":
		return FlagRinshan
	case "chankan", "槍槓", "搶槓", "抢杠", "창깡", "чанкан":
		return FlagChankan
	case "haitei", "haiteiraoyue", "海底", "海底摸月", "海底撈月", "海底捞月", "해저로월", "хайтей":
		return FlagHaitei
	case "houtei", "houteiraoyui", "河底", "河底撈魚", "河底捞鱼", "하저로어", "хотей":
		return FlagHoutei
	case "tenhou", "天和", "천화", "тенхо":
		return FlagTenhou
	case "chiihou", "chihou", "地和", "지화", "чихо":
		return FlagChiihou
	}
	return 0
}
