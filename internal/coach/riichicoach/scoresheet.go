package riichicoach

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// ScoreSheet is a complete hand and its value, itemised for a calculator or a result screen.
type ScoreSheet struct {
	Han     int        `json:"han"`     // 0 for a yakuman, and with no yaku
	Fu      int        `json:"fu"`      // likewise
	Points  int        `json:"points"`  // all that the winner collects, with honba and sticks
	Yaku    []YakuLine `json:"yaku"`    // with dora; empty if there is no yaku
	Yakuman int        `json:"yakuman"` // how many true yakuman
	Limit   string     `json:"limit"`   // empty, or an id that "score.limit.<id>" names
	Value   int        `json:"value"`   // the points without honba and sticks

	Summary message.Message  `json:"summary"` // "3 han 40 fu", "Haneman, 6 han", "Double yakuman" or "No yaku"
	Reason  *message.Message `json:"reason"`  // why the hand cannot win; nil if it has a yaku

	Form   Form         `json:"form"`
	Groups []ScoreGroup `json:"groups"` // the concealed ones in order, then the melds
	Wait   string       `json:"wait"`   // "score.wait.<id>" names it
	Win    string       `json:"win"`
	By     string       `json:"by"`    // ron or tsumo
	Seat   string       `json:"seat"`  // a wind as a tile; "1z" is the dealer
	Round  string       `json:"round"` // likewise
	Dora   []string     `json:"dora"`  // indicators
	Ura    []string     `json:"ura"`   // indicators

	FuLines  []FuLine      `json:"fu_lines"` // they add up to Fu
	Payments []PaymentLine `json:"payments"` // they add up to Points
	Honba    int           `json:"honba"`
	Sticks   int           `json:"sticks"`
}

// YakuLine is a yaku or a kind of dora. "yaku.name.<id>" names it and "yaku.about.<id>" describes it.
type YakuLine struct {
	ID      string `json:"id"`
	Han     int    `json:"han"`     // 0 for a yakuman
	Yakuman int    `json:"yakuman"` // 0, 1 or 2
}

// ScoreGroup is a set, a pair or a lone orphan of the chosen reading.
type ScoreGroup struct {
	Kind  string   `json:"kind"` // run, triplet, quad, pair or orphan
	Call  string   `json:"call"` // chi, pon, kan or ankan; empty unless it is a meld
	Tiles []string `json:"tiles"`
	Win   int      `json:"win"` // index in Tiles of the winning tile, or -1
}

// FuLine is one source of fu.
type FuLine struct {
	Label message.Message `json:"label"`
	Tiles []string        `json:"tiles"` // the set, the pair, or the tiles that waited
	Fu    int             `json:"fu"`
}

// PaymentLine is what each of Count payers of one kind gives the winner, honba included.
type PaymentLine struct {
	From   string          `json:"from"` // discarder, dealer, non_dealer or sticks
	Label  message.Message `json:"label"`
	Count  int             `json:"count"`
	Points int             `json:"points"`
}

// NewScoreSheet scores a hand, and refuses what score.Of refuses.
func NewScoreSheet(h *score.Hand, rules score.Rules, honba, sticks int) (ScoreSheet, error) {
	r, err := score.Explain(h, rules)
	if err != nil {
		return ScoreSheet{}, err
	}
	payment := score.Pay(r.Base, h.Seat == tile.East, h.Tsumo, honba, sticks)
	sheet := ScoreSheet{
		Han: r.Han, Fu: r.Fu, Points: payment.Total, Yaku: []YakuLine{}, Yakuman: r.Yakuman, Limit: r.Limit.String(), Value: r.Points,
		Summary: scoreSummary(r.Result), Form: Form(r.Form.String()), Groups: scoreGroups(h, r.Groups), Wait: r.Wait.String(),
		Win: h.Win.String(), By: "ron", Seat: h.Seat.String(), Round: h.Round.String(), Dora: Names(h.Dora), Ura: Names(h.Ura),
		FuLines: []FuLine{}, Payments: paymentLines(payment, sticks), Honba: honba, Sticks: sticks,
	}
	if h.Tsumo {
		sheet.By = "tsumo"
	}
	for y, han := range r.All() {
		sheet.Yaku = append(sheet.Yaku, YakuLine{ID: y.String(), Han: han, Yakuman: y.Yakuman(rules)})
	}
	for _, item := range r.FuItems {
		line := FuLine{Label: fuLabel(h, &r, item), Tiles: []string{}, Fu: item.Fu}
		if item.Group >= 0 {
			group := sheet.Groups[item.Group]
			if line.Tiles = slices.Clone(group.Tiles); item.Source == score.FuWait {
				line.Tiles = slices.Delete(line.Tiles, group.Win, group.Win+1)
			}
		}
		sheet.FuLines = append(sheet.FuLines, line)
	}
	if r.Yaku == 0 {
		sheet.Reason = new(noYakuReason(h, rules))
	}
	return sheet, nil
}

