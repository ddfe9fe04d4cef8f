package app

import (
	"context"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/riichi/score"
)

// YakuList is what there is to score, and what han are worth, under Tenhou's rules.
type YakuList struct {
	Yaku   []YakuEntry `json:"yaku"`
	Prices []HanPrice  `json:"prices"`
}

// YakuEntry is a yaku, a yakuman or a kind of dora, with a hand that scores it.
type YakuEntry struct {
	ID         string `json:"id"`
	Han        int    `json:"han"`      // in a closed hand; 0 for a yakuman
	OpenHan    int    `json:"open_han"` // 0 for a yakuman, or if closed only
	ClosedOnly bool   `json:"closed_only"`
	Yakuman    bool   `json:"yakuman"`
	MayDouble  bool   `json:"may_double"` // it counts twice under double_yakuman
	Bonus      bool   `json:"bonus"`      // it adds han but is no yaku

	Example Query                  `json:"example"` // the fields of riichi score
	Sheet   riichicoach.ScoreSheet `json:"sheet"`   // the example, scored
}

// HanPrice is what a ron with 30 fu collects, from so many han up to the next price.
type HanPrice struct {
	Han       int    `json:"han"`
	Limit     string `json:"limit"`
	NonDealer int    `json:"non_dealer"`
	Dealer    int    `json:"dealer"`
}

// ListYaku scores an example of every yaku.
func ListYaku(ctx context.Context) (YakuList, error) {
	closedYakuman := []score.Yaku{
		score.Tenhou, score.Chiihou, score.Kokushi, score.Kokushi13,
		score.Suuankou, score.SuuankouTanki, score.Chuuren, score.JunseiChuuren,
	}
	list := YakuList{Prices: hanPrices()}
	examples := yakuExamples()
	for y := range (^score.YakuSet(0)).All() {
		example := examples[y].query()
		answer, err := answerScore(ctx, example)
		if err != nil {
			return YakuList{}, err
		}
		list.Yaku = append(list.Yaku, YakuEntry{
			ID: y.String(), Han: y.Han(false), OpenHan: y.Han(true),
			ClosedOnly: y.Han(false) > 0 && y.Han(true) == 0 || y == score.UraDora || slices.Contains(closedYakuman, y),
			Yakuman:    y.Yakuman(score.Rules{}) > 0,
			MayDouble:  y.Yakuman(score.Rules{DoubleYakuman: true}) > 1,
			Bonus:      y >= score.Dora,
			Example:    example, Sheet: answer.(ScoreAnswer).ScoreSheet,
		})
	}
	return list, nil
}

func hanPrices() (prices []HanPrice) {
	const fu = 30
	var rules score.Rules
	for han, last := 1, score.NoLimit; last != score.CountedYakuman; han++ {
		_, limit := score.Base(han, fu, rules)
		if limit == score.NoLimit || limit != last {
			prices = append(prices, HanPrice{
				Han: han, Limit: limit.String(),
				NonDealer: score.Points(han, fu, false, false, rules), Dealer: score.Points(han, fu, true, false, rules),
			})
		}
		last = limit
	}
	return prices
}
