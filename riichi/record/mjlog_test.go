package record_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// mjlogWriter writes a game as Tenhou does, giving each of the 136 tiles its number.
type mjlogWriter struct {
	strings.Builder
	reds     bool
	standing riichi.Standing
	used     [136]bool
	hands    [riichi.Seats][]int
	pons     [tile.Kinds]int
	dora     []int
	last     int
}

func mjlogOf(g *game) string {
	w := &mjlogWriter{reds: !g.rules.Scoring.NoRedFives}
	kind := 1
	for bit, set := range map[int]bool{2: !w.reds, 4: g.rules.Scoring.NoOpenTanyao, 8: g.rules.Length == riichi.EastSouth} {
		if set {
			kind |= bit
		}
	}
	fmt.Fprintf(w, `<mjloggm ver="2.3"><GO type="%d" lobby="0"/><UN`, kind)
	for seat, name := range names {
		fmt.Fprintf(w, ` n%d="%s"`, seat, strings.ReplaceAll(url.QueryEscape(name), "+", "%20"))
	}
	w.WriteString(`/><TAIKYOKU oya="0"/>`)
	for i, e := range g.events {
		if e.Kind == riichi.GameEnded {
			break
		}
		w.WriteString("\n")
		w.add(e)
		if i+1 < len(g.events) && g.events[i+1].Kind == riichi.GameEnded {
			final := g.events[i+1].Final
			var parts []string
			for seat, points := range final.Scores {
				parts = append(parts, fmt.Sprintf("%d,%.1f", points/100, final.Results[seat]))
			}
			fmt.Fprintf(w, ` owari="%s"`, strings.Join(parts, ","))
		}
		w.WriteString("/>")
	}
	return w.String() + "</mjloggm>"
}

func list(numbers ...int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ",")
}

func (w *mjlogWriter) is(number int, t tile.Tile) bool {
	return number/4 == int(t.Kind()) && t.IsRed() == (w.reds && (number == 16 || number == 52 || number == 88))
}

func (w *mjlogWriter) fresh(tiles ...tile.Tile) (numbers []int) {
	for _, t := range tiles {
		number := 0
		for w.used[number] || !w.is(number, t) {
			number++
		}
		w.used[number], numbers = true, append(numbers, number)
	}
	return numbers
}

// remove takes tiles from a hand, the oldest copy first.
func (w *mjlogWriter) remove(seat int, tiles ...tile.Tile) (numbers []int) {
	for _, t := range tiles {
		at := slices.IndexFunc(w.hands[seat], func(number int) bool { return w.is(number, t) })
		numbers = append(numbers, w.hands[seat][at])
		w.hands[seat] = slices.Delete(w.hands[seat], at, at+1)
	}
	return numbers
}

