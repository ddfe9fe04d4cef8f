package app

import (
	"flag"
	"testing"

	"github.com/parlor/parlor/internal/promise"
)

var update = flag.Bool("update", false, "record what is new")

// The bodies that are read as a Query have no struct. These are their fields, by route.
func TestPromisedFields(t *testing.T) {
	routes := map[string][]string{
		"blackjack/sim":    fieldNames(SimFields()),
		"tables blackjack": blackjackOpeningFields(),
		"tables retry":     retryOpeningFields(),
		"tables riichi":    riichiOpeningFields(),
		"tables/*/options": optionFields(),
	}
	var facts []string
	for _, analysis := range Analyses() {
		route := analysis.Game + "/" + analysis.Name
		routes[route] = analysis.FieldNames()
		for _, field := range analysis.Fields {
			if !field.Required {
				facts = append(facts, route+": ."+field.Name+" may be left out")
			}
		}
	}
	for route, names := range routes {
		for _, name := range names {
			facts = append(facts, route+": ."+name)
		}
	}
	if err := promise.Keep("testdata/promised-fields.txt", facts, *update); err != nil {
		t.Error(err)
	}
}
