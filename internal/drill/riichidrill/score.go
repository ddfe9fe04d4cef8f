package riichidrill

import (
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

const mostHonba = 9

// win is a hand to score, under the default rules.
type win struct {
	Concealed history.Tiles `json:"concealed"` // the winning tile last
	Melds     string        `json:"melds,omitempty"`
	Tsumo     bool          `json:"tsumo,omitzero"`
	Winds     history.Tiles `json:"winds"` // the seat's and the round's
	Dora      history.Tiles `json:"dora"`
	Ura       history.Tiles `json:"ura,omitempty"`
	Flags     string        `json:"flags,omitempty"`
	Honba     int           `json:"honba,omitzero"`
}

// scoring asks for a win's han, fu and points.
type scoring struct {
	*win
	hand  score.Hand
	sheet riichicoach.ScoreSheet
}

// solveScore refuses a hand with no han to count: one with no yaku, or a true yakuman.
func solveScore(w *win) (*scoring, error) {
	melds, meldsErr := tile.ParseMelds(w.Melds)
	flags, flagsErr := score.ParseFlags(w.Flags)
	size := len(w.Concealed)
	if meldsErr != nil || flagsErr != nil || size+3*len(melds) != 14 || len(w.Winds) != 2 || w.Honba < 0 || w.Honba > mostHonba {
		return nil, badPosition("win")
	}
	s := &scoring{win: w, hand: score.Hand{
		Melds: melds, Win: w.Concealed[size-1], Tsumo: w.Tsumo, Seat: w.Winds[0].Kind(), Round: w.Winds[1].Kind(), Dora: w.Dora, Ura: w.Ura, Flags: flags,
	}}
	s.hand.Add(w.Concealed...)
	var err error
	if s.sheet, err = riichicoach.NewScoreSheet(&s.hand, score.Rules{}, w.Honba, 0); err != nil || s.sheet.Han == 0 {
		return nil, badPosition("win")
	}
	return s, nil
}

func (s *scoring) spot() string {
	switch fu := s.sheet.Fu; {
	case s.sheet.Limit != "":
		return topicScoring + "/limit"
	case fu >= 50:
		return topicScoring + "/high_fu"
	default:
		return topicScoring + "/" + strconv.Itoa(fu) + "_fu"
	}
}

func (s *scoring) ask() drill.Question {
	scene := handScene(s.Concealed)
	scene.Win = &Circumstances{
		Melds: []CalledSet{}, By: s.sheet.By, Seat: s.sheet.Seat, Round: s.sheet.Round, Flags: strings.Fields(s.hand.Flags.String()),
		Dora: s.sheet.Dora, Ura: s.sheet.Ura, Honba: s.Honba,
	}
	for _, meld := range s.hand.Melds {
		scene.Win.Melds = append(scene.Win.Melds, CalledSet{meld.Call().String(), riichicoach.Names(meld.Tiles())})
	}
	return drill.Question{Topic: topicScoring, Spot: s.spot(), Prompt: message.New("riichi-drill.ask.score"), Input: drill.Score, Scene: scene}
}

// pay is what so many han and fu would collect for this win, and their base points.
func (s *scoring) pay(han, fu int) (score.Payment, int) {
	base, _ := score.Base(han, fu, score.Rules{})
	return score.Pay(base, s.hand.Seat == tile.East, s.Tsumo, s.Honba, 0), base
}

func (s *scoring) mark(answer string) (drill.Verdict, error) {
	han, fu, limit := s.sheet.Han, s.sheet.Fu, s.sheet.Limit != ""
	payment, base := s.pay(han, fu)
	right := declared{han, fu, sharesOf(payment), payment.Dealer == 0 && s.Tsumo}
	if han >= 5 {
		right.fu = 0
	}
	v := drill.Verdict{Right: []string{right.String()}, Details: Details{Sheet: &s.sheet}}
	given := right
	if answer != "" {
		var err error
		if given, err = readScore(answer); err != nil {
			return drill.Verdict{}, err
		}
		if v.Given, v.Correct = given.String(), given.han == han && given.pays(payment); v.Correct && !limit {
			if v.Correct = given.fu == fu; given.fu == 0 {
				return drill.Verdict{}, message.Refuse("refusals/riichi-drill.no_fu")
			}
		}
		if v.Correct {
			v.Given = v.Right[0]
		}
	}
	if given.han != han {
		v.Reasons = append(v.Reasons, message.New("riichi-drill.score.han", "given", given.han, "han", han, "yaku", s.yaku()))
	}
	if given.fu != fu && given.fu != 0 && !limit {
		v.Reasons = append(v.Reasons, message.New("riichi-drill.score.fu", "given", given.fu, "fu", fu, "lines", s.fuLines()))
	}
	if own, _ := s.pay(given.han, given.fu); len(v.Reasons) > 0 && !given.pays(payment) && given.pays(own) {
		v.Reasons = append(v.Reasons, message.New("riichi-drill.score.follows"))
	} else if !given.pays(payment) {
		v.Reasons = append(v.Reasons, message.New("riichi-drill.score.points", "given", given.points(), "points", right.points()))
	}
	v.Reasons = append(v.Reasons, s.working(payment, base)...)
	return v, nil
}

func (s *scoring) yaku() (items []message.Message) {
	for _, y := range s.sheet.Yaku {
		items = append(items, message.New("riichi-drill.score.item", "name", message.New("yaku.name."+y.ID), "count", y.Han))
	}
	return items
}

func (s *scoring) fuLines() (items []message.Message) {
	for _, line := range s.sheet.FuLines {
		if line.Fu > 0 {
			items = append(items, message.New("riichi-drill.score.item", "name", line.Label, "count", line.Fu))
		}
	}
	return items
}

// working goes from han and fu to base points, and from those to the payments.
func (s *scoring) working(p score.Payment, base int) []message.Message {
	first := message.New("riichi-drill.score.base", "han", s.sheet.Han, "fu", s.sheet.Fu, "times", 4<<min(s.sheet.Han, 4), "base", base)
	if s.sheet.Limit != "" {
		first = message.New("riichi-drill.score.limit", "summary", s.sheet.Summary, "base", base)
	}
	dealer := s.hand.Seat == tile.East
	bare := score.Pay(base, dealer, s.Tsumo, 0, 0)
	var second message.Message
	switch {
	case !s.Tsumo && dealer:
		second = message.New("riichi-drill.score.dealer_ron", "points", bare.Total)
	case !s.Tsumo:
		second = message.New("riichi-drill.score.ron", "points", bare.Total)
	case dealer:
		second = message.New("riichi-drill.score.dealer_tsumo", "each", bare.NonDealer, "points", bare.Total)
	default:
		second = message.New("riichi-drill.score.tsumo", "each", bare.NonDealer, "dealer", bare.Dealer, "points", bare.Total)
	}
	reasons := []message.Message{message.New("riichi.reason.both", "first", first, "second", second)}
	if s.Honba > 0 {
		reasons = append(reasons, message.New("riichi-drill.score.honba", "honba", s.Honba, "extra", p.Honba, "points", p.Total))
	}
	return reasons
}
