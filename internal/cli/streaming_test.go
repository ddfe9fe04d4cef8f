package cli

import (
	"bufio"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/bots/botstest"
	"github.com/parlor/parlor/internal/locale"
)

// heldAtEnd runs a command on a head and so many copies of a part, and returns the live heap when its input runs out.
func heldAtEnd(t *testing.T, command, head, part string, copies int) int64 {
	var stats runtime.MemStats
	rest := strings.NewReader(head)
	c := &console{screen: &screen{out: bufio.NewWriter(io.Discard)}, errors: t.Output()}
	c.Language = locale.English
	c.in = readerFunc(func(p []byte) (int, error) {
		if rest.Len() == 0 && copies > 0 {
			copies--
			rest.Reset(part)
		} else if rest.Len() == 0 && stats.HeapAlloc == 0 {
			runtime.GC()
			runtime.GC() // The first leaves what pools held.
			runtime.ReadMemStats(&stats)
		}
		return rest.Read(p)
	})
	root := c.rootCommand()
	root.SetArgs(strings.Fields(command))
	if err := root.Execute(); err != nil || stats.HeapAlloc == 0 {
		t.Fatalf("%s: %v, with %d parts unread", command, err, copies)
	}
	return int64(stats.HeapAlloc)
}

func TestTenTimesTheInputIsNotHeld(t *testing.T) {
	game := botstest.Record(t, [4]string{"A", "B", "C", "D"}, botstest.Events(t, 1, 1))
	for _, c := range []struct{ command, head, part string }{
		{"riichi shanten --json --batch -", "hand,note\n", strings.Repeat("123456m229p1789s3z,"+strings.Repeat("x", 200)+"\n", 500)},
		{"riichi replay --json -", "", strings.Repeat(game, 1+100_000/len(game))},
	} {
		once, tenfold := heldAtEnd(t, c.command, c.head, c.part, 1), heldAtEnd(t, c.command, c.head, c.part, 10)
		if grown := tenfold - once; grown > 2*int64(len(c.part)) {
			t.Errorf("%s holds %d bytes more after another %d of input", c.command, grown, 9*len(c.part))
		}
	}
}
