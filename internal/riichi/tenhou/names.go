// Package tenhou reads Tenhou's two record formats, mjlog XML and tenhou.net/6
// JSON, and writes the second.
package tenhou

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

type yakuName struct {
	yaku score.Yaku
	text string
}

// renhou has a number, though Tenhou never awards it.
const renhou = 36

// yakuNames is by mjlog's numbers. Each kind of wind has four, from east to north.
var yakuNames = [...]yakuName{
	{score.MenzenTsumo, "門前清自摸和"}, {score.Riichi, "立直"}, {score.Ippatsu, "一発"}, {score.Chankan, "槍槓"},
	{score.Rinshan, "嶺上開花"}, {score.Haitei, "海底摸月"}, {score.Houtei, "河底撈魚"}, {score.Pinfu, "平和"},
	{score.Tanyao, "断幺九"}, {score.Iipeikou, "一盃口"},
	{score.SeatWind, "自風 東"}, {score.SeatWind, "自風 南"}, {score.SeatWind, "自風 西"}, {score.SeatWind, "自風 北"},
	{score.RoundWind, "場風 東"}, {score.RoundWind, "場風 南"}, {score.RoundWind, "場風 西"}, {score.RoundWind, "場風 北"},
	{score.Haku, "役牌 白"}, {score.Hatsu, "役牌 發"}, {score.Chun, "役牌 中"},
	{score.DoubleRiichi, "両立直"}, {score.Chiitoitsu, "七対子"}, {score.Chanta, "混全帯幺九"}, {score.Ittsu, "一気通貫"},
	{score.Sanshoku, "三色同順"}, {score.SanshokuDoukou, "三色同刻"}, {score.Sankantsu, "三槓子"}, {score.Toitoi, "対々和"},
	{score.Sanankou, "三暗刻"}, {score.Shousangen, "小三元"}, {score.Honroutou, "混老頭"}, {score.Ryanpeikou, "二盃口"},
	{score.Junchan, "純全帯幺九"}, {score.Honitsu, "混一色"}, {score.Chinitsu, "清一色"},
	renhou + 1: {score.Tenhou, "天和"}, {score.Chiihou, "地和"}, {score.Daisangen, "大三元"}, {score.Suuankou, "四暗刻"},
	{score.SuuankouTanki, "四暗刻単騎"}, {score.Tsuuiisou, "字一色"}, {score.Ryuuiisou, "緑一色"}, {score.Chinroutou, "清老頭"},
	{score.Chuuren, "九蓮宝燈"}, {score.JunseiChuuren, "純正九蓮宝燈"}, {score.Kokushi, "国士無双"}, {score.Kokushi13, "国士無双１３面"},
	{score.Daisuushii, "大四喜"}, {score.Shousuushii, "小四喜"}, {score.Suukantsu, "四槓子"},
	{score.Dora, "ドラ"}, {score.UraDora, "裏ドラ"}, {score.AkaDora, "赤ドラ"},
}

func claimedYaku(number, han int) transcript.Yaku {
	if number < 0 || number >= len(yakuNames) || number == renhou {
		return transcript.Yaku{Han: han}
	}
	return transcript.Yaku{Means: 1 << yakuNames[number].yaku, Han: han}
}

func yakuNumber(yaku score.Yaku, hand *score.Hand) int {
	number := slices.IndexFunc(yakuNames[:], func(name yakuName) bool { return name.yaku == yaku && name.text != "" })
	switch yaku {
	case score.SeatWind:
		number += int(hand.Seat - tile.East)
	case score.RoundWind:
		number += int(hand.Round - tile.East)
	}
	return number
}

// How each format names a draw, by riichi.DrawReason.
var (
	drawTypes = [...]string{"", "nm", "yao9", "kaze4", "reach4", "kan4", "ron3"}
	drawTexts = [...]string{"流局", "流し満貫", "九種九牌", "四風連打", "四家立直", "四槓散了", "三家和了"}
)

// The other results of tenhou.net/6.
const (
	wonText       = "和了"
	allTenpaiText = "全員聴牌"
	allNotenText  = "全員不聴"
	unknownText   = "不明"
)

// Codes of tenhou.net/6 that stand among the discards.
const (
	drawnCode   = 60 // the tile just drawn
	skippedCode = 0  // the turn of an open kan
)

// tileCode is a tile in tenhou.net/6: the suit and then the number, or 51 to 53 for the red fives.
func tileCode(t tile.Tile) int {
	if t.IsRed() {
		return 51 + int(t-tile.RedMan)
	}
	return int(t)/9*10 + int(t)%9 + 11
}

func tileOfCode(code int) (tile.Tile, bool) {
	if code >= 51 && code <= 53 {
		return tile.RedMan + tile.Tile(code-51), true
	}
	return tile.Tile((code/10-1)*9 + code%10 - 1), code > 10 && code < 48 && code%10 != 0
}

// seatAfter is the seat so many turns on.
func seatAfter(seat, turns int) int { return (seat + turns) % riichi.Seats }
