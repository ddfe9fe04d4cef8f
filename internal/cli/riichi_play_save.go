package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
)

func cannotSave(path string, err error) error {
	return message.Refuse("refusals/riichi-prompt.cannot_save", "path", path, "cause", cmp.Or(errors.Unwrap(err), err).Error())
}

// checkRecordFile refuses before the game what could not be saved after it, and leaves the file as it was.
func checkRecordFile(seat *app.Seat, path string) error {
	if strings.HasPrefix(seat.State().View.(games.RiichiView).Length, "solo") {
		return message.Refuse("refusals/riichi-prompt.solo_save")
	}
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err == nil {
		err = file.Close()
	}
	if err == nil && missing != nil {
		err = os.Remove(path)
	}
	if err != nil {
		return cannotSave(path, err)
	}
	return nil
}

// saveRecord writes the finished hands, if there is a path, and says so.
func (c *console) saveRecord(seat *app.Seat, path string) error {
	if path == "" {
		return nil
	}
	saved, err := writeRecord(seat, path)
	if saved {
		c.note(c.Say("riichi-prompt.saved", "path", message.Excerpt(path)))
	} else if err == nil {
		c.note(c.Say("riichi-prompt.nothing_to_save"))
	}
	return err
}

// writeRecord writes tenhou.net/6 to a .json file and mjai to any other, once a hand has been finished.
func writeRecord(seat *app.Seat, path string) (saved bool, err error) {
	if len(seat.State().View.(games.RiichiView).History) < 2 {
		return false, nil
	}
	format := "mjai"
	if strings.EqualFold(filepath.Ext(path), ".json") {
		format = "tenhou6"
	}
	_, content, err := app.RiichiRecordFile(seat, format)
	if err != nil {
		return false, err
	}
	if err := os.WriteFile(path, content, 0o644); err != nil {
		return false, cannotSave(path, err)
	}
	return true, nil
}
