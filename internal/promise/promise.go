// Package promise lets a test hold the project to what it has released: the Go
// API, the commands, the routes and their JSON, each kept in a file with one fact a line.
package promise

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Keep compares today's facts with those in a file. One that has gone is always
// an error. A new one is too, unless update is set, which adds it to the file.
func Keep(path string, facts []string, update bool) error {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	var broken, unrecorded error
	if gone := without(promised, facts); len(gone) > 0 {
		broken = fmt.Errorf("this breaks a promise: %s has lines that no longer hold. Restore them, and add the new form beside the old:\n\t%s",
			path, strings.Join(gone, "\n\t"))
	}
	switch added := without(facts, promised); {
	case len(added) == 0:
	case update:
		all := slices.Concat(promised, added)
		slices.Sort(all)
		unrecorded = errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o666))
	default:
		unrecorded = fmt.Errorf("these are new. To promise them from now on, run this test with -update:\n\t%s", strings.Join(added, "\n\t"))
	}
	return errors.Join(broken, unrecorded)
}

// without returns the distinct lines that are not among the others, sorted.
func without(lines, others []string) []string {
	distinct := slices.Compact(slices.Sorted(slices.Values(lines)))
	return slices.DeleteFunc(distinct, func(line string) bool { return slices.Contains(others, line) })
}
