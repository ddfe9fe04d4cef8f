package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"math"

	"github.com/parlor/parlor/internal/message"
)

// Game is a riichi game, or a run of blackjack rounds at one table.
type Game struct {
	ID      string // random, and the same in every copy of the store
	Kind    string // blackjack or riichi
	Began   Time
	Counted bool // towards progress and drills
	Version int  // of Header, and of its rounds' Events
	Header  string
}

// Round is a blackjack round or a riichi hand.
type Round struct {
	Number  int // within its game, from 1
	Ended   Time
	Net     Amount
	Tallies map[string]int64 // added to the profile's
	Events  string
}

// Sums add up graded rounds.
type Sums struct {
	Rounds, Decisions, Mistakes int
	Cost, Net, Expected         Amount
}

func (s *Sums) fields() []any {
	return []any{&s.Rounds, &s.Decisions, &s.Mistakes, &s.Cost, &s.Net, &s.Expected}
}

// GameSums is a line of the history.
type GameSums struct {
	Game
	Sums
	Waiting int // rounds not yet graded, which are in Rounds and Net alone
}

// sumsOfRounds is what GameSums.sums reads. The index rounds_summed holds it all, so that no round's events are loaded.
const sumsOfRounds = `count(*), sum(decisions), sum(mistakes), sum(cost), sum(net), sum(expected), count(*) - sum(graded)`

func (g *GameSums) sums() []any { return append(g.Sums.fields(), &g.Waiting) }

const gameColumns = `uid, kind, began, counted, version, header`

func (g *Game) fields() []any {
	return []any{&g.ID, &g.Kind, &g.Began, &g.Counted, &g.Version, &g.Header}
}

// Save stores rounds of a game, ungraded, all or none. It replaces the game's header, and any round with the same number.
func (p Profile) Save(game Game, rounds ...Round) error {
	return p.store.write(Played{p, game, rounds}.save)
}

// Played is rounds of a game, as Profile.Save takes them.
type Played struct {
	Profile Profile
	Game    Game
	Rounds  []Round
}

func (p Played) save(tx *sql.Tx) error {
	return p.Profile.within(tx, func(tx *sql.Tx, profile int64) error {
		id, err := saveGame(tx, profile, p.Game)
		for i := 0; i < len(p.Rounds) && err == nil; i++ {
			_, err = saveRound(tx, id, p.Rounds[i])
		}
		return err
	})
}

func saveGame(tx *sql.Tx, profile int64, g Game) (id int64, err error) {
	err = tx.QueryRow(`INSERT INTO games (profile, `+gameColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET header = excluded.header RETURNING id`,
		profile, g.ID, g.Kind, g.Began, g.Counted, g.Version, g.Header).Scan(&id)
	return id, err
}

func saveRound(tx *sql.Tx, game int64, r Round) (id int64, err error) {
	if _, err := tx.Exec(`DELETE FROM rounds WHERE game = ? AND number = ?`, game, r.Number); err != nil {
		return 0, err
	}
	tallies := []byte("{}")
	if r.Tallies != nil {
		tallies, _ = json.Marshal(r.Tallies) // Names and numbers always marshal.
	}
	err = tx.QueryRow(`INSERT INTO rounds (game, number, ended, net, tallies, events) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
		game, r.Number, r.Ended, r.Net, string(tallies), r.Events).Scan(&id)
	return id, err
}

// Games lists up to so many games of a kind, the latest first. With a game's id, it starts after that one.
func (p Profile) Games(ctx context.Context, kind, after string, most int) ([]GameSums, error) {
	last := Game{Began: math.MaxInt64}
	if after != "" {
		var err error
		if last, err = p.Game(ctx, after); err != nil {
			return nil, err
		}
	}
	games, err := list(ctx, p.store.readers, func(g *GameSums) []any { return g.Game.fields() },
		`SELECT `+gameColumns+` FROM games WHERE profile = ? AND kind = ? AND (began, uid) < (?, ?)
		AND EXISTS (SELECT 1 FROM rounds WHERE game = games.id) ORDER BY began DESC, uid DESC LIMIT ?`, p.id, kind, last.Began, last.ID, most)
	for i := 0; i < len(games) && err == nil; i++ {
		games[i], err = p.Summed(ctx, games[i].Game)
	}
	return games, err
}

// Summed adds up a game's rounds.
func (p Profile) Summed(ctx context.Context, game Game) (GameSums, error) {
	sums, err := list(ctx, p.store.readers, (*GameSums).sums, `SELECT `+sumsOfRounds+` FROM rounds WHERE `+ofGame+` GROUP BY game`, p.id, game.ID)
	if len(sums) == 0 {
		return GameSums{Game: game}, err
	}
	sums[0].Game = game
	return sums[0], err
}

// Game finds one of the profile's games.
func (p Profile) Game(ctx context.Context, id string) (Game, error) {
	return only(list(ctx, p.store.readers, (*Game).fields, `SELECT `+gameColumns+` FROM games WHERE profile = ? AND uid = ?`, p.id, id))
}

// ofGame narrows a query on rounds to the game with a profile and a uid.
const ofGame = `game = (SELECT id FROM games WHERE profile = ? AND uid = ?)`

// Rounds returns a game's rounds from one number to another, both included, without their tallies.
func (p Profile) Rounds(ctx context.Context, game string, first, last int) ([]Round, error) {
	return list(ctx, p.store.readers, func(r *Round) []any { return []any{&r.Number, &r.Ended, &r.Net, &r.Events} },
		`SELECT number, ended, net, events FROM rounds WHERE `+ofGame+` AND number BETWEEN ? AND ? ORDER BY number`, p.id, game, first, last)
}

// Delete takes a game out of the history and of every sum. Its cards stay.
func (p Profile) Delete(game string) error {
	return p.store.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM games WHERE profile = ? AND uid = ?`, p.id, game)
		return err
	})
}

// only returns what a query by a key found.
func only[T any](found []T, err error) (none T, _ error) {
	if len(found) == 0 {
		return none, cmp.Or(err, message.Refuse("refusals/store.not_found"))
	}
	return found[0], err
}
