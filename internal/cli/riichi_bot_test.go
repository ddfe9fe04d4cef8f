package cli

import (
	"bufio"
	"fmt"
	"net"
	"os/exec"
	"strings"
	"testing"
)

func TestBotJoinsARoom(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	bot := exec.CommandContext(t.Context(), "parlor", "riichi", "bot", "--level", "passive", "--connect", "mjsonp://"+listener.Addr().String()+"/lounge")
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() {
		ended <- bot.Wait()
		_ = listener.Close()
	}()
	connection, err := listener.Accept()
	if err != nil {
		t.Fatal(<-ended)
	}
	defer func() { _ = connection.Close() }()
	replies := bufio.NewReader(connection)
	for _, step := range [][2]string{
		{`{"type":"hello"}`, `{"type":"join","name":"parlor-passive","room":"lounge"}`},
		{`{"type":"start_game","id":0}`, `{"type":"none"}`},
		{`{"type":"start_kyoku","bakaze":"E","kyoku":1,"dora_marker":"E","tehais":[["1m","2m","3m","4m","5m","6m","7m","8m","9m","1p","2p","3p","N"],[],[],[]]}`, `{"type":"none"}`},
		{`{"type":"tsumo","actor":0,"pai":"C"}`, `{"type":"dahai","actor":0,"pai":"C","tsumogiri":true}`},
		{`{"type":"end_game"}`, `{"type":"none"}`},
	} {
		fmt.Fprintln(connection, step[0])
		if got, err := replies.ReadString('\n'); strings.TrimSpace(got) != step[1] {
			t.Fatalf("%s: got %q, %v; want %s", step[0], got, err, step[1])
		}
	}
	if err := <-ended; err != nil {
		t.Errorf("after end_game: %v", err)
	}
}
