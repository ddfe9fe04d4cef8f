package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/ink"
)

func (c *console) scoreCommand() *cobra.Command {
	return c.analysisCommand(job(c, "riichi", "score", printScore), "score.command",
		"parlor riichi score 234m406p11178999s --win 9s --by tsumo --flags riichi,ippatsu --dora 8s --ura 3z\n"+
			"parlor riichi score 123m456p78s11z --win 9s --by ron --melds pon:777z --seat E --honba 2 --open-tanyao=off")
}

func printScore(s *screen, a app.ScoreAnswer) { s.scoreSheet(a.ScoreSheet) }

// scoreSheet prints a winning hand, its value, and then its yaku, fu and payments.
func (s *screen) scoreSheet(sheet riichicoach.ScoreSheet) {
	s.winningHand(sheet)
	s.line()
	if sheet.Reason != nil {
		s.line(s.Paint(ink.Bold, s.Render(sheet.Summary)))
		s.line(s.Render(*sheet.Reason))
		return
	}
	s.line(s.Worth(sheet))
	yaku, fu, payments := s.SheetRows(sheet, s.Joined)
	if len(fu) > 0 {
		yaku = append(yaku, nil)
	}
	s.table("lrl", slices.Concat(yaku, fu, [][]string{nil}, payments))
}

func (s *screen) winningHand(sheet riichicoach.ScoreSheet) {
	var groups []string
	for _, group := range sheet.Groups {
		text := s.Joined(group.Tiles)
		if group.Call != "" {
			text = group.Call + ":" + text
		}
		groups = append(groups, text)
	}
	s.line(groups...)
	rows := [][]string{{s.Say("score.by."+sheet.By, "tile", s.NamedTiles(sheet.Win)), s.Winds(sheet.Seat, sheet.Round)}}
	indicators := func(label string, tiles []string) {
		if len(tiles) > 0 {
			rows = append(rows, []string{s.Paint(ink.Faint, s.Say(label)), s.Mpsz(strings.Join(tiles, " "))})
		}
	}
	indicators("riichi.label.dora", sheet.Dora)
	indicators("score.label.ura", sheet.Ura)
	s.table("ll", rows)
}
