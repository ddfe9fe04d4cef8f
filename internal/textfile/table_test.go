package textfile

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/parlor/parlor/internal/typed"
)

var columns = []string{"cards", "max_hands"}

// read lists each row's cells or error, then the error that ended the table.
func read(r io.Reader) (lines []string) {
	table, err := NewTable(r, columns)
	for err == nil {
		var row Row
		if row, err = table.Next(); row.Err != nil {
			lines = append(lines, fmt.Sprint(row.Line, ": ", row.Err))
		} else if err == nil {
			lines = append(lines, fmt.Sprint(row.Cells))
		}
	}
	return append(lines, err.Error())
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	const clean = "cards\tmax_hands\nT,6\t2\nA 7\t\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean":            clean,
		"byte-order mark":  "\ufeff" + clean,
		"UTF-16":           utf16,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"bare UTF-16":      utf16[2:],
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"spaced quotes":    "\"cards\" \t \"Max\u00a0Hands\"\n \"T,6\" \t\"2\"\n\"A 7\u00a0\"\t",
		"full width":       "ＣＡＲＤＳ\tMaxHands\nT,6\t2\nA 7",
		"a title of names": "Cards;by me\n;\ncards;max hands\nT,6;2\nA 7",
		"two files joined": "\ufeffcards\tmax_hands\nT,6\t2\n\ufeffcards\tmax_hands\nA 7\n",
		"commas":           "cards, max_hands\n \"T,6\", 2\nA 7",
		"semicolons":       "sep=;\nCards;Max Hands;\nT,6;2;\n;;\nA 7;;\n",
		"title and blanks": "My hands\n\n max-hands \tCARDS\tnote\n\n2\t T,6 \t\"two\nlines\"\n\tA 7\n\n",
	} {
		for _, input := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := strings.Join(read(input), " "); got != "map[cards:T,6 max_hands:2] map[cards:A 7] EOF" {
				t.Errorf("%s: got %s", name, got)
			}
		}
	}
}

func TestBadTablesNameTheCauseAndTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "needs a header",
		"cards,Cards\n":                   "Line 1: cards is given twice",
		"title\ncards,max_hands\nT,6,2\n": "3: The row has 3 cells",
		"crads\nT":                        "such as cards, max_hands. Did you mean cards?",
		"PK\x03\x04\x14\x00":              "Save a workbook as CSV",
		"cards\rA\r\"T\r6\r":              "map[cards:A] Line 3: A quotation mark",
		"cards\r\n\r\n\"T\"6\r\nA\r\n":    "3: A quotation mark is out of place or never closed. map[cards:A]",
		"cards\n\xff\n":                   "2: cards is not Unicode",
	} {
		if got := strings.Join(read(strings.NewReader(text)), " "); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = 'x'
	}
	e.read += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefusedEarly(t *testing.T) {
	for _, start := range []string{"", "cards\n", "cards\n\""} {
		input := &endless{}
		if got := read(io.MultiReader(strings.NewReader(start), input)); !strings.Contains(got[0], "over the limit") || input.read > 4*maxRow {
			t.Errorf("after %q: %v, having read %d bytes", start, got, input.read)
		}
	}
}

func TestAMissingColumnPointsOutItsMisspelling(t *testing.T) {
	table, _ := NewTable(strings.NewReader("title\ncards,max hnads\n"), columns)
	if got := fmt.Sprint(table.Require(columns...)); got != "Line 2: The table has no column max_hands. Is “max hnads” meant to be it?" {
		t.Error(got)
	}
}

// Whatever encoding/csv reads as one row is split in the same way.
func FuzzCells(f *testing.F) {
	f.Add(`a, b ,"c,""d""",,"e` + "\n" + `f"`)
	f.Fuzz(func(t *testing.T, row string) {
		cells, quotes := splitCells(row, ',')
		rows, err := csv.NewReader(strings.NewReader(row)).ReadAll()
		if err != nil || len(rows) != 1 || strings.Contains(row, "\r") {
			return
		}
		for i, cell := range rows[0] {
			rows[0][i] = typed.Trim(cell)
		}
		if quotes != closed || !slices.Equal(cells, rows[0]) {
			t.Errorf("got %q, want %q", cells, rows[0])
		}
	})
}

func FuzzTable(f *testing.F) {
	f.Add("cards;max_hands\n\"T,6\";2\n")
	f.Add("\xff\xfec\x00")
	f.Fuzz(func(t *testing.T, text string) {
		if rows := read(strings.NewReader(text)); len(rows) > len(text)+1 {
			t.Errorf("%d rows from %d bytes", len(rows), len(text))
		}
	})
}
