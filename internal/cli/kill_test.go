package cli

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestARoundWhoseResultWasPrintedSurvivesAKill(t *testing.T) {
	for kind, play := range map[string]struct{ flags, moves, result string }{
		history.Blackjack: {"--json --stack T,6,K,9,5,T,6,K,9", "hit\n", `"event":"result"`},
		history.Riichi:    {"--json --bots passive --hand0 123456789m1122z --draws 1z", "tsumo\n", `"event":"result"`},
	} {
		folder := t.TempDir()
		parlor := exec.CommandContext(t.Context(), "parlor", append([]string{kind, "play", "--data", folder}, strings.Fields(play.flags)...)...)
		in, _ := parlor.StdinPipe() // It stays open, so that the process waits for its next move.
		out, _ := parlor.StdoutPipe()
		if err := parlor.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = in.Write([]byte(play.moves))
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if strings.Contains(lines.Text(), play.result) {
				break
			}
		}
		_ = parlor.Process.Kill()
		if err := parlor.Wait(); err == nil {
			t.Fatalf("%s ended by itself", kind)
		}
		profile, err := storetest.In(t, folder).Profile(t.Context(), "")
		if err != nil {
			t.Fatal(err)
		}
		if games, err := profile.Games(t.Context(), kind, "", 9); len(games) != 1 || games[0].Rounds != 1 || games[0].Net == 0 {
			t.Errorf("%s: stored %+v, %v", kind, games, err)
		}
	}
}
