package cli

import (
	"cmp"
	"strings"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/typed"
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
	if !strings.ContainsAny(path, `./\`) && !isBareFile(path, blackjack.Presets()) {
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
	text, err := textfile.ReadSmall(path)
	if err != nil {
		return nil, err
	}
	names := []string{"preset", "rules"}
	for _, s := range blackjack.Switches() {
		names = append(names, s.Key)
	}
	settings := map[string]string{}
	err = textfile.EachSetting(text, names, func(name, value string) error {
		if name == "preset" {
			if _, err := typed.Choice(name, value, blackjack.Presets()...); err != nil && value != "" {
				return err
			}
			name = "rules"
		}
		if _, given := settings[name]; given {
			return message.Refuse("refusals/file.twice", "name", "preset")
		}
		settings[name] = value
		return app.CheckBlackjackRules(app.Query{name: value})
	})
	return settings, textfile.InFile(path, err)
}
