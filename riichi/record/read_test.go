package record_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

func gzipped(text string) string {
	var zipped bytes.Buffer
	w := must(gzip.NewWriterLevel(&zipped, gzip.BestSpeed))
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return zipped.String()
}

func inUTF16(text string, order binary.ByteOrder) string {
	return string(must(binary.Append(nil, order, utf16.Encode([]rune(text)))))
}

func indented(text string) string {
	var pretty bytes.Buffer
	must(0, json.Indent(&pretty, []byte(text), "", "    "))
	return pretty.String()
}

// roundByRound splits a game of tenhou.net/6 into an object for each round.
func roundByRound(text string) (objects []string) {
	var whole map[string]json.RawMessage
	var rounds []json.RawMessage
	must(0, json.Unmarshal([]byte(text), &whole))
	must(0, json.Unmarshal(whole["log"], &rounds))
	delete(whole, "sc")
	for _, round := range rounds {
		whole["log"] = must(json.Marshal([]json.RawMessage{round}))
		objects = append(objects, string(must(json.Marshal(whole))))
	}
	return objects
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	g := games()[0]
	mjai, tenhou := writers[record.Mjai](g), writers[record.Tenhou6](g)
	array := "[" + strings.ReplaceAll(strings.TrimSpace(mjai), "\n", ",") + "]"
	var links string
	for _, round := range roundByRound(tenhou) {
		links += "https://tenhou.net/6/#json=" + url.PathEscape(round) + "&ts=0\n"
	}
	for form, text := range map[string]string{
		"mjlog":           mjlogOf(g),
		"declared mjlog":  `<?xml version="1.0" encoding="UTF-16"?><!-- <T1/> -->` + strings.Replace(mjlogOf(g), "<INIT", `<BYE who="1"/><UN n1="x"/><INIT`, 2),
		"mjai":            mjai,
		"mjai array":      array,
		"pretty mjai":     indented(array),
		"tenhou6":         tenhou,
		"pretty tenhou6":  indented(tenhou),
		"a round a line":  strings.Join(roundByRound(tenhou), "\n"),
		"a link a round":  links,
		"unescaped link":  "https://tenhou.net/5/?tw=1#json=" + tenhou,
		"upper-case mjai": strings.NewReplacer(`"tsumo"`, `" Tsumo "`, `"start_kyoku"`, `"START KYOKU"`, `"bakaze":"E"`, `"Bakaze":"e"`).Replace(mjai),
		"links with CR":   strings.ReplaceAll(links, "\n", "\r"),
		"greeted session": `{"type":"hello"}` + strings.Replace(mjai, `"start_game",`, `"start_game","id":"game-1",`, 1),
	} {
		for encoding, saved := range map[string]string{
			"plain": text, "BOM and CRLF": "\ufeff\r\n" + strings.ReplaceAll(text, "\n", "\r\n"), "gzip": gzipped(text),
			"UTF-16LE": inUTF16("\ufeff"+text, binary.LittleEndian), "gzipped bare UTF-16BE": gzipped(inUTF16(text, binary.BigEndian)),
		} {
			read, err := readAll(saved)
			if err != nil || len(read) != 1 || read[0].Names != names {
				t.Fatalf("%s in %s: read %v, %v", form, encoding, read, err)
			}
			checkSame(t, form+" in "+encoding, read[0].Replay(), g)
		}
	}
}

func TestAFileMayHoldSeveralGames(t *testing.T) {
	for format, write := range writers {
		read, err := readAll(write(games()[0]) + write(games()[1]) + "<{")
		if err == nil || len(read) != 2 {
			t.Fatalf("%s: %d games, then %v", format, len(read), err)
		}
		for i, game := range read {
			checkSame(t, string(format), game.Replay(), games()[i])
		}
	}
	rounds := roundByRound(writers[record.Tenhou6](games()[0]))
	read := must(readAll(rounds[2] + rounds[0]))
	if len(read) != 2 || read[0].Replay().Hands != 1 || read[0].Replay().Finished {
		t.Errorf("two unrelated rounds gave %v", read)
	}
	withScores := func(pattern, scores string) string {
		return rounds[0] + regexp.MustCompile(`("log":\[\[\[[^\]]*\],\[)`+pattern).ReplaceAllString(rounds[1], "${1}"+scores)
	}
	if read = must(readAll(withScores(`[^\]]*`, "100,200,300,99400"))); len(read) != 2 {
		t.Error("a round of another game was joined on")
	}
	if replayOf(t, withScores(`\d+`, "100")).Disagreement == nil {
		t.Error("a wrong score between two lines went unnoticed")
	}
}

