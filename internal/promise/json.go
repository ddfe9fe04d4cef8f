package promise

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// Keys lists the JSON keys that each named value's type can write, as facts such as
// "advise: .values[].ev number". They hold no Go name, so types can be renamed or split freely.
// A key that may be left out ends in "?".
func Keys(values map[string]any) (facts []string) {
	for name, value := range values {
		facts = appendKeys(facts, name+": ", reflect.TypeOf(value), nil)
	}
	return facts
}

// appendKeys adds the leaves of a type at a path. Within is the structs that the path has passed through.
func appendKeys(facts []string, path string, t reflect.Type, within []reflect.Type) []string {
	kind := t.Kind()
	switch {
	case kind == reflect.Pointer:
		return appendKeys(facts, path, t.Elem(), within)
	case t.Implements(reflect.TypeFor[json.Marshaler]()) && kind == reflect.Struct, kind == reflect.Interface, t == reflect.TypeFor[json.RawMessage]():
		return append(facts, path+" any")
	case kind == reflect.String, t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return append(facts, path+" string")
	case kind == reflect.Bool:
		return append(facts, path+" boolean")
	case kind == reflect.Slice, kind == reflect.Array:
		return appendKeys(facts, path+"[]", t.Elem(), within)
	case kind == reflect.Map:
		return appendKeys(facts, path+".*", t.Elem(), within)
	case kind != reflect.Struct:
		return append(facts, path+" number")
	case slices.Contains(within, t):
		return append(facts, path+" recurs")
	}
	within = append(slices.Clip(within), t)
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && key == "":
			facts = appendKeys(facts, path, field.Type, within)
		case key == "-" || !field.IsExported():
		case strings.Contains(options, "omit"):
			facts = appendKeys(facts, path+"."+cmp.Or(key, field.Name)+"?", field.Type, within)
		default:
			facts = appendKeys(facts, path+"."+cmp.Or(key, field.Name), field.Type, within)
		}
	}
	return facts
}
