package practice

import (
	"context"
	"encoding/json"
	"net/url"

	"github.com/parlor/parlor/internal/store"
)

// rulesSetting is where the page keeps the blackjack rules that were played last, as a URL's query.
const rulesSetting = "blackjack-rules"

// SavedRules is the preset and switches of a person's blackjack rules, as a Request's options. One that cannot be read is none.
func SavedRules(ctx context.Context, profile store.Profile) (map[string]string, error) {
	settings, err := profile.Settings(ctx)
	if err != nil {
		return nil, err
	}
	var saved string
	_ = json.Unmarshal(settings[rulesSetting], &saved)
	query, _ := url.ParseQuery(saved)
	rules := map[string]string{}
	for name := range query {
		rules[name] = query.Get(name)
	}
	return rules, nil
}
