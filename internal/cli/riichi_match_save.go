package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/record"
)

// saveGamesIn makes the folder, and returns what writes each game there as SEED-NUMBER.jsonl.
func saveGamesIn(folder string, m *match.Match) (func(match.Record) error, error) {
	refuse := func(err error) error {
		if err == nil {
			return nil
		}
		return message.Refuse("refusals/match.cannot_save", "folder", folder, "cause", cmp.Or(errors.Unwrap(err), err).Error())
	}
	digits := max(4, len(strconv.Itoa(m.Games)))
	return func(played match.Record) error {
		return refuse(saveGame(filepath.Join(folder, fmt.Sprintf("%d-%0*d", m.Seed, digits, played.Number)), played))
	}, refuse(os.MkdirAll(folder, 0o777))
}

// saveGame never overwrites: if stem.jsonl is taken it tries stem_2.jsonl, and so on. It leaves no partial file.
func saveGame(stem string, played match.Record) error {
	const onlyNew = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	file, err := os.OpenFile(stem+".jsonl", onlyNew, 0o666)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		file, err = os.OpenFile(stem+"_"+strconv.Itoa(n)+".jsonl", onlyNew, 0o666)
	}
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(file, 64<<10)
	if err = cmp.Or(record.WriteMjai(out, played.Rules, played.Names, played.Events), out.Flush(), file.Close()); err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}
