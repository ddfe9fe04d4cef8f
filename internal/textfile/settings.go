package textfile

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// maxSettings is the size limit of a settings file, in bytes.
const maxSettings = 64 << 10

// ReadSettings reads a flat TOML file whose keys are among names, and returns each value as text.
func ReadSettings(r io.Reader, names []string) (map[string]string, error) {
	settings := map[string]string{}
	err := EachSetting(r, names, func(name, value string) error {
		settings[name] = value
		return nil
	})
	return settings, err
}

// EachSetting reads such a file in order. A refusal, its own or from take, is given with the setting's line.
func EachSetting(r io.Reader, names []string, take func(name, value string) error) error {
	text, err := io.ReadAll(io.LimitReader(Decode(r), maxSettings+1))
	if err != nil {
		return err
	}
	if len(text) > maxSettings {
		return message.Refuse("refusals/file.too_large", "most", maxSettings)
	}
	var values map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		refusal := message.Refuse("refusals/file.bad_toml", "cause", err.Error())
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := at.Position()
			return OnLine(line, refusal)
		}
		return refusal
	}
	lines, taken := keyLines(text), map[string]bool{}
	for _, key := range slices.SortedFunc(maps.Keys(values), func(a, b string) int { return lines[a] - lines[b] }) {
		name := typed.Fold(key)
		switch value := values[key]; {
		case !slices.Contains(names, name):
			err = message.Refuse("refusals/input.unknown_field", "name", key, "hint", typed.Hint(key, names))
		case taken[name]:
			err = message.Refuse("refusals/file.twice", "name", name)
		case !isPlain(value):
			err = message.Refuse("refusals/input.bad_type", "name", key)
		default:
			taken[name], err = true, take(name, fmt.Sprint(value))
		}
		if err != nil {
			return OnLine(lines[key], err)
		}
	}
	return nil
}

func isPlain(value any) bool {
	switch value.(type) {
	case string, bool, int64, float64:
		return true
	}
	return false
}

// keyLines finds the line on which each key or table of a valid document is first named.
func keyLines(text []byte) map[string]int {
	lines := map[string]int{}
	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		if key := parser.Expression().Key(); key.Next() && lines[string(key.Node().Data)] == 0 {
			lines[string(key.Node().Data)] = parser.Shape(key.Node().Raw).Start.Line
		}
	}
	return lines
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
