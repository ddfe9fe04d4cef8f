package browsertest

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var essentials = map[string]bool{}

// essential marks a journey that a plain go test takes too. There is time for few of them.
func essential(t *testing.T) { essentials[t.Name()] = true }

func skipUnlessWanted(t *testing.T) {
	t.Helper()
	test, _, _ := strings.Cut(t.Name(), "/")
	switch {
	case testing.Short():
		t.Skip("browser tests are left out under -short")
	case !essentials[test] && os.Getenv("PARLOR_ALL_TESTS") == "" && flag.Lookup("test.run").Value.String() == "":
		t.Skip("set PARLOR_ALL_TESTS, or name this test with -run")
	}
}
