package tenhou

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
)

// result reads the last part of a round: a word, and then payments, or payments and details for each winner.
func (r *round) result(hand *transcript.Hand) {
	items := part[json.RawMessage](r, resultAt, 0)
	var word string
	if len(items) > 0 && json.Unmarshal(items[0], &word) != nil {
		r.refuse(resultAt)
	}
	draw := &transcript.Draw{Reason: new(riichi.Exhaustive)}
	switch word {
	case "", unknownText:
		return
	case wonText:
		if len(items) < 3 || len(items)%2 == 0 || len(items) > 2*riichi.Seats {
			r.refuse(resultAt)
			return
		}
		for pair := range slices.Chunk(items[1:], 2) {
			hand.Wins = append(hand.Wins, r.win(pair[0], pair[1]))
		}
		return
	case allTenpaiText:
		draw.Tenpai = &[riichi.Seats]bool{true, true, true, true}
	case allNotenText:
		draw.Tenpai = new([riichi.Seats]bool)
	case "四開槓": // Mahjong Soul's exports
		*draw.Reason = riichi.AbortFourKans
	case "三家和":
		*draw.Reason = riichi.AbortTripleRon
	default:
		reason := slices.Index(drawTexts[:], word)
		if *draw.Reason = riichi.DrawReason(reason); reason < 0 {
			draw.Reason = nil
		}
	}
	if hand.Draw = draw; len(items) > 1 {
		draw.Deltas = r.deltas(items[1])
	}
}

func (r *round) deltas(data []byte) *transcript.Points {
	var deltas []int
	if err := json.Unmarshal(data, &deltas); err != nil || len(deltas) > 0 && len(deltas) < riichi.Seats {
		r.refuse(resultAt)
	}
	if len(deltas) < riichi.Seats {
		return nil
	}
	return (*transcript.Points)(deltas)
}

// win reads [winner, payer, liable seat, value, yaku...], of which only the first two are needed.
func (r *round) win(deltas, data []byte) transcript.Win {
	win := transcript.Win{Seat: -1, From: -1, Deltas: r.deltas(deltas)}
	var details []any
	if json.Unmarshal(data, &details) != nil || json.Unmarshal(data, &[]any{&win.Seat, &win.From}) != nil ||
		min(win.Seat, win.From) < 0 || max(win.Seat, win.From) >= riichi.Seats {
		r.refuse(resultAt)
		return win
	}
	han := 0
	for i, detail := range details[min(3, len(details)):] {
		text, _ := detail.(string)
		name, worth, _ := strings.Cut(text, "(")
		yaku := claimedYaku(slices.IndexFunc(yakuNames[:], func(y yakuName) bool { return y.text == name }), numberBefore(worth, "飜"))
		if i == 0 {
			win.Han, win.Fu, win.Points = numberBefore(text, "飜"), numberBefore(text, "符"), pointsIn(text)
		} else if !strings.HasPrefix(worth, "0") {
			win.Yaku, han = append(win.Yaku, yaku), han+yaku.Han
		}
	}
	if win.Han == 0 && !slices.ContainsFunc(win.Yaku, func(y transcript.Yaku) bool { return y.Han == 0 }) {
		win.Han = han // A limit hand's value does not give its han.
	}
	return win
}

// numberBefore is the number that comes just before a mark, or 0.
func numberBefore(text, mark string) int {
	before, _, found := strings.Cut(text, mark)
	if !found {
		return 0
	}
	number, _ := strconv.Atoi(before[len(strings.TrimRight(before, "0123456789")):])
	return number
}

// pointsIn adds up "8000点" for a ron, "2000-4000点" for a tsumo, or "4000点∀" for the dealer's.
func pointsIn(text string) int {
	if strings.Contains(text, "∀") {
		return 3 * numberBefore(text, "点")
	}
	return 2*numberBefore(text, "-") + numberBefore(text, "点")
}
