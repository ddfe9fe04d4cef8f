package wire

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/riichi"
)

// TestMain lets the test binary stand in for an outside bot: mock KIND [SEAT].
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "mock" {
		mock(os.Args[2], os.Args[3:])
		return
	}
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

// eager plays efficiently, but makes every kan and some calls, so that a few games hold every kind of move.
type eager struct{}

func (eager) Choose(view *riichi.View, actions []riichi.Action) riichi.Action {
	first := actions[0]
	isCall := first.Kind == riichi.Chi || first.Kind == riichi.Pon
	if first.Kind >= riichi.OpenKan || isCall && (view.Seat+int(view.Round))%2 == 0 {
		return first
	}
	return bots.Efficient{}.Choose(view, actions)
}

var eagerLevel = bots.Level{Name: "eager", New: func(rand.Source) bots.Player { return eager{} }}

type writerFunc func([]byte)

func (f writerFunc) Write(line []byte) (int, error) {
	f(line)
	return len(line), nil
}

func mock(kind string, args []string) {
	guest := &Guest{Level: eagerLevel, Seat: riichi.Nobody, OneGame: kind == "leaves"}
	switch kind {
	case "mortal":
		if len(args) == 0 {
			fmt.Println("usage: mortal SEAT")
			os.Exit(2)
		}
		guest.Seat, _ = strconv.Atoi(args[0])
	case "batch": // It chokes on a line that is no array.
		guest.Seat, _ = strconv.Atoi(args[0])
		for lines := bufio.NewScanner(os.Stdin); lines.Scan() && lines.Bytes()[0] == '['; {
			_ = guest.Play(bytes.NewReader(lines.Bytes()), os.Stdout)
		}
		return
	case "connects": // It prints much, and leaves after one game.
		address := strings.TrimSuffix(strings.TrimPrefix(args[0], "mjsonp://"), "/default")
		if connection, err := net.Dial("tcp", address); err == nil {
			guest.OneGame = true
			_ = guest.Play(io.TeeReader(connection, os.Stdout), connection)
		}
		return
	case "misses":
		fmt.Fprintln(os.Stderr, "no such module")
		os.Exit(1)
	case "sleeps":
		time.Sleep(time.Minute)
	case "forks": // Its child holds the file args[0] open, and outlives it.
		child := exec.Command(os.Args[0], "mock", "sleeps")
		child.Stdout, _ = os.OpenFile(args[0], os.O_WRONLY, 0)
		_ = child.Start()
	}
	_ = guest.Play(os.Stdin, writerFunc(func(line []byte) { _, _ = os.Stdout.Write(garble(kind, line)) }))
}

// garble is what a faulty bot does in place of a reply.
func garble(kind string, line []byte) []byte {
	if kind == "interrupts" && bytes.Contains(line, []byte("none")) {
		return []byte(`{"type":"ryukyoku"}` + "\n")
	}
	if kind == "declares" && bytes.Contains(line, []byte("dahai")) {
		return []byte(`{"type":"reach"}` + "\n")
	}
	if !bytes.Contains(line, []byte("dahai")) {
		return line
	}
	switch kind {
	case "hangs":
		time.Sleep(time.Minute)
	case "crashes":
		fmt.Fprint(os.Stderr, "a trace\nout of tiles\n")
		os.Exit(1)
	case "babbles":
		return []byte("thinking...\n")
	case "repeats":
		return bytes.Repeat(line, 2)
	case "floods":
		_, _ = io.Copy(os.Stdout, rand.NewChaCha8([32]byte{}))
	case "rambles":
		return bytes.Repeat([]byte{'x'}, 2*maxLine)
	case "cheats":
		return []byte(`{"type":"hora"}` + "\n")
	}
	return line
}