func (w *mjlogWriter) add(e riichi.Event) {
	action, _ := e.Action()
	switch e.Kind {
	case riichi.Dealt:
		w.used, w.standing = [136]bool{}, e.Deal.Standing
		w.dora = w.fresh(e.Deal.Indicator)
		s := w.standing
		fmt.Fprintf(w, `<INIT seed="%s" ten="%s" oya="%d"`, list(int(s.Round), s.Honba, s.Sticks, 1, 2, w.dora[0]),
			list(s.Scores[0]/100, s.Scores[1]/100, s.Scores[2]/100, s.Scores[3]/100), s.Round.Dealer())
		for seat, hand := range e.Deal.Hands {
			w.hands[seat] = w.fresh(hand...)
			fmt.Fprintf(w, ` hai%d="%s"`, seat, list(w.hands[seat]...))
		}
	case riichi.Drew:
		w.last = w.fresh(e.Tile)[0]
		w.hands[e.Seat] = append(w.hands[e.Seat], w.last)
		fmt.Fprintf(w, "<%c%d", 'T'+e.Seat, w.last)
	case riichi.Discarded:
		if e.Drawn {
			w.hands[e.Seat] = w.hands[e.Seat][:len(w.hands[e.Seat])-1]
		} else {
			w.last = w.remove(e.Seat, e.Tile)[0]
		}
		fmt.Fprintf(w, "<%c%d", 'D'+e.Seat, w.last)
	case riichi.Called, riichi.KanAdded, riichi.KanConcealed:
		fmt.Fprintf(w, `<N who="%d" m="%d"`, e.Seat, w.meld(e, action.Kind, w.remove(e.Seat, action.FromHand()...)))
	case riichi.DoraShown:
		w.dora = append(w.dora, w.fresh(e.Tile)...)
		fmt.Fprintf(w, `<DORA hai="%d"`, w.dora[len(w.dora)-1])
	case riichi.RiichiDeclared:
		fmt.Fprintf(w, `<REACH who="%d" step="1"`, e.Seat)
	case riichi.RiichiAccepted:
		w.standing.Scores[e.Seat] -= riichi.RiichiDeposit
		fmt.Fprintf(w, `<REACH who="%d" step="2"`, e.Seat)
	case riichi.Won:
		w.win(e)
	case riichi.HandDrawn:
		fmt.Fprintf(w, `<RYUUKYOKU sc="%s"`, w.pay(e.Draw.Deltas))
		if e.Draw.Reason != riichi.Exhaustive {
			fmt.Fprintf(w, ` type="%s"`, []string{"nm", "yao9", "kaze4", "reach4", "kan4", "ron3"}[e.Draw.Reason-1])
		}
		for seat, shown := range e.Draw.Shown {
			if shown != nil {
				fmt.Fprintf(w, ` hai%d="%s"`, seat, list(w.hands[seat]...))
			}
		}
	}
}

func (w *mjlogWriter) meld(e riichi.Event, kind riichi.ActionKind, own []int) int {
	all := slices.Sorted(slices.Values(append(own, w.last)))
	from, called, first := (e.From-e.Seat)&3, slices.Index(all, w.last), int(e.Meld.First())
	switch kind {
	case riichi.Chi:
		return ((first/9*7+first%9)*3+called)<<10 | all[2]%4<<7 | all[1]%4<<5 | all[0]%4<<3 | 4 | from
	case riichi.Pon:
		w.pons[first] = (first*3+called)<<9 | (6-all[0]%4-all[1]%4-all[2]%4)<<5 | from
		return w.pons[first] | 8
	case riichi.AddedKan:
		w.last = own[0]
		return w.pons[first] | 16
	case riichi.OpenKan:
		return w.last<<8 | from
	}
	return own[0] << 8
}

func (w *mjlogWriter) pay(deltas [riichi.Seats]int) string {
	var numbers []int
	for seat, delta := range deltas {
		numbers = append(numbers, w.standing.Scores[seat]/100, delta/100)
		w.standing.Scores[seat] += delta
	}
	return list(numbers...)
}

// yakuNumbers is by score.Yaku.
var yakuNumbers = []int{
	1, 21, 2, 4, 3, 5, 6, 37, 38, 0, 7, 8, 9, 10, 14, 18, 19, 20, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35,
	47, 48, 40, 41, 39, 50, 49, 42, 43, 44, 45, 46, 51, 52, 54, 53,
}

func (w *mjlogWriter) win(e riichi.Event) {
	hand, result, used := slices.Clone(w.hands[e.Seat]), e.Win.Result, w.used
	if e.Seat != e.From {
		hand = append(hand, w.last)
	}
	attribute, yaku := "yaku", []int{}
	for y, han := range result.All() {
		if yaku = append(yaku, yakuNumbers[y]); result.Limit == score.Yakuman {
			attribute = "yakuman"
		} else {
			yaku = append(yaku, han)
		}
	}
	fmt.Fprintf(w, `<AGARI hai="%s" machi="%d" ten="%d,%d,0" %s="%s" doraHai="%s" doraHaiUra="%s" who="%d" fromWho="%d" sc="%s"`,
		list(hand...), w.last, result.Fu, result.Points, attribute, list(yaku...), list(w.dora...), list(w.fresh(e.Win.Hand.Ura...)...),
		e.Seat, e.From, w.pay(e.Win.Deltas))
	w.used = used // A second winner shows the same ura.
}
