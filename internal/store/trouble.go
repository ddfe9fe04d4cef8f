package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/parlor/parlor/internal/message"
)

// Trouble is a refusal that says why progress is not being saved, or nil while it is. The next write that works ends it,
// unless the file was found to be damaged or memory stands in for it.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// note keeps what a write's outcome says about the disk, and returns the error to report.
func (s *Store) note(err error) error {
	if !s.OnDisk() {
		return err
	}
	switch code := code(err); {
	case err == nil:
	case isCorrupt(err):
		err = s.damaged()
	case code == sqlite3.SQLITE_BUSY || isDiskFault(err):
		s.readOnly.Store(code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_CANTOPEN)
		err = message.Refuse("refusals/store.not_saving", "path", s.path, "cause", cause(err))
	default:
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !isDamage(s.trouble) {
		s.trouble = err
	}
	return err
}

// noteDamage is note for a read, which says nothing of whether the disk can be written.
func (s *Store) noteDamage(err error) error {
	if isCorrupt(err) {
		return s.note(err)
	}
	return err
}

// probe finds out before anything is played whether the file may be written. It waits for no other writer.
func (s *Store) probe() {
	ctx := context.Background()
	conn, err := s.writer.Conn(ctx)
	if err == nil {
		_, err = conn.ExecContext(ctx, `PRAGMA busy_timeout(0); BEGIN IMMEDIATE; `+touchPragma)
		_, _ = conn.ExecContext(ctx, `PRAGMA `+waitPragma+`; ROLLBACK`) // It fails if nothing began.
		_ = conn.Close()
	}
	if code(err) != sqlite3.SQLITE_BUSY {
		_ = s.note(err) // It is now the Trouble.
	}
}

// touchPragma writes the first page as it is.
var touchPragma = fmt.Sprint("PRAGMA application_id = ", applicationID)

func touch(tx *sql.Tx) error {
	_, err := tx.Exec(touchPragma)
	return err
}

// code is SQLite's primary result code, or 0 for an error that is not SQLite's.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func isCorrupt(err error) bool {
	return code(err) == sqlite3.SQLITE_CORRUPT || code(err) == sqlite3.SQLITE_NOTADB
}

func isDiskFault(err error) bool {
	switch code(err) {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return true
	}
	return false
}

// cause words an error of SQLite's or of the system's, as an argument of a refusal.
func cause(err error) any {
	switch code := code(err); {
	case code == sqlite3.SQLITE_FULL || errors.Is(err, syscall.ENOSPC):
		return message.New("refusals/store.full")
	case code == sqlite3.SQLITE_READONLY || errors.Is(err, syscall.EROFS) || errors.Is(err, fs.ErrPermission):
		return message.New("refusals/store.read_only")
	case code == sqlite3.SQLITE_BUSY:
		return message.New("refusals/store.busy")
	case isDiskFault(err):
		return message.New("refusals/store.disk_fault")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return err.Error()
}
