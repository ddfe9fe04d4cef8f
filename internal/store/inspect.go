package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/parlor/parlor/internal/message"
)

// applicationID marks the file as parlor's. The first migration sets it.
const applicationID = 0x70726c72

// inspect returns the number of the file's last migration, 0 for a new file. It writes nothing.
func (s *Store) inspect(latest int64) (int64, error) {
	version, err := s.check(latest)
	switch code(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR: // The last is a missing table or an unknown format.
		err = s.damaged()
	}
	return version, err
}

func (s *Store) check(latest int64) (version int64, err error) {
	info, err := os.Stat(s.path)
	if err != nil {
		return 0, err
	}
	if !info.Mode().IsRegular() {
		return 0, message.Refuse("refusals/store.foreign", "path", s.path)
	}
	if info.Size() == 1 { // SQLite would take it for an empty file.
		return 0, s.damaged()
	}
	tx, err := s.readers.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return 0, err
	}
	defer func() { _ = tx.Rollback() }() // It changed nothing.
	var application, tables int
	if err := tx.QueryRow(`SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name NOT IN ('goose_db_version', 'sqlite_sequence'))
		FROM pragma_application_id`).Scan(&application, &tables); err != nil || application == 0 && tables == 0 {
		return 0, err
	}
	if application != applicationID {
		return 0, message.Refuse("refusals/store.foreign", "path", s.path)
	}
	if err := tx.QueryRow(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > latest {
		return 0, message.Refuse("refusals/store.newer", "path", s.path, "version", int(version), "most", int(latest))
	}
	var finding string
	var pageSize int64
	if err := tx.QueryRow(`SELECT quick_check, page_size FROM pragma_quick_check, pragma_page_size LIMIT 1`).Scan(&finding, &pageSize); err != nil {
		return 0, err
	}
	// A full disk may stop the log's pages from being copied whole. Without a log, a part page means that the file was cut.
	if finding != "ok" || version < 1 || info.Size()%pageSize != 0 && !hasLog(s.path) {
		return 0, s.damaged()
	}
	return version, nil
}

// hasLog reports whether a database's write-ahead log holds pages.
func hasLog(path string) bool {
	info, err := os.Stat(path + "-wal")
	return err == nil && info.Size() > 0
}

const damage = "refusals/store.damaged"

func (s *Store) damaged() error { return message.Refuse(damage, "path", s.path) }

func isDamage(err error) bool {
	refusal, ok := errors.AsType[*message.Refusal](err)
	return ok && refusal.ID == damage
}
