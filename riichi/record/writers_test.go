package record_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
	"github.com/parlor/parlor/riichi/record"
)

// These tests give our own games the habits of other programs that write records.

// shifted moves each seat's share of a list to the next seat.
func shifted[T any](list []T) []T {
	last := len(list) - len(list)/riichi.Seats
	return slices.Concat(list[last:], list[:last])
}

func shiftedMjlog(text string) string {
	replace := func(pattern string, change func(string) string) {
		re := regexp.MustCompile(pattern)
		text = re.ReplaceAllStringFunc(text, func(match string) string {
			parts := re.FindStringSubmatch(match)
			return parts[1] + change(parts[2]) + parts[3]
		})
	}
	next := func(seat string) string { return strconv.Itoa((must(strconv.Atoi(seat)) + 1) % riichi.Seats) }
	replace(`( (?:who|fromWho|oya)="| hai| n)(\d)()`, next)
	replace(`(<)([T-WD-G])(\d)`, strings.NewReplacer("T", "U", "U", "V", "V", "W", "W", "T", "D", "E", "E", "F", "F", "G", "G", "D").Replace)
	replace(`( sc="| owari="|<INIT[^>]* ten=")([^"]*)()`, func(list string) string { return strings.Join(shifted(strings.Split(list, ",")), ",") })
	return text
}

func shiftedMjai(text string) string {
	var lines []byte
	for line := range strings.Lines(text) {
		var m mjai.Message
		must(0, json.Unmarshal([]byte(line), &m))
		for _, seat := range []*int{m.Actor, m.Target, m.Oya} {
			if seat != nil {
				*seat = (*seat + 1) % riichi.Seats
			}
		}
		m.Names, m.Scores, m.Deltas, m.Tehais, m.Tenpais = shifted(m.Names), shifted(m.Scores), shifted(m.Deltas), shifted(m.Tehais), shifted(m.Tenpais)
		lines = append(lines, must(json.Marshal(m))...)
	}
	return string(lines)
}

func TestTheFirstDealerNeedNotBeNumberZero(t *testing.T) {
	for i, g := range slices.Concat(games()[:2], rareHands()) {
		for format, shift := range map[record.Format]func(string) string{record.Mjlog: shiftedMjlog, record.Mjai: shiftedMjai} {
			read, err := readAll(shift(writers[format](g)))
			if err != nil || read[0].Names != names {
				t.Fatalf("game %d as %s: read %v, %v", i, format, read, err)
			}
			checkSame(t, fmt.Sprint("game ", i, " as ", format), read[0].Replay(), g)
		}
	}
}

func TestTenhouHeadersOfOtherPrograms(t *testing.T) {
	g := games()[0]
	for _, longer := range games() {
		if longer.rules == g.rules && slices.ContainsFunc(longer.events, func(e riichi.Event) bool { return e.Deal != nil && e.Deal.Round >= riichi.Seats }) {
			g = longer
		}
	}
	for _, rule := range []string{
		`"disp":"鳳南喰赤","aka":1,"aka51":0,"aka52":0,"aka53":0`,
		`"disp":"鳳南喰赤","aka":0,"aka51":1,"aka52":1,"aka53":1`,
		`"disp":"第三回大会","aka":1`,
		`"disp":"東京杯","aka":1`,
	} {
		text := regexp.MustCompile(`"rule":\{.*?\}`).ReplaceAllString(writers[record.Tenhou6](g), `"rule":{`+rule+"}")
		checkSame(t, rule, replayOf(t, text), g)
	}
}

func TestAnMjlogMayLeaveTheTileOfARonOutOfTheHand(t *testing.T) {
	g := rareHands()[1]
	whole := mjlogOf(g)
	text := regexp.MustCompile(`,\d+" machi`).ReplaceAllString(whole, `" machi`)
	if text == whole {
		t.Fatal("the record has no win")
	}
	checkSame(t, "a double ron", replayOf(t, text), g)
}

func TestOnePlayersMjlogIsRefusedAsHidden(t *testing.T) {
	_, err := readAll(`<GO type="9"/><TAIKYOKU oya="2"/><INIT seed="0,0,0,1,2,3" ten="250,250,250,250" oya="2" hai="4,5,6,7,8,9,10,11,12,13,14,15,16"/>`)
	if err == nil || !strings.Contains(err.Error(), "hides tiles") {
		t.Errorf("got %v", err)
	}
}

func TestAnMjaiGameOfOneHand(t *testing.T) {
	_, hand, _ := strings.Cut(writers[record.Mjai](rareHands()[3]), "\n")
	const end = `{"type":"end_game","scores":[25000,25000,25000,25000]}`
	if replay := replayOf(t, `{"type":"start_game"}`+hand+end); replay.Disagreement != nil || replay.Hands != 1 || replay.Finished {
		t.Errorf("got %+v", replay)
	}
	if replayOf(t, `{"type":"start_game","gametype":"tonnan"}`+hand+end).Disagreement == nil {
		t.Error("an East-South game ended after one hand")
	}
}

func TestMjaiFinalScoresMayLackTheSticks(t *testing.T) {
	// A nagashi mangan takes a seat below zero while a stick is on the table.
	header, hand, _ := strings.Cut(writers[record.Mjai](rareHands()[7]), "\n")
	hand = header + strings.NewReplacer(`"kyotaku":0`, `"kyotaku":1`, `"scores":[25000,25000,25000,25000]`, `"scores":[0,49000,50000,0]`).Replace(hand)
	want := replayOf(t, hand)
	if !want.Finished {
		t.Fatalf("the game goes on: %v", want.Disagreement)
	}
	lacking := want.Scores
	lacking[slices.Index(lacking[:], slices.Max(lacking[:]))] -= riichi.RiichiDeposit
	if got := replayOf(t, fmt.Sprintf(`%s{"type":"end_game","scores":[%s]}`, hand, list(lacking[:]...))); got.Disagreement != nil || got.Scores != want.Scores {
		t.Errorf("got %v, scores %v", got.Disagreement, got.Scores)
	}
}

func TestALinkFromTheAddressBar(t *testing.T) {
	g := rareHands()[1]
	link := "https://tenhou.net/6/#json=" + strings.NewReplacer(`"`, "%22", " ", "%20", "東", "%E6%9D%B1").Replace(writers[record.Tenhou6](g))
	read, err := readAll(link)
	if err != nil || read[0].Names != names {
		t.Fatalf("read %v, %v", read, err)
	}
	checkSame(t, "a link", read[0].Replay(), g)
}
