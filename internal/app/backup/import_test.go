package backup

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func zipped(text string) string {
	var b strings.Builder
	zip := gzip.NewWriter(&b)
	must(io.WriteString(zip, text))
	must(0, zip.Close())
	return b.String()
}

// edited replaces the first match in the first backup.
func edited(pattern, with string) string {
	text := firstBackup()
	at := regexp.MustCompile(pattern).FindStringIndex(text)
	return text[:at[0]] + with + text[at[1]:]
}

// sums is what the triggers keep, which no backup holds.
func sums(t *testing.T, s *store.Store) (all []any) {
	p := must(s.Profile(t.Context(), ""))
	for _, kind := range []string{"blackjack", "riichi"} {
		all = append(all, must(p.Spots(t.Context(), kind)), must(p.Stretches(t.Context(), kind, 9)), must(p.Tallies(t.Context(), kind)))
	}
	return all
}

func TestABackupIsReadHoweverItWasSaved(t *testing.T) {
	text := firstBackup()
	var pretty bytes.Buffer
	for line := range strings.Lines(text) {
		must(0, json.Indent(&pretty, []byte(line), "", "\t"))
	}
	for name, saved := range map[string]string{
		"gzip":        zipped(text),
		"Notepad":     "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"),
		"UTF-16":      must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"pretty":      pretty.String(),
		"an array":    "[" + strings.ReplaceAll(strings.TrimSpace(text), "\n", ",\r") + "]",
		"no last end": strings.TrimSpace(text),
		"decomposed":  edited("Мэй", "Мэи\u0306"),
	} {
		s := storetest.New(t)
		if _, err := Import(t.Context(), s, strings.NewReader(saved)); err != nil || records(exported(t, s)) != records(text) {
			t.Errorf("%s: %v", name, err)
		}
		if again := must(Import(t.Context(), s, strings.NewReader(text))); again.Added != (Contents{}) || records(exported(t, s)) != records(text) {
			t.Errorf("%s: importing again added %+v", name, again.Added)
		}
	}
}

func TestOfTwoCopiesTheLaterWins(t *testing.T) {
	// An earlier backup of the same store: before the last riichi hand, the answer and a change of a setting.
	var earlier []string
	var game store.GameRecord
	var at int
	for text := range strings.Lines(firstBackup()) {
		var l line
		must(0, json.Unmarshal([]byte(text), &l))
		switch {
		case l.Game != nil:
			game, at = *l.Game, len(earlier)
		case l.Round != nil && game.Kind == "riichi" && l.Round.Number == 1:
			game.Rounds, game.Ended = 1, l.Round.Ended
			earlier[at] = string(must(json.Marshal(store.Record{Game: &game})))
		case l.Round != nil && game.Kind == "riichi" || l.Answer != nil:
			continue
		case l.Card != nil && l.Card.Reviews > 0:
			l.Card.Changed, l.Card.Reviews = l.Card.Changed-1, 0
		case l.Setting != nil:
			l.Setting.Changed, l.Setting.Value = l.Setting.Changed-1, []byte(`"old"`)
		case l.End != nil:
			l.End.Records = len(earlier) - 1
		default:
			earlier = append(earlier, text)
			continue
		}
		earlier = append(earlier, string(must(json.Marshal(l))))
	}
	want := sums(t, firstDatabase(t))
	for _, order := range [][]string{{strings.Join(earlier, ""), firstBackup()}, {firstBackup(), strings.Join(earlier, "")}} {
		s := storetest.New(t)
		for _, text := range order {
			must(Import(t.Context(), s, strings.NewReader(text)))
		}
		if records(exported(t, s)) != records(firstBackup()) || !reflect.DeepEqual(sums(t, s), want) {
			t.Errorf("the later copy did not win: %v, want %v", sums(t, s), want)
		}
	}
}

