package textfile

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// EachSetting reads flat TOML whose keys are among names, in order, and passes on each value as text. It also takes what
// people write in its place: spaces in a key, and a value without quotes. A refusal, its own or from take, is given with its line.
func EachSetting(saved string, names []string, take func(name, value string) error) error {
	text, err := io.ReadAll(Decode(strings.NewReader(saved)))
	if err != nil {
		return err
	}
	taken := map[int]bool{}
	for i, line := range strings.Split(string(text), "\n") {
		if line = typed.Trim(line); line == "" || line[0] == '#' {
			continue
		}
		key, value, err := splitSetting(line)
		switch at := typed.Find(key, names); {
		case err != nil:
		case at < 0:
			err = message.Refuse("refusals/input.unknown_field", "name", key, "hint", typed.Hint(key, names))
		case taken[at]:
			err = message.Refuse("refusals/file.twice", "name", names[at])
		default:
			taken[at], err = true, take(names[at], value)
		}
		if err != nil {
			return OnLine(i+1, err)
		}
	}
	if len(taken) == 0 {
		return message.Refuse("refusals/file.no_settings")
	}
	return nil
}

func splitSetting(line string) (key, value string, _ error) {
	malformed := message.Refuse("refusals/file.bad_setting", "text", line)
	key, value, found := strings.Cut(line, "=")
	if !found {
		key, value, _ = strings.Cut(line, "＝")
	}
	key, value = strings.Trim(typed.Trim(key), `"'`), typed.Trim(value)
	switch {
	case value == "" || value[0] == '#':
		return "", "", malformed
	case !utf8.ValidString(strings.Split(value, "#")[0]):
		return "", "", message.Refuse("refusals/file.encoding", "name", key)
	case value[0] == '[' || value[0] == '{':
		return "", "", message.Refuse("refusals/input.bad_type", "name", key)
	case value[0] == '"' || value[0] == '\'':
		var quoted struct{ Value string }
		if toml.Unmarshal([]byte("Value = "+value), &quoted) == nil {
			return key, quoted.Value, nil
		}
		return "", "", malformed
	}
	value, _, _ = strings.Cut(value, "#")
	return key, strings.Trim(typed.Trim(value), "“”‘’"), nil
}
