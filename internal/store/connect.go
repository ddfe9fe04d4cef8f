package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// patience is how long a connection waits for another process's lock. A large import holds one for many seconds.
const patience = time.Minute

// Each connection has open files and a page cache of its own, so a crowd of readers queues for a few.
const mostReaders, idleConnections = 32, 4

var waitPragma = fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds())

// address is a file's URI, which escapes whatever its name holds.
func address(path string) string {
	path = filepath.ToSlash(path)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // before a drive's letter
	}
	return (&url.URL{Scheme: "file", Path: path}).String() + "?_defensive=1&_error_rc=1&_pragma=" + waitPragma
}

// openWriter connects on first use. With a write-ahead log, synchronous(normal) loses nothing when the process is killed,
// and at most the last transactions when the power fails. An immediate transaction waits for its lock at the start,
// where a deferred one would fail halfway.
func openWriter(path string) *sql.DB {
	db := sql.OpenDB(preparing(address(path) + "&mode=rw&_txlock=immediate" +
		"&_pragma=journal_mode(wal)&_pragma=synchronous(normal)&_pragma=foreign_keys(1)" +
		fmt.Sprintf("&_pragma=journal_size_limit(%d)&_pragma=wal_autocheckpoint(%d)", longestLog, longestLog/pageSize)))
	db.SetMaxOpenConns(1)
	return db
}

// openReaders connects read-only, so that closing never folds the log into a file that was refused.
func openReaders(path string) *sql.DB {
	db := sql.OpenDB(readOnly(path))
	db.SetMaxOpenConns(mostReaders)
	db.SetMaxIdleConns(idleConnections)
	return db
}

// readOnly connects to a path for reading. Even a reader makes side files; where the disk does not allow
// that, nobody can be writing, and the file is read as it stands, unless that would miss what is in the log.
type readOnly string

func (readOnly) Driver() driver.Driver { return &sqlite.Driver{} }

func (r readOnly) Connect(ctx context.Context) (driver.Conn, error) {
	name := address(string(r)) + "&mode=ro&_pragma=schema_version" // The pragma makes it read at once.
	conn, err := preparing(name).Connect(ctx)
	if !isDiskFault(err) || hasLog(string(r)) {
		return conn, err
	}
	if conn, err = preparing(name + "&immutable=1").Connect(ctx); err != nil {
		return nil, err
	}
	return frozen{conn.(connection)}, nil
}

// frozen is a connection that would not see a change to the file, and so is used only once.
type frozen struct{ connection }

func (frozen) IsValid() bool { return false }

// freeSideFiles lets the side files be written once the file may be. SQLite gave them its mode while it was read-only.
func freeSideFiles(path string) {
	const writable = 0o200
	file, err := os.Stat(path)
	if err != nil || file.Mode()&writable == 0 {
		return
	}
	for _, side := range []string{path + "-wal", path + "-shm"} {
		if info, err := os.Lstat(side); err == nil && info.Mode().IsRegular() && info.Mode()&writable == 0 {
			_ = os.Chmod(side, file.Mode().Perm()) // If it fails, so does the write, which says why.
		}
	}
}

// reconnect drops the idle connections: one that was opened on a read-only disk would stay read-only.
func (s *Store) reconnect() {
	freeSideFiles(s.path)
	for _, db := range []*sql.DB{s.readers.DB, s.writer} {
		db.SetMaxIdleConns(0)
		db.SetMaxIdleConns(idleConnections)
	}
}
