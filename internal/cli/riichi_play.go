package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/tui"
	"github.com/parlor/parlor/internal/typed"
)

var soloBases = []string{"tiles", "odds"}

func (c *console) riichiPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "play", Short: c.Say("riichi-prompt.about"), Args: noArguments,
		Example: "parlor riichi play --length east --bots beginner --save game.json\nparlor riichi play --solo --seed 7",
	}
	flags := cmd.Flags()
	solo := flags.Bool("solo", false, c.Say("riichi-prompt.flag.solo"))
	mode := flags.String("coach", "after", c.Say("command.flag.coach"))
	basis := flags.String("basis", "tiles", c.Say("riichi-prompt.flag.basis"))
	speed := flags.String("speed", "normal", c.Say("riichi-prompt.flag.speed"))
	save := flags.String("save", "", c.Say("riichi-prompt.flag.save"))
	plain := flags.Bool("plain", false, c.Say("command.flag.plain"))
	suggest(flags, "coach", coachModes...)
	suggest(flags, "basis", soloBases...)
	suggest(flags, "speed", tui.Speeds...)
	fields := app.RiichiTableFields()
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		query := readFlags(cmd, fields)
		query["game"], query["seats"] = "riichi", "1"
		options, err := readRiichiOptions(*mode, *basis, *speed)
		if err != nil {
			return err
		}
		if length := cmp.Or(query["length"], "solo"); *solo && !strings.HasPrefix(typed.Fold(length), "solo") {
			return message.Refuse("refusals/riichi-prompt.solo_length", "length", length)
		} else if *solo {
			query["length"] = length
		}
		return c.withTables(cmd, query, func(sit func() (*app.Seat, error)) error {
			seat, err := sit()
			if err != nil {
				return err
			}
			if *save != "" {
				if err := checkRecordFile(seat, *save); err != nil {
					return err
				}
			} else {
				options.Again = func() (*app.Seat, error) {
					delete(query, "seed")
					return sit()
				}
			}
			if c.fullScreen(*plain) {
				err = tui.Riichi(c.Pen, seat, options)
			} else {
				err = newRiichiSitting(c, seat, options, *save).play()
			}
			return cmp.Or(c.saveRecord(seat, *save), err)
		})
	}
	return cmd
}

func readRiichiOptions(mode, basis, speed string) (options tui.RiichiOptions, err error) {
	if options.Coach, err = parseMode(mode); err != nil {
		return options, err
	}
	i, err := typed.Choice("--basis", basis, soloBases...)
	if err != nil {
		return options, err
	}
	options.Basis = soloBases[i]
	options.Speed, err = typed.Choice("--speed", speed, tui.Speeds...)
	return options, err
}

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
