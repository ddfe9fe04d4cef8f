package cli

import (
	"slices"
	"strconv"

	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/message"
)

// printMatch gives a row for each name, since players of one name differ only by luck.
func printMatch(s *screen, report matchReport) {
	s.line(s.Say("match.summary",
		"games", report.Games, "walls", report.Walls, "hands", report.Hands, "draws", report.DrawRate, "seed", strconv.FormatUint(report.Seed, 10)))
	printFigures(s, report.Pooled, []string{"place", "score", "wins", "deal_ins", "riichi", "calls", "mean_win", "illegal"},
		func(f match.Figures) []string {
			place, illegal := s.Paint(ink.Bold, s.Number(f.Place, ".3")), s.Number(float64(f.Illegal), "")
			if f.PlaceSE != nil {
				place += " ± " + s.Number(*f.PlaceSE, ".3")
			}
			if f.Illegal > 0 {
				illegal = s.Paint(ink.Red, illegal)
			}
			return []string{
				place, s.Number(f.Score, ".0"), s.Number(f.WinRate, "%1"), s.Number(f.DealInRate, "%1"),
				s.Number(f.RiichiRate, "%1"), s.Number(f.CallRate, "%1"), s.Number(f.MeanWin, ".0"), illegal,
			}
		})
	if report.Pooled[0].Time != nil {
		printFigures(s, report.Pooled, []string{"cpu", "thinking", "decision"}, func(f match.Figures) []string {
			return []string{s.Number(f.Time.CPU, ".4"), s.Number(f.Time.Thinking, ".4"), s.Number(1000*f.Time.Decision, ".3")}
		})
	}
	if !slices.ContainsFunc(report.Pooled, func(f match.Figures) bool { return f.PlaceSE == nil }) {
		s.line()
		s.line(s.Paint(ink.Faint, s.Say("match.error_note")))
	}
}

func printFigures(s *screen, players []match.Figures, columns []string, cells func(match.Figures) []string) {
	rows := [][]string{{""}}
	for _, column := range columns {
		rows[0] = append(rows[0], s.Paint(ink.Faint, s.Say("match.column."+column)))
	}
	for _, player := range players {
		name := message.Excerpt(player.Name)
		if player.Seats > 1 {
			name += " ×" + strconv.Itoa(player.Seats)
		}
		rows = append(rows, append([]string{name}, cells(player)...))
	}
	s.line()
	s.figures(rows, 1+len(columns)/2)
}
