package cli

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/blackjack/counting"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
)

// expandCountFiles replaces a tag file or a ramp file that a query names with its content, as it would be typed.
func expandCountFiles(query app.Query) error {
	return cmp.Or(expandCountFile(query, "count", readTags), expandCountFile(query, "spread", readRamp))
}

func expandCountFile(query app.Query, field string, read func(string) (string, error)) error {
	path := query[field]
	// The point in a tag such as 0.5 begins no extension.
	extension := strings.TrimLeft(filepath.Ext(path), ".0123456789+-−,;: ")
	if extension == "" && !strings.ContainsAny(path, `/\`) && !isBareFile(path, app.CountingSystems()) {
		return nil
	}
	text, err := textfile.ReadSmall(path)
	if err != nil {
		return err
	}
	query[field], err = read(text)
	return textfile.InFile(path, err)
}

// readTags reads a TOML file with a tag for each of A, 2 to 9 and T, and perhaps a name.
func readTags(saved string) (string, error) {
	keys := strings.Fields("a 2 3 4 5 6 7 8 9 t 10 name")
	var system count.System
	tags := make([]string, len(system.Tags))
	err := textfile.EachSetting(saved, keys, func(key, value string) error {
		card, err := blackjack.ParseCard(key)
		switch {
		case key == "name":
			system.Name = value
			return nil
		case err != nil:
			return err
		case tags[card.Value()-1] != "":
			return message.Refuse("refusals/file.twice", "name", card.String())
		}
		tag, err := counting.Tag(card, value)
		tags[card.Value()-1] = strconv.FormatFloat(tag, 'f', -1, 64)
		return err
	})
	if err != nil {
		return "", err
	}
	if at := slices.Index(tags, ""); at >= 0 {
		return "", message.Refuse("refusals/count.missing_tag", "card", strings.ToUpper(keys[at]))
	}
	text := system.Name + ":" + strings.Join(tags, ",")
	_, err = count.ParseSystem(text)
	return text, err
}

// readRamp reads a table with the columns count and bet.
func readRamp(saved string) (string, error) {
	rows, err := textfile.NewTable(strings.NewReader(saved), []string{"count", "bet"})
	if err == nil {
		err = rows.Require("count", "bet")
	}
	if err != nil {
		return "", err
	}
	var ramp count.Ramp
	for {
		row, err := rows.Next()
		if errors.Is(err, io.EOF) {
			return ramp.String(), ramp.Validate()
		}
		if err != nil {
			return "", err
		}
		if err := cmp.Or(row.Err, counting.AddStep(&ramp, row.Cells["count"], row.Cells["bet"])); err != nil {
			return "", textfile.OnLine(row.Line, err)
		}
	}
}
