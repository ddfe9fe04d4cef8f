package app

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/bots/wire"
	"github.com/parlor/parlor/internal/match"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi"
)

// The limits of a match.
const (
	maxMatchGames   = 1_000_000_000
	maxMatchWorkers = 256
	maxBotSeconds   = 3600
	botSeconds      = 10 // the default
)

// MatchFields lists the settings of a match.
func MatchFields() []Field {
	fields := []Field{
		{Name: "games", Help: message.New("match.field.games")},
		{Name: "seed", Help: message.New("command.field.seed")},
		{Name: "workers", Help: message.New("match.field.workers")},
		{Name: "timeout", Help: message.New("match.field.timeout", "seconds", botSeconds)},
		{Name: "time", Help: message.New("match.field.time"), Toggle: true},
		{Name: "length", Help: message.New("match.field.length"), Values: lengths[:riichi.SoloAlone]},
	}
	return append(fields, scoreRuleFields()...)
}

// NewMatch reads a match among players, each a level or "exec:COMMAND". Since
// that runs a program, the players must never come from a request.
func NewMatch(query Query, players []string) (*match.Match, error) {
	if len(players) != riichi.Seats {
		return nil, message.Refuse("refusals/match.four_players", "count", len(players), "levels", bots.Names())
	}
	if query["games"] == "" {
		return nil, message.Refuse("refusals/input.missing_field", "name", "--games")
	}
	games, gamesErr := typed.Int("--games", query["games"], 1, maxMatchGames)
	cores := strconv.Itoa(min(runtime.GOMAXPROCS(0), maxMatchWorkers))
	workers, workersErr := typed.Int("--workers", cmp.Or(query["workers"], cores), 1, maxMatchWorkers)
	seed, seedErr := readSeed(query)
	timed, timedErr := typed.Bool("--time", cmp.Or(query["time"], "false"))
	timeout, timeoutErr := readBotTimeout(query["timeout"])
	length, lengthErr := typed.Choice("--length", cmp.Or(query["length"], riichi.EastSouth.String()), riichi.EastSouth.String(), riichi.EastOnly.String())
	scoring, scoringErr := readScoreRules(query)
	if err := cmp.Or(gamesErr, workersErr, seedErr, timedErr, timeoutErr, lengthErr, scoringErr); err != nil {
		return nil, err
	}
	m := &match.Match{
		Rules: riichi.Rules{Length: riichi.Length(length), Scoring: scoring},
		Games: games, Seed: seed, Workers: workers, Timed: timed,
	}
	for i, player := range players {
		var err error
		if first := slices.Index(players, player); first < i {
			m.Entrants[i] = m.Entrants[first]
		} else if m.Entrants[i], err = readEntrant(player, timeout); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func readBotTimeout(text string) (time.Duration, error) {
	seconds, ok := typed.Decimal(cmp.Or(text, strconv.Itoa(botSeconds)))
	if !ok || seconds <= 0 || seconds > maxBotSeconds {
		return 0, message.Refuse("refusals/match.bad_timeout", "value", text, "most", maxBotSeconds)
	}
	return time.Duration(seconds * float64(time.Second)), nil
}

func readEntrant(player string, timeout time.Duration) (match.Entrant, error) {
	if command, outside := strings.CutPrefix(player, "exec:"); outside {
		program, err := wire.ParseProgram(command, timeout)
		return match.Entrant{Name: player, Join: func(ctx context.Context) match.Player { return program.Join(ctx) }}, err
	}
	level, err := bots.ParseLevel("", player)
	if err != nil {
		err = message.Refuse("refusals/match.unknown_player", "player", player, "hint", typed.Hint(player, append(bots.Names(), "exec:COMMAND")))
	}
	return match.Level(level), err
}
