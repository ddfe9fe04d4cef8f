package cli

import (
	"bufio"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestWithABusyPortAndNoBrowserItStillServesAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	if busy, err := net.Listen("tcp", defaultAddress); err == nil { // Or else it is busy already.
		defer func() { _ = busy.Close() }()
	}
	server := exec.Command("parlor", "--data", t.TempDir())
	server.Env = append(os.Environ(), "PATH="+t.TempDir())
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Process.Kill() }()
	line, _ := bufio.NewReader(out).ReadString('\n')
	if strings.Contains(line, defaultAddress+"/") {
		t.Fatalf("it printed the busy address: %s", line)
	}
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

func TestSharedServePrintsTheOwnersLinkAndThenTheFriends(t *testing.T) {
	server := exec.Command("parlor", "serve", "--addr", "127.0.0.1:0", "--url", "https://parlor.example", "--no-open", "--data", t.TempDir(), "--lang", "en")
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	printed, _ := bufio.NewReader(out).ReadString(0x88) // the last byte of the code's first block
	link := regexp.MustCompile(`(?s)^[^\n]*(http://127.0.0.1:\d+)/#owner=\w{26} .*Friends open https://parlor.example/ .*█`).FindStringSubmatch(printed)
	if link == nil {
		t.Fatalf("it printed %s", printed)
	}
	reply, err := http.Get(link[1] + "/api/v1/export")
	if err != nil || reply.StatusCode != http.StatusForbidden {
		t.Fatalf("without the key: %v, %v", reply, err)
	}
	_ = reply.Body.Close()
}

func TestABusyPortThatWasAskedForIsRefused(t *testing.T) {
	busy, err := listen("127.0.0.1:0", false)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = busy.Close() }()
	_, port, _ := net.SplitHostPort(busy.Addr().String())
	for _, lan := range []bool{false, true} {
		if _, err := listen(":"+port, lan); err == nil {
			t.Errorf("it gave way, with lan %v", lan)
		}
	}
}
