package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/tui"
	"github.com/parlor/parlor/internal/typed"
)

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
	suggest(flags, "basis", app.SoloBases()...)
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
	i, err := typed.Choice("--basis", basis, app.SoloBases()...)
	if err != nil {
		return options, err
	}
	options.Basis = app.SoloBases()[i]
	options.Speed, err = typed.Choice("--speed", speed, tui.Speeds...)
	return options, err
}
