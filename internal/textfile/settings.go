package textfile

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// maxSettings is the size limit of a settings file, in bytes.
const maxSettings = 64 << 10

// ReadSettings reads a flat TOML file whose keys are among names, and returns each value as text.
func ReadSettings(r io.Reader, names []string) (map[string]string, error) {
	text, err := io.ReadAll(io.LimitReader(decode(r), maxSettings+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxSettings {
		return nil, message.Refuse("refusals/file.too_large", "most", maxSettings)
	}
	var values map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		refusal := message.Refuse("refusals/file.bad_toml", "cause", err.Error())
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := at.Position()
			return nil, OnLine(line, refusal)
		}
		return nil, refusal
	}
	settings := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		name := typed.Fold(key)
		if !slices.Contains(names, name) {
			return nil, message.Refuse("refusals/input.unknown_field", "name", key, "hint", typed.Hint(key, names))
		}
		if _, twice := settings[name]; twice {
			return nil, message.Refuse("refusals/file.twice", "name", name)
		}
		switch value := values[key].(type) {
		case string, bool, int64, float64:
			settings[name] = fmt.Sprint(value)
		default:
			return nil, message.Refuse("refusals/input.bad_type", "name", key)
		}
	}
	return settings, nil
}

// OnLine says where in a file a refusal's cause is. Other errors pass unchanged.
func OnLine(line int, err error) error {
	if refusal := message.AsRefusal(err); refusal != nil {
		return message.Refuse("refusals/file.on_line", "line", fmt.Sprint(line), "cause", refusal)
	}
	return err
}

// InFile says in which file a refusal's cause is. Other errors pass unchanged.
func InFile(path string, err error) error {
	if refusal := message.AsRefusal(err); refusal != nil {
		return message.Refuse("refusals/file.in_file", "path", path, "cause", refusal)
	}
	return err
}
