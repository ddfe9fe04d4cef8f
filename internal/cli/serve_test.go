package cli

import (
	"bufio"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"testing"
)

func TestServePrintsItsURLAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	server := exec.Command("parlor", "serve", "--addr", "127.0.0.1:0", "--no-open", "--data", t.TempDir())
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Process.Kill() }()
	line, _ := bufio.NewReader(out).ReadString('\n')
	page, err := http.Get(regexp.MustCompile(`http://\S+`).FindString(line))
	if err != nil || page.StatusCode != http.StatusOK {
		t.Fatalf("after %q: %v, %v", line, page, err)
	}
	_ = page.Body.Close()
	_ = server.Process.Signal(os.Interrupt)
	if err := server.Wait(); err != nil {
		t.Errorf("the server ended with %v", err)
	}
}

func TestABusyDefaultPortGivesWay(t *testing.T) {
	var addresses []net.Addr
	for range 2 {
		listener, err := listen("", false)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = listener.Close() })
		addresses = append(addresses, listener.Addr())
	}
	if _, err := listen(addresses[1].String(), false); err == nil {
		t.Error("a busy port that was asked for by name gave way too")
	}
}