func TestABadFileChangesNothing(t *testing.T) {
	text, s := firstBackup(), storetest.New(t)
	lines, empty := slices.Collect(strings.Lines(text)), records(exported(t, s))
	lineOf := func(part string) int {
		return 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, part) })
	}
	zip := zipped(text)
	for i, c := range [][2]string{
		{"", "not a backup"},
		{"SQLite format 3\x00", "not a backup"},
		{`{"type":"start_game"}`, "not a backup"},
		{edited(`"parlor_backup":1`, `"parlor_backup":2,"more":[]`), "Install a newer parlor"},
		{edited(`"version":1`, `"version":99`), "Install a newer parlor"},
		{"PK\x03\x04", "unpack an archive"},
		{text[:len(text)/2], "cut short"},
		{strings.Join(lines[:len(lines)-1], ""), "cut short"},
		{zip[:len(zip)-4], "cut short"},
		{zip[:len(zip)-8] + "12345678", "checksum"},
		{text + text, fmt.Sprintf("Line %d: Something follows", len(lines)+1)},
		{edited(`\{"answer".*\n`, ""), "its last line says"},
		{edited(`\{"round".*\n`, ""), "does not have the rounds"},
		{edited(`\{"profile".*\n`, ""), "Line 2: The record is out of place"},
		{edited(`\{"profile".*\n`, "{}"), "exactly one record"},
		{edited(`"name":""`, `"name":"\u202e"`), "cannot name a profile"},
		{edited(`"name":""`, "\"name\":\"\xff\""), "UTF-8"},
		{edited(`"name":""`, `"nme":""`), "“nme”. Did you mean name?"},
		{edited(`"name":"Мэй"`, ""), "profile.name"},
		{lines[0] + `{"round":{"decisions":[` + strings.Repeat("{},", mostValues), "values"},
		{edited(`"number":1`, `"number":1 1`), "not the JSON"},
		{edited(`"number":1`, `"number":"1"`), fmt.Sprintf("Line %d: round.number", lineOf(`"number":1`))},
		{edited(`"cost":\d+`, `"cost":9223372036854775807`), "decisions.cost"},
		{edited(`"grade":"\w+"`, `"grade":"\u001b"`), "decisions.grade"},
		{edited(`"id":"\w+"`, `"id":"../x"`), "game.id"},
		{edited(`"event":"bet","seat":0`, `"event":"bet","seat":9`), "cannot be read"},
		{edited(`"due":\d+`, `"due":-1`), fmt.Sprintf("Line %d: card.due", lineOf(`"due"`))},
		{lines[0] + `{"setting":` + strings.Repeat("[", 99), "nested"},
		{zipped(lines[0] + strings.Repeat(" ", 2*longestRecord)), "over the limit"},
	} {
		_, err := Import(t.Context(), s, strings.NewReader(c[0]))
		if message.AsRefusal(err) == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("case %d: %v, want %q", i, err, c[1])
		}
		if records(exported(t, s)) != empty || s.Trouble() != nil {
			t.Fatalf("case %d changed the store", i)
		}
	}
}

func TestTheLargestFileIsCountedAfterDecompression(t *testing.T) {
	o := must(newObjects(strings.NewReader(zipped(strings.Repeat("{}", 1000)))))
	o.left = 1000
	count := 0
	_, err := o.next()
	for ; err == nil; count++ {
		_, err = o.next()
	}
	if count != 500 || err.Error() != TooLarge().Error() {
		t.Errorf("after %d objects: %v", count, err)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAnExportIsOfOneMoment(t *testing.T) {
	s := firstDatabase(t)
	large := map[string]json.RawMessage{}
	for i := range 10 { // enough to fill the buffer before any game is read
		large[fmt.Sprint("s", i)] = must(json.Marshal(strings.Repeat("x", 8000)))
	}
	must(0, must(s.Profile(t.Context(), "")).Choose(large))
	want := records(exported(t, s))
	var got strings.Builder
	must(Export(t.Context(), s, writerFunc(func(p []byte) (int, error) {
		must(0, s.DeleteProfile(""))
		return got.Write(p)
	})))
	if records(got.String()) != want {
		t.Error("a change during the export shows in it")
	}
}