func scoreSummary(r score.Result) message.Message {
	switch {
	case r.Yaku == 0:
		return message.New("score.summary.no_yaku")
	case r.Yakuman == 1:
		return message.New("score.limit.yakuman")
	case r.Yakuman == 2:
		return message.New("score.summary.double_yakuman")
	case r.Yakuman > 2:
		return message.New("score.summary.many_yakuman", "times", r.Yakuman)
	case r.Limit == score.NoLimit:
		return message.New("score.summary.counted", "han", r.Han, "fu", r.Fu)
	}
	limit := message.New("score.limit." + r.Limit.String())
	if r.Han < 5 {
		return message.New("score.summary.limit_by_fu", "limit", limit, "han", r.Han, "fu", r.Fu)
	}
	return message.New("score.summary.limit", "limit", limit, "han", r.Han)
}

// noYakuReason names what would have let the hand win.
func noYakuReason(h *score.Hand, rules score.Rules) message.Message {
	rules.NoOpenTanyao = false
	switch {
	case score.HasYaku(h, rules):
		return message.New("score.no_yaku.open_tanyao")
	case slices.ContainsFunc(h.Melds, func(m tile.Meld) bool { return m.Call() != tile.Ankan }):
		return message.New("score.no_yaku.open")
	}
	return message.New("score.no_yaku.closed")
}

// scoreGroups gives the groups their tiles. A red five other than the winning tile takes the first place that fits.
func scoreGroups(h *score.Hand, groups []score.Group) []ScoreGroup {
	reds, melds := h.Reds, h.Melds
	if suit := h.Win.Kind().Suit(); h.Win.IsRed() && reds[suit] > 0 {
		reds[suit]--
	}
	shown := make([]ScoreGroup, len(groups))
	for i, g := range groups {
		shown[i] = ScoreGroup{Kind: g.Shape.String(), Win: -1}
		if g.Melded {
			shown[i].Call, shown[i].Tiles = melds[0].Call().String(), Names(melds[0].Tiles())
			melds = melds[1:]
			continue
		}
		kinds := g.Kinds()
		for place, k := range kinds {
			t := k.Tile()
			if g.Winning && k == h.Win.Kind() && !slices.Contains(kinds[place+1:], k) {
				t, shown[i].Win = h.Win, place
			} else if k < tile.East && k.Number() == 5 && reds[k.Suit()] > 0 {
				t = tile.RedMan + tile.Tile(k.Suit())
				reds[k.Suit()]--
			}
			shown[i].Tiles = append(shown[i].Tiles, t.String())
		}
	}
	return shown
}

func fuLabel(h *score.Hand, r *score.Reading, item score.FuItem) message.Message {
	switch item.Source {
	case score.FuSevenPairs:
		return message.New("score.fu.seven_pairs")
	case score.FuClosedRon:
		return message.New("score.fu.closed_ron")
	case score.FuTsumo:
		if item.Fu == 0 {
			return message.New("score.fu.pinfu_tsumo")
		}
		return message.New("score.fu.tsumo")
	case score.FuSet:
		return setLabel(r.Groups[item.Group])
	case score.FuPair:
		return pairLabel(h, r.Groups[item.Group].First)
	case score.FuWait:
		return message.New("score.wait." + r.Wait.String())
	case score.FuOpenPinfu:
		return message.New("score.fu.open_pinfu")
	case score.FuRoundingUp:
		return message.New("score.fu.rounding")
	}
	return message.New("score.fu.winning")
}

func setLabel(g score.Group) message.Message {
	state, tiles := "concealed", "simple"
	if g.Open && g.Melded {
		state = "open"
	} else if g.Open {
		state = "ron"
	}
	if tile.Orphans.Has(g.First) {
		tiles = "orphan"
	}
	return message.New("score.set." + state + "_" + g.Shape.String() + "_" + tiles)
}

func pairLabel(h *score.Hand, k tile.Kind) message.Message {
	switch {
	case k >= tile.White:
		return message.New("score.pair.dragon")
	case k == h.Seat && h.Seat == h.Round:
		return message.New("score.pair.double_wind")
	case k == h.Seat:
		return message.New("score.pair.seat_wind")
	case k == h.Round:
		return message.New("score.pair.round_wind")
	}
	return message.New("score.pair.plain")
}

func paymentLines(p score.Payment, sticks int) []PaymentLine {
	lines := []PaymentLine{}
	add := func(from string, count, points int) {
		if points > 0 {
			lines = append(lines, PaymentLine{From: from, Label: message.New("score.from." + from), Count: count, Points: points})
		}
	}
	add("discarder", 1, p.Discarder)
	add("dealer", 1, p.Dealer)
	if p.Dealer > 0 {
		add("non_dealer", 2, p.NonDealer)
	} else {
		add("non_dealer", 3, p.NonDealer)
	}
	add("sticks", sticks, p.Sticks/max(sticks, 1))
	return lines
}
