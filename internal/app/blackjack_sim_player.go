package app

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/sim"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

const maxSitOut = 100

// readSimPlayer fills in how the simulated player plays and bets.
func readSimPlayer(query Query, config *sim.Config) (err error) {
	if text := query["chart"]; text != "" {
		if config.Chart, err = readChart(config.Rules, strings.NewReader(text)); err != nil {
			return err
		}
	}
	counts := query["count"] != ""
	indices, err := typed.Bool("indices", cmp.Or(query["indices"], strconv.FormatBool(counts && config.Chart == nil)))
	switch {
	case err != nil:
		return err
	case !counts && (indices || query["spread"] != "" || query["sit_out"] != ""):
		return message.Refuse("refusals/sim.needs_count")
	case !counts:
		return nil
	case indices && config.Chart != nil:
		return message.Refuse("refusals/sim.chart_indices")
	}
	system, ramp, err := blackjackCount(query, config.Rules)
	if err != nil {
		return err
	}
	config.System, config.Ramp = &system, ramp
	if text := query["sit_out"]; text != "" {
		least, err := typed.Int("sit_out", text, -maxSitOut, maxSitOut)
		if err != nil {
			return err
		}
		config.Ramp = sitOutBelow(config.Ramp, least)
	}
	if indices {
		config.Indices, err = count.Generate(config.Rules, system)
	}
	return err
}

func sitOutBelow(ramp count.Ramp, least int) count.Ramp {
	above := slices.DeleteFunc(slices.Clone(ramp), func(step count.Step) bool { return step.Count <= least })
	return append(count.Ramp{{Count: least - 1}, {Count: least, Bet: ramp.Bet(least)}}, above...)
}
