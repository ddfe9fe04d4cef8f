package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/store"
)

// withTables lets a command sit at tables whose rounds are stored and graded. Afterwards
// it says where the last game can be reviewed, or why it was not saved.
func (c *console) withTables(cmd *cobra.Command, query app.Query, play func(sit func() (*app.Seat, error)) error) error {
	return c.withProfile(cmd, func(profile store.Profile) error {
		grader := grading.Start(profile.Store())
		defer grader.Stop()
		tables := app.NewTables(profile.Store(), grader.Wake)
		var seats []*app.Seat
		err := play(func() (*app.Seat, error) {
			seat, err := tables.SitAlone(cmd.Context(), profile, query)
			if err == nil {
				seats = append(seats, seat)
			}
			return seat, err
		})
		tables.Close()
		var game string
		for _, seat := range seats {
			if c.tellTrouble(seat); seat.GameID() != "" {
				game = seat.GameID()
			}
		}
		// What goes to a pipe stays the same for the same seed.
		if game != "" && c.trouble == "" && !c.json && c.columns > 0 && err == nil {
			c.line(c.Paint(ink.Faint, c.Say("retry.terminal", "command", c.serveLine(), "url", reviewURL(query["game"], game))))
		}
		return err
	})
}

// tellTrouble says that progress is not being saved, once for each spell of it.
func (c *console) tellTrouble(seat *app.Seat) {
	told := c.trouble
	if c.trouble = ""; seat.Trouble() != nil {
		c.trouble = c.Language.Error(seat.Trouble())
	}
	if c.trouble != "" && c.trouble != told {
		c.note(c.trouble)
	}
}

// serveLine is the command that serves this one's data and profile.
func (c *console) serveLine() string {
	line := "parlor serve"
	for _, flag := range [][2]string{{"--data", c.data}, {"--profile", c.profile}} {
		if value := flag[1]; strings.ContainsAny(value, " '\"") {
			line += " " + flag[0] + " " + strconv.Quote(value)
		} else if value != "" {
			line += " " + flag[0] + " " + value
		}
	}
	return line
}

func reviewURL(kind, game string) string {
	return "http://" + defaultAddress + "/" + kind + "/review?game=" + game
}
