package app

import (
	"maps"

	"github.com/parlor/parlor/riichi/score"
)

// A yakuExample is a hand, its winning tile, and whatever differs from South's ron in the East round.
type yakuExample struct {
	hand, win string
	rest      Query
}

func (e yakuExample) query() Query {
	query := Query{"hand": e.hand + e.win, "win": e.win, "by": "ron"}
	maps.Copy(query, e.rest)
	return query
}

// yakuExamples show each yaku with as few others as it allows.
func yakuExamples() map[score.Yaku]yakuExample {
	return map[score.Yaku]yakuExample{
		score.Riichi:       {"123m567p34579s33z", "8s", Query{"flags": "riichi"}},
		score.DoubleRiichi: {"345m11678p22246s", "5s", Query{"flags": "double-riichi"}},
		score.Ippatsu:      {"234789m55p13666s", "2s", Query{"flags": "riichi ippatsu"}},
		score.Rinshan:      {"123m67p44789s", "5p", Query{"melds": "kan:9999m", "by": "tsumo", "flags": "rinshan"}},
		score.Chankan:      {"456m46p789s44z", "5p", Query{"melds": "chi:123s", "flags": "chankan"}},
		score.Haitei:       {"234m78p56799s", "9p", Query{"melds": "pon:111m", "by": "tsumo", "flags": "haitei"}},
		score.Houtei:       {"678m22345p23s", "1s", Query{"melds": "pon:999s", "flags": "houtei"}},
		score.Tenhou:       {"123678m444p23s33z", "4s", Query{"by": "tsumo", "seat": "E", "flags": "tenhou"}},
		score.Chiihou:      {"345m12388p67s444z", "8s", Query{"by": "tsumo", "flags": "chiihou"}},

		score.MenzenTsumo: {"123m456999p2246s", "5s", Query{"by": "tsumo"}},
		score.Pinfu:       {"123567m345p6799s", "8s", nil},
		score.Tanyao:      {"234m555678p3488s", "5s", nil},
		score.Iipeikou:    {"334455m789p13s33z", "2s", nil},
		score.SeatWind:    {"123m67p55789s222z", "8p", nil},
		score.RoundWind:   {"456m23499p78s111z", "6s", nil},
		score.Haku:        {"789m34p22456s", "2p", Query{"melds": "pon:555z"}},
		score.Hatsu:       {"11345m678p23s", "4s", Query{"melds": "pon:666z"}},
		score.Chun:        {"234m56p12388s", "7p", Query{"melds": "pon:777z"}},

		score.Chiitoitsu:     {"1188m3366p44s337z", "7z", nil},
		score.Chanta:         {"123m789p12999s33z", "3s", nil},
		score.Ittsu:          {"345m12345679p44s", "8p", nil},
		score.Sanshoku:       {"345m345789p1135s", "4s", nil},
		score.SanshokuDoukou: {"333m78999p33s", "3s", Query{"melds": "pon:333p"}},
		score.Sankantsu:      {"34m88p", "5m", Query{"melds": "kan:2222p ankan:7777s kan:9999m"}},
		score.Toitoi:         {"222m99p44s", "4s", Query{"melds": "pon:666p pon:333z"}},
		score.Sanankou:       {"222m666p34999s44z", "5s", nil},
		score.Shousangen:     {"234m67p55577z", "8p", Query{"melds": "pon:666z"}},
		score.Honroutou:      {"111m99s33z", "9s", Query{"melds": "pon:999p pon:444z"}},

		score.Ryanpeikou: {"223344m667788p3z", "3z", nil},
		score.Junchan:    {"123789m111p7899s", "9s", nil},
		score.Honitsu:    {"12334578s33344z", "9s", nil},
		score.Chinitsu:   {"1233456667799p", "9p", nil},

		score.Kokushi:       {"19m19p19s1234677z", "5z", nil},
		score.Kokushi13:     {"19m19p19s1234567z", "1m", nil},
		score.Suuankou:      {"222m555p3388s444z", "8s", Query{"by": "tsumo"}},
		score.SuuankouTanki: {"444m111777p666s3z", "3z", nil},
		score.Daisangen:     {"34m99p555z", "5m", Query{"melds": "pon:666z pon:777z"}},
		score.Shousuushii:   {"45p11122244z", "6p", Query{"melds": "pon:333z"}},
		score.Daisuushii:    {"55m11122z", "2z", Query{"melds": "pon:333z pon:444z"}},
		score.Tsuuiisou:     {"1113355z", "5z", Query{"melds": "pon:222z pon:777z"}},
		score.Ryuuiisou:     {"2233446688s", "8s", Query{"melds": "pon:666z"}},
		score.Chinroutou:    {"111m99p11s", "9p", Query{"melds": "pon:999m pon:999s"}},
		score.Chuuren:       {"1112245678999m", "3m", nil},
		score.JunseiChuuren: {"1112345678999p", "5p", nil},
		score.Suukantsu:     {"5p", "5p", Query{"melds": "kan:2222m ankan:8888p kan:4444s kan:3333z"}},

		score.Dora:    {"234m555678p3488s", "5s", Query{"dora": "7s"}},
		score.AkaDora: {"340m222678p3488s", "5s", nil},
		score.UraDora: {"123m567p34579s33z", "8s", Query{"flags": "riichi", "dora": "9p", "ura": "2z"}},
	}
}
