package cli

import (
	"errors"
	"flag"
	"fmt"
	"testing"

	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/backup"
	"github.com/parlor/parlor/internal/app/progress"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/promise"
)

var update = flag.Bool("update", false, "record what is new")

func TestPromisedCommands(t *testing.T) {
	var facts []string
	for _, cmd := range withDescendants(newRoot()) {
		path := cmd.CommandPath()
		facts = append(facts, path)
		for _, alias := range cmd.Aliases {
			facts = append(facts, path+" is also "+alias)
		}
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			fact := path + " --" + f.Name
			if f.NoOptDefVal == "" {
				fact += " VALUE"
			}
			if cmd.PersistentFlags().Lookup(f.Name) != nil {
				fact += " for every command"
			}
			if facts = append(facts, fact); f.Shorthand != "" {
				facts = append(facts, path+" -"+f.Shorthand+" is --"+f.Name)
			}
		})
	}
	if err := promise.Keep("testdata/promised.txt", facts, *update); err != nil {
		t.Error(err)
	}
}

// printed holds a value of each type that --json prints. Analyses and a table's events are
// the same over HTTP, and internal/web holds them.
var printed = map[string]any{
	"--version":               versionReport{},
	"--batch bad row":         badRow{},
	"serve":                   serveReport{},
	"profiles":                profileList{},
	"export":                  exportReport{},
	"import":                  backup.Imported{},
	"stats":                   progress.Stats{},
	"blackjack judge":         app.JudgeAnswer{},
	"riichi replay":           app.ReplayAnswer{},
	"riichi review":           reviewReport{},
	"riichi match":            matchReport{},
	"blackjack play result":   blackjackResultLine{},
	"blackjack play decision": blackjackDecisionLine{},
	"blackjack play hint":     blackjackHintLine{},
	"blackjack play verdict":  blackjackVerdictLine{},
	"riichi play deal":        riichiDealLine{},
	"riichi play end":         riichiEndLine{},
	"riichi play result":      riichiResultLine{},
	"riichi play decision":    riichiDecisionLine{},
	"riichi play table":       riichiTableLine{},
	"riichi play hint":        riichiHintLine{},
	"riichi play verdict":     riichiVerdictLine{},
	"riichi play comparison":  riichiComparisonLine{},
	"drill menu":              drillMenuLine{},
	"drill question":          drillQuestionLine{},
	"drill verdict":           drillVerdictLine{},
	"drill dropped":           drillDroppedLine{},
	"drill summary":           drillSummaryLine{},
}

func TestPromisedJSON(t *testing.T) {
	if err := promise.Keep("testdata/promised-json.txt", promise.Keys(printed), *update); err != nil {
		t.Error(err)
	}
}

func TestPromisedExitCodes(t *testing.T) {
	var facts []string
	for outcome, err := range map[string]error{
		"success":        nil,
		"bad input":      message.Refuse("refusals/record.no_file"),
		"a fault":        errors.New("not a refusal"),
		"a failed check": exitFault,
		"a bad row":      exitBadInput,
	} {
		facts = append(facts, fmt.Sprintf("%s exits with %d", outcome, exitCodeOf(err)))
	}
	if err := promise.Keep("testdata/promised-exits.txt", facts, *update); err != nil {
		t.Error(err)
	}
}
