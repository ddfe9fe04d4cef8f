package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// linesBeforeFault counts the line ends before an object's JSON goes wrong, if it does.
func linesBeforeFault(object []byte) int {
	if fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(object, new(struct{}))); ok {
		return bytes.Count(object[:max(0, fault.Offset-1)], []byte("\n"))
	}
	return 0
}

// withMisspeltKey points out a key that may be meant for the one whose lack was refused.
// Other unknown keys are no fault, since programs add their own.
func withMisspeltKey(object []byte, err error) error {
	refusal := message.AsRefusal(err)
	var values map[string]json.RawMessage
	if refusal == nil || json.Unmarshal(object, &values) != nil {
		return err
	}
	var wanted []string
	if field, ok := refusal.Args["field"].(string); ok {
		wanted = []string{field}
	} else if refusal.ID == "refusals/record.foreign" {
		wanted = []string{"type", "log"}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if name := typed.Closest(key, wanted); name != "" && values[name] == nil && !isMjaiKey(key) {
			return message.Refuse("refusals/file.hinted", "cause", refusal, "hint", message.New("refusals/record.misspelt_key", "key", message.Excerpt(key), "name", name))
		}
	}
	return err
}

func isMjaiKey(key string) bool {
	return slices.ContainsFunc(reflect.VisibleFields(reflect.TypeFor[mjaiLine]()), func(field reflect.StructField) bool {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		return strings.EqualFold(name, key)
	})
}