func TestMjaiFromOtherPrograms(t *testing.T) {
	const value = `("[^"]*"|[\w-]+|\[[^\[\]]*\]|\[\[.*?\]\]|\{.*?\})`
	without := func(fields string) [2]string { return [2]string{`,"(` + fields + `)":` + value, ""} }
	for form, edit := range map[string][2]string{
		"no rules":          without("parlor_rules|gametype|kyoku_first|aka_flag"),
		"no standing":       {`,"kyotaku":\d+(.*?),"scores":` + value, "$1"},
		"gimite's ura":      without("ura_markers"),
		"Mortal's results":  without("uradora_markers|yakus|fu|fan|hora_points|hora_tehais|reason|tenpais|pao"),
		"no payments":       without("deltas"),
		"no ura":            without("ura_markers|uradora_markers|yakus|fan"),
		"no tsumogiri":      without("tsumogiri"),
		"no acceptance":     {`\{"type":"(reach_accepted|end_kyoku)".*\n`, ""},
		"dora at once":      {`(\{"type":"tsumo".*\n)(\{"type":"dora".*\n)`, "$2$1"},
		"dora a move later": {`(\{"type":"dora".*\n)(\{"type":"(dahai|tsumo)".*\n)`, "$2$1"},
	} {
		pattern, edited := regexp.MustCompile(edit[0]), false
		for i, g := range append(games()[:5:5], rareHands()[:2]...) {
			whole := writers[record.Mjai](g)
			text := pattern.ReplaceAllString(whole, edit[1])
			edited = edited || text != whole
			replay := replayOf(t, text)
			if want := replayOf(t, whole); replay.Disagreement != nil || replay.Scores != want.Scores || replay.Finished != want.Finished {
				t.Errorf("%s, game %d: %v, scores %v", form, i, replay.Disagreement, replay.Scores)
			}
		}
		if !edited {
			t.Errorf("%s changes no record", form)
		}
	}
}

