package wire

import (
	"context"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// patience is for bots that do answer, on a machine that may be busy.
const patience = time.Minute

func mockCommand(arguments string) string { return "'" + os.Args[0] + "' mock " + arguments }

func outside(t *testing.T, command string, timeout time.Duration) match.Entrant {
	t.Helper()
	program, err := ParseProgram(command, timeout)
	if err != nil {
		t.Fatal(err)
	}
	return match.Entrant{Name: "guest", Join: func(ctx context.Context) match.Player { return program.Join(ctx) }}
}

// play seats an entrant among three eager players, and returns its figures and every event.
func play(ctx context.Context, t *testing.T, entrant match.Entrant, games int) (figures match.Figures, events []riichi.Event) {
	t.Helper()
	other := match.Level(eagerLevel)
	entrant.Name = "guest"
	m := match.Match{
		Rules: riichi.Rules{Length: riichi.EastOnly}, Entrants: [riichi.Seats]match.Entrant{entrant, other, other, other},
		Games: games, Seed: 6, Workers: 1,
		Save: func(r match.Record) error { events = append(events, r.Events...); return nil },
	}
	result, err := m.Play(ctx)
	if err != nil || result.Games != games && ctx.Err() == nil {
		t.Fatalf("%d games of %d: %v", result.Games, games, err)
	}
	return result.Players[0], events
}

func TestAnOutsideBotPlaysAsItWouldInside(t *testing.T) {
	const games = 6
	_, want := play(t.Context(), t, match.Level(eagerLevel), games)
	for _, kind := range []riichi.EventKind{riichi.Called, riichi.KanAdded, riichi.KanConcealed, riichi.RiichiAccepted, riichi.Won, riichi.HandDrawn} {
		if !slices.ContainsFunc(want, func(e riichi.Event) bool { return e.Kind == kind }) {
			t.Errorf("the games have no %v", kind)
		}
	}
	for name, command := range map[string]string{
		"gimite": mockCommand("gimite"), "one game a process": mockCommand("leaves"), "named gimite": "gimite:" + mockCommand("gimite"),
		"mortal": mockCommand("mortal"), "placed seat": mockCommand("mortal {seat} more"), "named mortal": "mortal:" + mockCommand("mortal"),
		"mjai.app": "mjai.app:" + mockCommand("batch"), "address": mockCommand("connects {url}"), "port": mockCommand("connects 127.0.0.1:{port}"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			figures, got := play(t.Context(), t, outside(t, command, patience), games)
			if figures.Illegal != 0 || !reflect.DeepEqual(got, want) {
				t.Errorf("the games differ, with %d illegal moves: %+v", figures.Illegal, figures.Fault)
			}
		})
	}
}

func TestFaultyBots(t *testing.T) {
	for kind, want := range map[string]string{
		"hangs": "hung", "sleeps": "hung", "crashes": "ended_saying", "babbles": "not_a_message", "repeats": "flooded", "floods": "not_a_message",
		"rambles": "long_line", "cheats": "illegal", "declares": "illegal", "interrupts": "out_of_turn", "sleeps {url}": "hung",
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			timeout := patience
			if want == "hung" {
				timeout = 200 * time.Millisecond
			}
			figures, _ := play(t.Context(), t, outside(t, mockCommand(kind), timeout), 2)
			if figures.Illegal < 2 || figures.Fault.Game != 1 || message.AsRefusal(figures.Fault.Cause).Code() != "match."+want {
				t.Errorf("%d illegal moves, the first %+v; want %s", figures.Illegal, figures.Fault, want)
			}
		})
	}
}

func TestABotThatEndsWithoutConnectingIsQuoted(t *testing.T) {
	t.Parallel()
	// On a busy machine the limit can pass before the mock has spoken.
	for limit := 100 * time.Millisecond; limit < patience; limit *= 3 {
		program, _ := ParseProgram(mockCommand("misses {url}"), limit)
		if _, err := program.launch(t.Context(), 0); strings.Contains(err.Error(), "no such module") {
			return
		}
	}
	t.Error("its last words were lost")
}

func TestEveryTileOnOfferListsThePossibleActions(t *testing.T) {
	told := teller{seat: 1}
	for seat, prompt := range told.tell([]riichi.Event{{Kind: riichi.Discarded}, {Kind: riichi.Discarded, Seat: 1}}) {
		var line strings.Builder
		if _ = say(&line, prompt); strings.Contains(line.String(), `"possible_actions":[]`) == (seat == told.seat) {
			t.Errorf("seat 1 is told %s", &line)
		}
	}
}

func TestAStoppedBotIsStartedForTheNextGame(t *testing.T) {
	program, _ := ParseProgram("gimite:"+mockCommand("crashes"), patience)
	entrant := match.Entrant{Join: func(ctx context.Context) match.Player {
		return &watched{Host: program.Join(ctx), t: t}
	}}
	if figures, _ := play(t.Context(), t, entrant, 2); figures.Illegal == 0 {
		t.Error("the bot never crashed")
	}
}

type watched struct {
	*Host
	t *testing.T
}

func (w *watched) See(event riichi.Event) {
	if event.Kind == riichi.Dealt && event.Deal.Round == 0 && event.Deal.Honba == 0 && w.bot == nil {
		w.t.Error("a game began without the bot")
	}
	w.Host.See(event)
}

func TestStoppingDoesNotWaitForABot(t *testing.T) {
	ctx, stop := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer stop()
	if figures, events := play(ctx, t, outside(t, mockCommand("hangs"), time.Hour), 1); figures.Illegal != 0 || len(events) != 0 {
		t.Errorf("the unfinished game counted: %+v", figures)
	}
}

func TestSplitWords(t *testing.T) {
	for command, want := range map[string][]string{
		` node  bot.js `:          {"node", "bot.js"},
		`"C:\My Bots\a.exe" -x''`: {`C:\My Bots\a.exe`, "-x"},
		`sh -c 'a "b"' "" $HOME`:  {"sh", "-c", `a "b"`, "", "$HOME"},
	} {
		if got, closed := splitWords(command); !closed || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}
