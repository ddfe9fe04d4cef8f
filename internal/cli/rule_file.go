package cli

import (
	"cmp"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/textfile"
)

// ruleFiles turns a query's rule file into a preset and switches, so that the
// app never opens a file. It keeps the last one, which batch rows tend to repeat.
type ruleFiles struct {
	path     string
	settings map[string]string
}

// expand fills the switches that the query leaves empty from its rule file, if it names one.
func (f *ruleFiles) expand(query app.Query) error {
	path := query["rules"]
	if !strings.ContainsAny(path, `./\`) {
		return nil
	}
	if path != f.path {
		settings, err := readRuleFile(path)
		if err != nil {
			return err
		}
		f.path, f.settings = path, settings
	}
	delete(query, "rules")
	for key, value := range f.settings {
		query[key] = cmp.Or(query[key], value)
	}
	return nil
}

func readRuleFile(path string) (map[string]string, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	names := []string{"preset", "rules"}
	for _, s := range blackjack.Switches() {
		names = append(names, s.Key)
	}
	settings, err := textfile.ReadSettings(file, names)
	if err != nil {
		return nil, textfile.InFile(path, err)
	}
	settings["rules"] = cmp.Or(settings["preset"], settings["rules"])
	delete(settings, "preset")
	return settings, textfile.InFile(path, app.CheckBlackjackRules(settings))
}