func TestRefusals(t *testing.T) {
	g := games()[0]
	mjlog, mjai, tenhou := mjlogOf(g), writers[record.Mjai](g), writers[record.Tenhou6](g)
	lines := strings.SplitAfter(mjai, "\n")
	var seen game
	for _, e := range g.events {
		seen.events = append(seen.events, e.SeenBy(0))
	}
	for _, c := range [][2]string{
		{"", "no game"},
		{lines[0], "no game"},
		{"name,score\n", "not a game record"},
		{`{"name":"parlor"}`, "not a game record"},
		{"<html><body/></html>", "not a game record"},
		{strings.Replace(mjlog, `type="9"`, `type="25"`, 1), "three-player"},
		{strings.Replace(tenhou, "般南", "三般南", 1), "three-player"},
		{`{"type":"start_game","names":["a","b","c"]}`, "three-player"},
		{strings.Replace(mjlog, `type="9"`, `type="521"`, 1), "chips"},
		{strings.Replace(tenhou, "喰赤", "喰赤祝", 1), "chips"},
		{strings.Replace(tenhou, `"aka":1`, `"aka51":1,"aka52":2,"aka53":1`, 1), "custom rules"},
		{writers[record.Mjai](&seen), "Line 2: The record hides tiles"},
		{"https://tenhou.net/0/?log=2020010100gm-00a9-0000-00000000", "offline"},
		{strings.Split(mjlog, "hai2")[0], "not valid XML"},
		{tenhou[:len(tenhou)/2], "cut off"},
		{gzipped(mjlog)[:500], "not valid gzip"},
		{lines[0] + lines[1] + `{"type":"tsumo","actor":4,"pai":"1m"}`, "Line 3: In tsumo, actor"},
		{lines[0] + lines[1] + `{"type":"tsumo","actor":0,"pai":"8z"}`, "In tsumo, pai"},
		{lines[0] + lines[1] + `{"type":"tsumo","actor":"0"}`, "In tsumo, actor"},
		{lines[0] + lines[1] + `{"type":"tusmo","actor":0,"pai":"1m"}`, "Line 3: type cannot be “tusmo”. Did you mean tsumo?"},
		{lines[0] + lines[1] + `{"actor":0,"pai":"1m"}`, "Line 3: In mjai, type is missing"},
		{lines[0] + lines[2], "outside a hand"},
		{strings.Replace(mjlog, "\n<T", "\n<T136/><T", 1), "In T136"},
		{strings.Replace(tenhou, `"log":[[[0,0,0]`, `"log":[[[0]`, 1), "In log[0], [0]"},
		{strings.Repeat("[", 100), "nested"},
		{`{"log":` + strings.Repeat("[", 100), "nested"},
		{`{"type":"` + strings.Repeat("a", 1<<20), "JSON object"},
		{gzipped(strings.Repeat(" ", 9<<20)), "uncompressed"},
		{"<mjloggm>" + strings.Repeat("<a>", 100_000), "tags or JSON objects"},
		{"<mjloggm><GO" + strings.Repeat(" a", 1<<16), "XML tag"},
		{strings.ReplaceAll(lines[0]+lines[1], "\n", "\r") + "\r\n" + `{"type":"tsumo"}`, "Line 4: In tsumo"},
		{"{\r\n  \"log\": [\r\n\r\n    1,\r\n  ]\r\n}", "Line 5: This is not valid JSON"},
		{lines[0] + lines[1] + `{"type":"tsumo","actor":0,"pia":"1m"}`, "Is “pia” meant to be pai?"},
		{strings.Replace(tenhou, `"log"`, `"logs"`, 1), "Is “logs” meant to be log?"},
		{lines[0] + strings.Repeat(lines[1], 201), "200 hands"},
		{lines[0] + lines[1] + strings.Repeat(lines[2], 301), "300 moves"},
	} {
		if _, err := readAll(c[0]); message.AsRefusal(err) == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60q: got %v, want %s", c[0], err, c[1])
		}
	}
}

// fuzz checks that any input is refused or replayed, and that what agrees still agrees once it is converted.
func fuzz(f *testing.F, format record.Format) {
	for _, g := range append(rareHands(), &game{events: games()[0].events[:60]}) {
		f.Add(writers[format](g))
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := readAll(text)
		if err != nil && message.AsRefusal(err) == nil {
			t.Fatalf("not a refusal: %v", err)
		}
		for _, recorded := range read {
			replay := recorded.Replay()
			if d := replay.Disagreement; d != nil {
				if message.AsRefusal(d.Reason) == nil || d.Error() == "" {
					t.Fatalf("no reason in %#v", d)
				}
				continue
			}
			for _, to := range []record.Format{record.Mjai, record.Tenhou6} {
				if replay.Rules.Length >= riichi.SoloAlone && to == record.Tenhou6 {
					continue
				}
				again := replayOf(t, writers[to](&game{rules: replay.Rules, events: replay.Events}))
				if again.Disagreement != nil || again.Scores != replay.Scores {
					t.Fatalf("as %s: %v, scores %v for %v", to, again.Disagreement, again.Scores, replay.Scores)
				}
			}
		}
	})
}

func FuzzMjlog(f *testing.F)   { fuzz(f, record.Mjlog) }
func FuzzTenhou6(f *testing.F) { fuzz(f, record.Tenhou6) }
func FuzzMjai(f *testing.F)    { fuzz(f, record.Mjai) }
