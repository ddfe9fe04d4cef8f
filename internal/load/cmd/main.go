// Command cmd measures a parlor server under load, or kills one in play. It starts that server
// itself and can reach no other. See docs/performance.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/parlor/parlor/internal/load"
)

func main() {
	load.ServeIfChild()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run() error {
	var plan load.Plan
	flag.IntVar(&plan.Blackjack, "blackjack", 1000, fmt.Sprintf("blackjack `tables`; with riichi, at most %d, each with two connections", load.MostTables))
	flag.IntVar(&plan.Riichi, "riichi", 100, "riichi `tables`, each with three efficient bots")
	flag.DurationVar(&plan.Every, "every", 2*time.Second, fmt.Sprintf("the `time` between a table's moves, at least %v", load.ShortestPause))
	flag.DurationVar(&plan.For, "for", time.Minute, fmt.Sprintf("the `time` of a measurement, at most %v", load.LongestStage))
	flag.BoolVar(&plan.Coach, "coach", false, "ask the coach after every move")
	flag.BoolVar(&plan.Ramp, "ramp", false, "add as many tables again after each measurement, until the p99 reaches 100 ms")
	flag.BoolVar(&plan.Idle, "idle", false, "then wait for the tables to leave memory, and compare the server with its start")
	flag.StringVar(&plan.Profiles, "pprof", "", "a `folder` for the server's CPU and heap profiles")
	kills := flag.Int("kills", 0, fmt.Sprintf("instead, kill the server in play so many `times`, at most %d", load.MostKills))
	if flag.Parse(); flag.NArg() > 0 {
		return fmt.Errorf("there are only flags, and %q is none", flag.Arg(0))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if *kills != 0 {
		return load.Crash(ctx, *kills, os.Stdout)
	}
	return load.Hold(ctx, plan, os.Stdout)
}
