package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/parlor/parlor/internal/message"
)

// FileName is the database's name in the data folder.
const FileName = "parlor.db"

//go:embed migrations
var migrations embed.FS

// Open opens the database in a folder, creating both and migrating as needed. It refuses, and leaves as it is, a file that
// is damaged, newer or another program's. A disk that cannot be written is no error, but the store's Trouble.
func Open(folder string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return nil, message.Refuse("refusals/store.not_a_folder", "path", folder)
	}
	s, err := openFile(path)
	if err == nil || message.AsRefusal(err) != nil {
		return s, err
	}
	trouble := message.Refuse("refusals/store.in_memory", "path", path, "cause", cause(err))
	if s, err = InMemory(); err != nil {
		return nil, err
	}
	s.path, s.trouble = path, trouble
	return s, nil
}

func openFile(path string) (*Store, error) {
	if err := create(path); err != nil {
		return nil, err
	}
	freeSideFiles(path)
	s := &Store{path: path, writer: openWriter(path)}
	s.readers = readers{openReaders(path), s}
	if err := s.prepare(); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

// create makes the folder and an empty file that only their owner may read. SQLite gives its side files the same mode.
// It never opens a file that exists, since closing it would drop this process's locks on it.
func create(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// prepare checks the file before the writer first connects, and brings it up to date.
func (s *Store) prepare() error {
	provider, err := s.migrator()
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	// Another process may be doing the same. SQLite does not wait for it while turning the log on,
	// and the loser of a race to migrate fails, to find at its next look that the work is done.
	failedAt := int64(-1)
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		version, err := s.inspect(latest)
		if err == nil && version == latest {
			s.probe()
			return nil
		}
		if err == nil {
			if _, err = provider.Up(context.Background()); err == nil {
				return nil
			}
			if code(err) != sqlite3.SQLITE_BUSY && failedAt != version {
				failedAt = version
				continue
			}
		}
		if code(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
	}
}

func (s *Store) migrator() (*goose.Provider, error) {
	files, _ := fs.Sub(migrations, "migrations") // The folder is embedded.
	return goose.NewProvider(goose.DialectSQLite3, s.writer, files)
}

// InMemory opens a database that lasts until it is closed.
func InMemory() (*Store, error) {
	db := sql.OpenDB(preparing(":memory:?_pragma=foreign_keys(1)"))
	db.SetMaxOpenConns(1) // Each connection would be a database of its own.
	s := &Store{writer: db}
	s.readers = readers{db, s}
	provider, err := s.migrator()
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return s, err
}

// Path is where the file is, or would be.
func (s *Store) Path() string { return s.path }

// OnDisk is false when memory stands in for a file that could not be opened.
func (s *Store) OnDisk() bool { return s.writer != s.readers.DB }
