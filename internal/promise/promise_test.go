package promise

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUpdateOnlyAdds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "promised.txt")
	for _, step := range []struct {
		facts       string
		update      bool
		file, error string
	}{
		{"c a a", true, "a\nc\n", "<nil>"},
		{"a c", false, "a\nc\n", "<nil>"},
		{"a b c", false, "a\nc\n", "-update:\n\tb"},
		{"a", false, "a\nc\n", "breaks a promise"},
		{"a b", true, "a\nb\nc\n", "breaks a promise"},
	} {
		err := Keep(path, strings.Fields(step.facts), step.update)
		if file, _ := os.ReadFile(path); string(file) != step.file || !strings.Contains(fmt.Sprint(err), step.error) {
			t.Errorf("%+v: the file is %q, and the error %v", step, file, err)
		}
	}
}
