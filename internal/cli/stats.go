package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app/progress"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/typed"
)

func (c *console) statsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "stats [blackjack|riichi]", Short: c.Say("progress.about"),
		Example:   "parlor stats\nparlor stats riichi\nparlor stats --json",
		ValidArgs: []string{history.Blackjack, history.Riichi},
		Args:      func(cmd *cobra.Command, args []string) error { return noArguments(cmd, args[min(len(args), 1):]) },
		RunE: func(cmd *cobra.Command, kinds []string) error {
			for i := range kinds {
				kinds[i] = typed.Fold(kinds[i])
			}
			return c.withProfile(cmd, func(profile store.Profile) error {
				stats, err := progress.Sum(cmd.Context(), profile, kinds...)
				if err != nil {
					return err
				}
				if c.json {
					return c.object(stats)
				}
				c.printStats(stats)
				return nil
			})
		},
	}
}

func (s *screen) printStats(stats progress.Stats) {
	narrow := *s
	if narrow.columns == 0 || narrow.columns > 80 {
		narrow.columns = 80
	}
	if stats.Blackjack != nil {
		statsSheet{&narrow, history.Blackjack, stats.Blackjack}.print()
	}
	if stats.Blackjack != nil && stats.Riichi != nil {
		s.line()
	}
	if stats.Riichi != nil {
		statsSheet{&narrow, history.Riichi, stats.Riichi}.print()
	}
}

// statsSheet prints one game's progress.
type statsSheet struct {
	*screen
	kind string
	*progress.Progress
}

func (s statsSheet) print() {
	s.line(s.Paint(ink.Bold.Underline(true), s.Say("progress.title."+s.kind)))
	if s.Rounds == 0 {
		s.prose(s.Say("progress.empty_help." + s.kind))
		s.prose(s.Paint(ink.Cyan, "parlor "+s.kind+" play"))
	} else {
		s.prose(s.Paint(ink.Faint, s.Say("progress.unit."+s.kind)))
		s.headlines()
		s.costOverTime()
		s.results()
		if s.Heat != nil {
			s.heatMap()
			s.houseTallies()
		} else {
			s.rates()
			s.places()
		}
		s.leaks()
	}
	if s.DrillsDue > 0 {
		s.line()
		s.line(s.Say("progress.due", "n", s.DrillsDue)+":", s.Paint(ink.Cyan, "parlor drill "+s.kind))
	}
}

func (s statsSheet) heading(parts ...string) {
	s.line()
	s.line(s.Paint(ink.Bold, strings.Join(parts, " · ")))
}

// prose prints indented text, wrapped.
func (s statsSheet) prose(text string) {
	s.indented(strings.Split(wrap(text, s.columns-2), "\n"))
}

func (s statsSheet) indented(lines []string) {
	for _, line := range lines {
		fmt.Fprintln(s.out, "  "+line)
	}
}

// figure writes a sum without its unit. The sign is "+" or "".
func (s statsSheet) figure(x float64, sign string) string {
	switch {
	case s.kind == history.Riichi:
		return s.Number(x, sign+".0")
	case x != 0 && math.Abs(x) < 0.01:
		return s.Number(x, sign+".4")
	}
	return s.Number(x, sign+".2")
}

// figureEach writes the cost of a decision without its unit.
func (s statsSheet) figureEach(x float64) string {
	if s.kind == history.Blackjack {
		return s.Number(x, ".4")
	}
	return s.Number(x, ".1")
}

func (s statsSheet) cost(x float64) string {
	return s.Say("progress.amount."+s.kind, "amount", s.figure(x, ""))
}

func (s statsSheet) headlines() {
	share := float64(s.Mistakes) / float64(max(s.Decisions, 1))
	rows := [][]string{
		{s.Say("progress.rounds." + s.kind), s.Number(float64(s.Rounds), ""), s.Say("progress.n_decisions", "n", s.Decisions)},
		{s.Say("progress.mistakes"), s.Number(float64(s.Mistakes), ""), s.Say("progress.of_decisions", "share", share)},
		{s.Say("progress.cost_each"), s.figureEach(s.CostEach()), s.Say("progress.in_all", "amount", s.cost(s.Cost))},
	}
	if s.Purse != nil {
		rows = append(rows, []string{s.Say("felt.bankroll"), s.Number(s.Purse.Bankroll.Chips(), ""), s.Say("progress.chips")})
	}
	s.line()
	s.table("lrl", rows)
}

func (s statsSheet) leaks() {
	s.heading(s.Say("progress.leaks"))
	if len(s.Leaks) == 0 {
		s.prose(s.Say("progress.no_leaks"))
	}
	for i, leak := range s.Leaks {
		s.prose(fmt.Sprintf("%d. %s", i+1, s.Render(leak.Name)))
		facts := []string{
			s.Paint(ink.Red, s.cost(leak.Cost)), s.Say("progress.leak_share", "share", leak.Share),
			s.Say("progress.n_decisions", "n", leak.Decisions), s.Say("progress.n_mistakes", "n", leak.Mistakes),
		}
		s.indented([]string{
			"   " + strings.Join(facts, " · "),
			"   " + s.Paint(ink.Cyan, "parlor drill "+s.kind+" --topic "+drillable(leak.Topic)),
		})
	}
}

// drillable keeps only what a topic's name may hold, since an imported file may say anything.
func drillable(topic string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, topic)
}
