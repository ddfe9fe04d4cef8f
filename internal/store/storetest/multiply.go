package storetest

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/store"
)

// Year says how a year of one kind of game is made from copies of the graded games that a store holds.
type Year struct {
	Kind           string
	Games          int           // in all, the originals included
	Pace           time.Duration // between a game's rounds
	Cards, Answers int           // about how many to add
}

// The statements copy within SQLite, since storing rounds one at a time would take minutes. The triggers keep the sums as ever.
var multiplying = []string{
	`CREATE TEMP TABLE copies AS
	WITH RECURSIVE numbers (n) AS (SELECT count(*) FROM games WHERE kind = :kind UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :games),
	originals AS (SELECT id, row_number() OVER (ORDER BY id) - 1 AS place, count(*) OVER () AS total FROM games WHERE kind = :kind)
	SELECT (SELECT max(id) FROM games) + n AS id, originals.id AS original, :now - :year + (n - total) * :year / :games AS began
	FROM numbers JOIN originals ON place = n % total`,

	`INSERT INTO games (id, profile, uid, kind, began, counted, version, header)
	SELECT copies.id, profile, 'COPY' || copies.id, kind, copies.began, counted, version, header FROM copies JOIN games ON games.id = original`,

	`INSERT INTO rounds (game, number, ended, net, expected, decisions, mistakes, cost, tallies, events)
	SELECT copies.id, number, began + number * :pace, net, expected, decisions, mistakes, cost, tallies, events
	FROM copies CROSS JOIN rounds ON game = original`,

	`UPDATE rounds SET graded = 1 WHERE NOT graded`,

	`INSERT INTO decisions SELECT copy.id, event, topic, spot, played, best, grade, mistake, decisions.cost
	FROM copies CROSS JOIN rounds AS copy ON copy.game = copies.id
	CROSS JOIN rounds AS source ON source.game = original AND source.number = copy.number CROSS JOIN decisions ON round = source.id`,

	`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :cards / (SELECT count(*) FROM cards WHERE kind = :kind))
	INSERT INTO cards SELECT profile, kind, key || n, topic, game, round, event, changed, due - n * :year / :cards, reviewed,
	stability, difficulty, reviews, lapses, version, position FROM numbers, cards WHERE kind = :kind`,

	`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :answers / (SELECT count(*) FROM answers WHERE kind = :kind))
	INSERT INTO answers SELECT profile, kind, at - n * (:year / :answers) * (SELECT count(*) FROM answers WHERE kind = :kind), uid, drill, topic, spot, correct, millis
	FROM numbers, answers WHERE kind = :kind`,

	`DROP TABLE copies`,
}

// Multiply spreads copies over the past year, in the store in a folder. Every round there must have been graded.
func Multiply(t testing.TB, folder string, y Year) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName)+"?_pragma=busy_timeout(10000)&_pragma=synchronous(off)")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }() // Each statement has been committed.
	db.SetMaxOpenConns(1)             // A temporary table is one connection's.
	for _, statement := range multiplying {
		_, err := db.ExecContext(t.Context(), statement, sql.Named("kind", y.Kind), sql.Named("games", y.Games),
			sql.Named("pace", y.Pace.Milliseconds()), sql.Named("cards", y.Cards), sql.Named("answers", y.Answers),
			sql.Named("now", int64(store.Now())), sql.Named("year", (365*24*time.Hour).Milliseconds()))
		if err != nil {
			t.Fatalf("%s: %v", statement, err)
		}
	}
}
