package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// patience is how long a connection waits for another process's lock. A large import holds one for many seconds.
const patience = time.Minute

var waitPragma = fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds())

// address is a file's URI, which escapes whatever its name holds. The file is not trusted to bring its own code.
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
	db, _ := sql.Open("sqlite", address(path)+"&mode=rw&_txlock=immediate"+ // The driver is linked in.
		"&_pragma=journal_mode(wal)&_pragma=synchronous(normal)&_pragma=foreign_keys(1)&_pragma=journal_size_limit(8388608)")
	db.SetMaxOpenConns(1)
	return db
}

// openReaders connects read-only, so that closing never folds the log into a file that was refused.
func openReaders(path string) *sql.DB {
	return sql.OpenDB(readOnly(address(path) + "&mode=ro&_pragma=schema_version"))
}

// readOnly connects to an address for reading. Even a reader makes side files; where the disk does not allow
// that, nobody can be writing, and the file is read as it stands.
type readOnly string

func (readOnly) Driver() driver.Driver { return &sqlite.Driver{} }

func (r readOnly) Connect(context.Context) (driver.Conn, error) {
	conn, err := r.Driver().Open(string(r))
	if !isDiskFault(err) {
		return conn, err
	}
	if conn, err = r.Driver().Open(string(r) + "&immutable=1"); err != nil {
		return nil, err
	}
	return frozen{conn.(connection)}, nil
}

type connection interface {
	driver.Conn
	driver.ConnBeginTx
	driver.QueryerContext
}

// frozen is a connection that would not see a change to the file, and so is used only once.
type frozen struct{ connection }

func (frozen) IsValid() bool { return false }

// reconnect drops the idle connections: one that was opened on a read-only disk would stay read-only.
func (s *Store) reconnect() {
	for _, db := range []*sql.DB{s.readers, s.writer} {
		db.SetMaxIdleConns(0)
		db.SetMaxIdleConns(2) // the default
	}
}
