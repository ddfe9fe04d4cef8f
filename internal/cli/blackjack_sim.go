package cli

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/blackjack/sim"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
)

func (c *console) simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "sim", Short: c.Say("sim.about"), Args: noArguments,
		Example: "parlor blackjack sim --rounds 100M --rules downtown\n" +
			"parlor blackjack sim --count hi-lo --spread 1-12 --sit-out -1 --bankroll 600",
	}
	fields := app.SimFields()
	c.addFlags(cmd, fields)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		query := readFlags(cmd, fields)
		for _, expand := range []func(app.Query) error{new(ruleFiles).expand, expandChart, expandCountFiles} {
			if err := expand(query); err != nil {
				return err
			}
		}
		simulation, err := app.NewSim(query, sim.MaxRounds)
		if err != nil {
			return err
		}
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		answer := simulation.Run(ctx, c.followSim())
		c.status("")
		return c.reportSim(answer)
	}
	return cmd
}

func (c *console) followSim() func(app.SimAnswer) {
	start := time.Now()
	return func(a app.SimAnswer) {
		share := float64(a.Rounds) / float64(a.Wanted)
		c.status(c.Say("sim.progress", "share", share, "time", timeLeft(start, share), "ev", a.EV, "se", a.SE))
	}
}

func (c *console) reportSim(a app.SimAnswer) (err error) {
	switch {
	case a.Rounds == 0:
	case c.json:
		err = c.object(a)
	default:
		printSim(c.screen, a)
	}
	if a.Done {
		return err
	}
	c.note(c.Say("sim.stopped", "done", float64(a.Rounds), "wanted", float64(a.Wanted)))
	return cmp.Or[error](err, exitFault)
}

func printSim(s *screen, a app.SimAnswer) {
	s.line(s.Say("sim.heading", "rounds", float64(a.Rounds), "seed", strconv.FormatUint(a.Seed, 10)))
	rows := [][]string{
		{s.Say("sim.row.ev"), s.Paint(ink.Fortune(a.EV), s.Number(a.EV, "+.5")), "± " + s.Number(a.SE, ".5")},
		{s.Say("sim.row.edge"), s.delta(a.Edge), ""},
		{s.Say("sim.row.sd"), s.Number(a.SD, ".3"), ""},
	}
	add := func(label string, x float64, format string) {
		rows = append(rows, []string{label, s.Number(x, format), ""})
	}
	if len(a.Counts) > 0 {
		add(s.Say("sim.row.average_bet"), a.AverageBet, ".2")
	}
	if a.Played < a.Rounds {
		add(s.Say("sim.row.played"), float64(a.Played)/float64(a.Rounds), "%1")
	}
	if a.N0 > 0 {
		add(s.Say("sim.row.n0"), a.N0, ".0")
		add(s.Say("sim.row.score"), a.Score, ".1")
		add(s.Say("sim.row.bankroll", "risk", 100*a.Risk), math.Ceil(a.BankrollNeeded), ".0")
	}
	add(s.Say("sim.row.risk", "bankroll", a.Bankroll), a.RiskOfRuin, "%2")
	add(s.Say("sim.row.trip", "rounds", float64(a.Trip.Rounds)), a.Trip.Risk, "%2")
	s.table("lrl", rows)
	if math.Abs(a.EV) < 2*a.SE {
		s.line(s.Say("sim.unsure"))
	}
	if len(a.Counts) > 0 {
		fmt.Fprintln(s.out)
		printSimCounts(s, a)
	}
}

// printSimCounts gives a line to each count, but one to all the rare counts at either end.
func printSimCounts(s *screen, a app.SimAnswer) {
	const rare = 0.01
	heading := s.Say("sim.column.true_count")
	if a.Running {
		heading = s.Say("sim.column.running_count")
	}
	rows := [][]string{{heading, s.Say("sim.column.share"), s.Say("sim.column.bet"), s.Say("sim.column.edge"), ""}}
	share := func(rounds int64) float64 { return float64(rounds) / float64(a.Rounds) }
	var before int64
	for from, to := 0, 1; to <= len(a.Counts); to++ {
		before += a.Counts[to-1].Rounds
		if to < len(a.Counts) && min(share(before), share(a.Rounds-before)) < rare {
			continue
		}
		pooled := poolCounts(a.Counts[from:to])
		name := s.Number(float64(a.Counts[from].Count), "+.0")
		if to-from > 1 && from == 0 {
			name = "≤ " + s.Number(float64(a.Counts[to-1].Count), "+.0")
		} else if to-from > 1 {
			name = "≥ " + name
		}
		rows = append(rows, []string{
			name, s.Number(share(pooled.Rounds), "%1"), s.Number(pooled.Bet, ""),
			s.Paint(ink.Fortune(pooled.Edge), s.Number(pooled.Edge, "+%2")), "± " + s.Number(pooled.SE, "%2"),
		})
		from = to
	}
	s.table("rrrrl", rows)
}

func poolCounts(counts []sim.Count) (pooled sim.Count) {
	for _, c := range counts {
		pooled.Rounds += c.Rounds
	}
	for _, c := range counts {
		weight := float64(c.Rounds) / float64(pooled.Rounds)
		pooled.Bet += weight * c.Bet
		pooled.Edge += weight * c.Edge
		pooled.SE = math.Hypot(pooled.SE, weight*c.SE)
	}
	return pooled
}
