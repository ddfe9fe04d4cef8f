package tenhou

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// WriteJSON writes a game's events as one line of tenhou.net/6.
func WriteJSON(w io.Writer, rules riichi.Rules, names [riichi.Seats]string, events []riichi.Event) error {
	if rules.Length.IsSolo() {
		return message.Refuse("refusals/record.solo")
	}
	object := struct {
		Title [2]string            `json:"title"`
		Name  [riichi.Seats]string `json:"name"`
		Rule  header               `json:"rule"`
		Log   []*sheet             `json:"log"`
		Sc    []float64            `json:"sc,omitempty"`
	}{Name: names, Rule: headerOf(rules), Log: []*sheet{}}
	for _, e := range events {
		switch {
		case e.Kind == riichi.Dealt:
			object.Log = append(object.Log, &sheet{deal: e.Deal, dora: []tile.Tile{e.Deal.Indicator}})
		case e.Kind == riichi.GameEnded:
			for seat, points := range e.Final.Scores {
				object.Sc = append(object.Sc, float64(points), e.Final.Results[seat])
			}
		case e.Hidden || len(object.Log) == 0:
			return message.Refuse("refusals/record.hidden")
		default:
			object.Log[len(object.Log)-1].add(e)
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func headerOf(rules riichi.Rules) header {
	h := header{Disp: "般南", Aka: new(0)}
	if rules.Length == riichi.EastOnly {
		h.Disp = "般東"
	}
	if !rules.Scoring.NoOpenTanyao {
		h.Disp += "喰"
	}
	if !rules.Scoring.NoRedFives {
		h.Disp, *h.Aka = h.Disp+"赤", 1
	}
	if rules.Scoring != (score.Rules{NoOpenTanyao: rules.Scoring.NoOpenTanyao, NoRedFives: rules.Scoring.NoRedFives}) {
		h.Settings = rules.Settings()
	}
	return h
}

// sheet is one round of the log as it fills up.
type sheet struct {
	deal         *riichi.Deal
	dora, ura    []tile.Tile
	takes, gives [riichi.Seats][]any
	pons         [tile.Kinds]string
	declaring    bool
	result       []any
}

func (s *sheet) MarshalJSON() ([]byte, error) {
	parts := []any{[]int{int(s.deal.Round), s.deal.Honba, s.deal.Sticks}, s.deal.Scores, codesOf(s.dora), codesOf(s.ura)}
	for seat, hand := range s.deal.Hands {
		parts = append(parts, codesOf(redsLast(hand)), append([]any{}, s.takes[seat]...), append([]any{}, s.gives[seat]...))
	}
	if s.result == nil {
		return json.Marshal(append(parts, []string{unknownText}))
	}
	return json.Marshal(append(parts, s.result))
}

// redsLast sorts tiles as Tenhou does, with a red five after the plain ones.
func redsLast(tiles []tile.Tile) []tile.Tile {
	return slices.SortedFunc(slices.Values(tiles), func(a, b tile.Tile) int { return cmp.Or(cmp.Compare(a.Kind(), b.Kind()), cmp.Compare(a, b)) })
}

func codesOf(tiles []tile.Tile) []int {
	codes := make([]int, len(tiles))
	for i, t := range tiles {
		codes[i] = tileCode(t)
	}
	return codes
}

func (s *sheet) add(e riichi.Event) {
	take := func(item any) { s.takes[e.Seat] = append(s.takes[e.Seat], item) }
	give := func(item any) { s.gives[e.Seat] = append(s.gives[e.Seat], item) }
	code := tileCode(e.Tile)
	switch e.Kind {
	case riichi.Drew:
		take(code)
	case riichi.RiichiDeclared:
		s.declaring = true
	case riichi.Discarded:
		if e.Drawn {
			code = drawnCode
		}
		if s.declaring {
			give("r" + strconv.Itoa(code))
		} else {
			give(code)
		}
		s.declaring = false
	case riichi.Called:
		text := callText(e)
		if take(text); e.Meld.Call() == tile.Kan {
			give(skippedCode)
		} else if e.Meld.Call() == tile.Pon {
			s.pons[e.Tile.Kind()] = text
		}
	case riichi.KanAdded:
		give(strings.Replace(s.pons[e.Tile.Kind()], "p", "k"+strconv.Itoa(code), 1))
	case riichi.KanConcealed:
		codes := codesOf(redsLast(e.Meld.Tiles()))
		give(fmt.Sprintf("%d%d%da%d", codes[0], codes[1], codes[2], codes[3]))
	case riichi.DoraShown:
		s.dora = append(s.dora, e.Tile)
	case riichi.Won:
		if s.result == nil {
			s.result = []any{wonText}
		}
		if s.result = append(s.result, e.Win.Deltas, winDetails(e)); e.Win.Hand.Ura != nil {
			s.ura = e.Win.Hand.Ura
		}
	case riichi.HandDrawn:
		s.result = drawResult(e.Draw)
	}
}

func callText(e riichi.Event) string {
	action, _ := e.Action()
	var parts []string
	for _, code := range codesOf(redsLast(action.FromHand())) {
		parts = append(parts, strconv.Itoa(code))
	}
	place := len(parts)
	switch e.From {
	case seatAfter(e.Seat, 3):
		place = 0
	case seatAfter(e.Seat, 2):
		place = 1
	}
	return strings.Join(slices.Insert(parts, place, string("cpm"[e.Meld.Call()])+strconv.Itoa(tileCode(e.Tile))), "")
}

func drawResult(draw *riichi.Draw) []any {
	switch {
	case draw.Reason > riichi.NagashiMangan:
		return []any{drawTexts[draw.Reason]}
	case draw.Reason == riichi.Exhaustive && !slices.Contains(draw.Tenpai[:], false):
		return []any{allTenpaiText}
	case draw.Reason == riichi.Exhaustive && !slices.Contains(draw.Tenpai[:], true):
		return []any{allNotenText}
	}
	return []any{drawTexts[draw.Reason], draw.Deltas}
}

func winDetails(e riichi.Event) []any {
	win, liable := e.Win, e.Win.Liable
	if liable == riichi.Nobody {
		liable = e.Seat
	}
	details := []any{e.Seat, e.From, liable, valueText(win)}
	var hans [len(yakuNames)]string
	for yaku, han := range win.Result.All() {
		if hans[yakuNumber(yaku, &win.Hand)] = strconv.Itoa(han) + "飜"; win.Result.Yakuman > 0 {
			hans[yakuNumber(yaku, &win.Hand)] = "役満"
		}
	}
	for number, han := range hans {
		if han != "" {
			details = append(details, yakuNames[number].text+"("+han+")")
		}
	}
	return details
}

func valueText(win *riichi.Win) string {
	result, dealer := win.Result, win.Hand.Seat == tile.East
	size := [...]string{fmt.Sprintf("%d符%d飜", result.Fu, result.Han), "満貫", "跳満", "倍満", "三倍満", "役満", "役満"}[result.Limit]
	switch pay := score.Pay(result.Base, dealer, win.Hand.Tsumo, 0, 0); {
	case !win.Hand.Tsumo:
		return fmt.Sprintf("%s%d点", size, pay.Discarder)
	case dealer:
		return fmt.Sprintf("%s%d点∀", size, pay.NonDealer)
	default:
		return fmt.Sprintf("%s%d-%d点", size, pay.NonDealer, pay.Dealer)
	}
}
