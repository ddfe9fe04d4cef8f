// Package app is the product behind every front end: it answers analysis
// queries, opens tables and coaches the people at them.
package app

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Query is a question as it was typed, by field name. Flags, a batch row and a
// JSON body all fill one. An empty value means the default.
type Query map[string]string

// Field is one value that an analysis reads.
type Field struct {
	Name     string // as a batch column and a JSON key; its flag has hyphens for underscores
	Help     message.Message
	Required bool
	Argument bool     // typed after the command rather than as a flag; at most one field is
	Toggle   bool     // a flag that may stand without a value
	Values   []string // the usual ones, for a shell to offer
}

// Analysis is a question that needs no table. Each is a command, a batch job
// and the route POST /api/v1/<game>/<name>.
type Analysis struct {
	Game   string
	Name   string
	Fields []Field

	answer func(context.Context, Query) (any, error)
}

// Analyses lists every analysis.
func Analyses() []Analysis {
	return []Analysis{
		adviseAnalysis(), edgeAnalysis(), chartAnalysis(), ruleCostsAnalysis(), removalAnalysis(), countAnalysis(), indicesAnalysis(),
		shantenAnalysis(), discardAnalysis(), scoreAnalysis(), readAnalysis(),
	}
}

// FieldNames lists the names that a query may use.
func (a Analysis) FieldNames() []string { return fieldNames(a.Fields) }

func fieldNames(fields []Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

// Answer returns a value that marshals to the analysis's JSON. Bad input gives a message.Refusal.
func (a Analysis) Answer(ctx context.Context, query Query) (any, error) {
	if err := query.check(a.FieldNames()); err != nil {
		return nil, err
	}
	query = query.withoutBlanks()
	for _, field := range a.Fields {
		if field.Required && query[field.Name] == "" {
			return nil, message.Refuse("refusals/input.missing_field", "name", field.Name)
		}
	}
	return a.answer(ctx, query)
}

// check refuses a field that is not among names.
func (q Query) check(names []string) error {
	for _, name := range slices.Sorted(maps.Keys(q)) {
		if !slices.Contains(names, name) {
			return message.Refuse("refusals/input.unknown_field", "name", name, "hint", typed.Hint(name, names))
		}
	}
	return nil
}

// withoutBlanks is a copy that lacks the fields of nothing but spaces.
func (q Query) withoutBlanks() Query {
	given := maps.Clone(q)
	maps.DeleteFunc(given, func(_, value string) bool { return strings.TrimSpace(value) == "" })
	return given
}
