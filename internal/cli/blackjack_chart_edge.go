package cli

import (
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
)

func (c *console) edgeCommand() *cobra.Command {
	edge, files := job(c, "blackjack", "edge", printEdge), new(ruleFiles)
	edge.prepare = func(query app.Query) error {
		if err := files.expand(query); err != nil {
			return err
		}
		return expandChart(query)
	}
	return c.analysisCommand(edge, "command.about.edge",
		"parlor blackjack edge --decks 2 --soft17 hit\nparlor blackjack edge --removed 5,5,6\nparlor blackjack edge --strategy total")
}

// expandChart replaces the name of a query's chart file with its text, so that the app never opens a file.
func expandChart(query app.Query) error {
	path := query["chart"]
	if path == "" {
		return nil
	}
	if err := app.CheckBlackjackRules(query); err != nil {
		return err
	}
	text, err := textfile.ReadSmall(path)
	if err != nil {
		return err
	}
	query["chart"] = text
	return textfile.InFile(path, app.CheckChart(query, strings.NewReader(text)))
}

func (c *console) costsCommand() *cobra.Command {
	costs := job(c, "blackjack", "costs", printCosts)
	costs.prepare = new(ruleFiles).expand
	return c.analysisCommand(costs, "chart.about.costs", "parlor blackjack costs\nparlor blackjack costs --rules european --strategy total")
}

func (c *console) removalCommand() *cobra.Command {
	removal := job(c, "blackjack", "removal", printRemoval)
	removal.prepare = new(ruleFiles).expand
	return c.analysisCommand(removal, "chart.about.removal", "parlor blackjack removal --decks 1")
}

func printEdge(s *screen, a app.EdgeAnswer) {
	id := "command.house_edge"
	switch {
	case a.ByChart && a.EV > 0:
		id = "chart.player_edge"
	case a.ByChart:
		id = "chart.house_edge"
	case a.EV > 0:
		id = "command.player_edge"
	}
	s.line(s.Say(id, "edge", math.Abs(a.EV), "ev", a.EV))
}

// printCosts leaves out a change that does nothing under these rules, as resplits do where nothing is split.
func printCosts(s *screen, a app.RuleCostsAnswer) {
	printEdge(s, a.EdgeAnswer)
	rows := [][]string{{s.Say("chart.column.rule"), s.Say("chart.column.now"), s.Say("chart.column.instead"), s.Say("chart.column.change"), s.Say("chart.column.return")}}
	last := ""
	for _, change := range a.Changes {
		if math.Abs(change.Delta) < 1e-12 {
			continue
		}
		row := []string{"", "", s.setting(change.Rule, change.To), s.delta(change.Delta), s.Number(change.EV, "+%3")}
		if change.Rule != last {
			row[0], row[1], last = s.Say("blackjack.switch."+change.Rule), s.setting(change.Rule, change.From), change.Rule
		}
		rows = append(rows, row)
	}
	s.table("lllrr", rows)
}

// setting names a switch's value. A number is its own name.
func (s *screen) setting(rule, value string) string {
	if value == "0" {
		return s.Say("blackjack.value.false")
	}
	for _, id := range []string{"blackjack.value." + rule + "." + value, "blackjack.value." + value} {
		if message.Lookup(id) != nil {
			return s.Say(id)
		}
	}
	return value
}

func (s *screen) delta(change float64) string {
	return s.Paint(ink.Fortune(change), s.Number(change, "+%3"))
}

func printRemoval(s *screen, a app.RemovalAnswer) {
	printEdge(s, app.EdgeAnswer{EV: a.EV})
	rows := [][]string{{s.Say("chart.column.removed"), s.Say("chart.column.change"), s.Say("chart.column.return")}}
	for _, effect := range a.Effects {
		rows = append(rows, []string{effect.Card, s.delta(effect.Delta), s.Number(effect.EV, "+%3")})
	}
	s.table("lrr", rows)
}
