package store

import (
	"context"
	"database/sql"
	"embed"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// FileName is the database's name in the data folder.
const FileName = "parlor.db"

//go:embed migrations
var migrations embed.FS

// Open opens the database in a folder, creating both and migrating as needed.
func Open(folder string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	name := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String() + "?_pragma=busy_timeout(10000)"
	s := new(Store)
	s.writer, _ = sql.Open("sqlite", name+"&_pragma=journal_mode(wal)&_pragma=synchronous(normal)&_pragma=foreign_keys(1)&_txlock=immediate")
	s.readers, _ = sql.Open("sqlite", name+"&_pragma=query_only(1)")
	s.writer.SetMaxOpenConns(1)
	if err := s.migrate(); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) migrate() error {
	files, _ := fs.Sub(migrations, "migrations") // The folder is embedded.
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return err
}

// InMemory opens a database that lasts until it is closed.
func InMemory() (*Store, error) {
	db, _ := sql.Open("sqlite", ":memory:?_pragma=foreign_keys(1)") // The driver is linked in.
	db.SetMaxOpenConns(1)                                           // Each connection would be a database of its own.
	s := &Store{writer: db, readers: db}
	return s, s.migrate()
}
