package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/ink"
)

func (c *console) countCommand() *cobra.Command {
	return c.countingCommand(job(c, "blackjack", "count", printCount), "count.about.count",
		"parlor blackjack count --decks 2\nparlor blackjack count --count mine.toml --spread 1-12 --seen 2,5,T,6")
}

func (c *console) indicesCommand() *cobra.Command {
	return c.countingCommand(job(c, "blackjack", "indices", printIndices), "count.about.indices",
		"parlor blackjack indices --top 20\nparlor blackjack indices --count ko --rules downtown")
}

func (c *console) countingCommand(j analysisJob, about, example string) *cobra.Command {
	rules := new(ruleFiles)
	j.prepare = func(query app.Query) error { return cmp.Or(rules.expand(query), expandCountFiles(query)) }
	return c.analysisCommand(j, about, example)
}

func (s *screen) systemName(name string) string {
	return s.Say("count.name", "name", blackjackcoach.SystemName(name))
}

func (s *screen) faint(cells ...string) []string {
	for i, cell := range cells {
		cells[i] = s.Paint(ink.Faint, cell)
	}
	return cells
}

func printCount(s *screen, a app.CountAnswer) {
	head := append(strings.Split(",A,2,3,4,5,6,7,8,9,T", ","), s.Say("count.column.start"), s.Say("count.column.betting"), s.Say("count.column.insurance"))
	rows, counts := [][]string{s.faint(head...)}, [][]string{s.faint("", s.Say("count.running"), s.Say("count.true"))}
	for _, system := range a.Systems {
		row := []string{s.systemName(system.Name)}
		for _, tag := range system.Tags {
			row = append(row, s.Number(tag, "+"))
		}
		rows = append(rows, append(row, s.Number(system.Start, "+"), s.Number(system.Betting, ".2"), s.Number(system.Insurance, ".2")))
		if system.True != nil {
			counts = append(counts, []string{row[0], s.Number(*system.Running, "+"), s.Number(*system.True, "+.1")})
		} else if system.Running != nil {
			counts = append(counts, []string{row[0], s.Number(*system.Running, "+"), ""})
		}
	}
	s.figures(rows, len(head)-3) // The tags stay together.
	s.line(s.Paint(ink.Faint, s.Say("count.correlations")))
	if len(counts) > 1 {
		s.line()
		s.table("lrr", counts)
	}
	for _, system := range a.Systems {
		if system.Ramp != nil {
			printRamp(s, system)
		}
	}
}

func printRamp(s *screen, system app.CountSystem) {
	counts, bets := s.faint(s.Say("count.running")), s.faint(s.Say("count.column.bet"))
	if system.Balanced {
		counts = s.faint(s.Say("count.true"))
	}
	for _, step := range system.Ramp {
		counts, bets = append(counts, s.Number(float64(step.Count), "+")), append(bets, strconv.Itoa(step.Bet))
	}
	s.line()
	s.line(s.systemName(system.Name))
	s.table("l"+strings.Repeat("r", len(system.Ramp)), [][]string{counts, bets})
}

func printIndices(s *screen, a app.IndicesAnswer) {
	if a.Balanced {
		s.line(s.Say("count.by_true", "system", s.systemName(a.System)))
	} else {
		s.line(s.Say("count.by_running", "system", s.systemName(a.System), "start", a.Start))
	}
	rows := [][]string{s.faint(s.Say("count.column.hand"), s.Say("count.column.up"), "", s.Say("count.column.index"), s.Say("count.column.gain"))}
	for _, index := range a.Indices {
		sign := "≥ "
		if index.Below {
			sign = "< "
		}
		rows = append(rows, []string{
			indexHand(s, index), index.Up.String(), s.Move(index.Action), sign + s.Number(float64(index.Index), "+"), s.Number(index.Gain, ".4"),
		})
	}
	s.table("llllr", rows)
	s.line(s.Paint(ink.Faint, s.Say("count.reading")))
}

func indexHand(s *screen, index app.CountIndex) string {
	switch index.Kind {
	case solve.Hard:
		return s.Say("blackjack.hard_total", "total", index.Total)
	case solve.Soft:
		return s.Say("blackjack.soft_total", "total", index.Total)
	case solve.Pair:
		card := blackjack.NewCard(blackjack.Rank(index.Total), blackjack.NoSuit)
		return blackjack.Hand{card, card}.String()
	}
	return ""
}
