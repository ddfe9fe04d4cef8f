package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/riichicoach"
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
		s.line(s.paint(bold, s.render(sheet.Summary)))
		s.line(s.render(*sheet.Reason))
		return
	}
	s.line(s.paint(bold, s.render(sheet.Summary)), "", s.paint(green, s.say("score.points", "n", sheet.Points)))
	var rows [][]string
	for _, y := range sheet.Yaku {
		rows = append(rows, []string{s.say("yaku.name." + y.ID), s.yakuValue(y)})
	}
	if len(sheet.FuLines) > 0 {
		rows = append(rows, nil)
	}
	for _, line := range sheet.FuLines {
		rows = append(rows, []string{s.render(line.Label), s.say("score.fu", "fu", line.Fu), s.mpsz(joinTiles(line.Tiles))})
	}
	rows = append(rows, nil)
	for _, line := range sheet.Payments {
		var notes []string
		if line.Count > 1 {
			notes = append(notes, "×"+strconv.Itoa(line.Count))
		}
		if sheet.Honba > 0 && line.From != "sticks" {
			notes = append(notes, s.paint(faint, s.say("score.with_honba", "honba", sheet.Honba)))
		}
		rows = append(rows, []string{s.render(line.Label), s.number(float64(line.Points), ".0"), strings.Join(notes, " ")})
	}
	s.table("lrl", rows)
}

func (s *screen) winningHand(sheet riichicoach.ScoreSheet) {
	var groups []string
	for _, group := range sheet.Groups {
		text := s.mpsz(joinTiles(group.Tiles))
		if group.Call != "" {
			text = group.Call + ":" + text
		}
		groups = append(groups, text)
	}
	s.line(groups...)
	round := s.say("riichi.tile." + sheet.Round)
	winds := s.say("score.winds", "seat", s.say("riichi.tile."+sheet.Seat), "round", round)
	if sheet.Seat == "1z" {
		winds = s.say("score.winds_dealer", "round", round)
	}
	rows := [][]string{{s.say("score.by."+sheet.By, "tile", s.namedTile(sheet.Win)), winds}}
	indicators := func(label string, tiles []string) {
		if len(tiles) > 0 {
			rows = append(rows, []string{s.paint(faint, s.say(label)), s.mpsz(strings.Join(tiles, " "))})
		}
	}
	indicators("riichi.label.dora", sheet.Dora)
	indicators("score.label.ura", sheet.Ura)
	s.table("ll", rows)
}

func (s *screen) yakuValue(y riichicoach.YakuLine) string {
	switch y.Yakuman {
	case 0:
		return s.say("score.han", "han", y.Han)
	case 1:
		return s.say("score.limit.yakuman")
	}
	return s.say("score.summary.double_yakuman")
}
