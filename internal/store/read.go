package store

import (
	"context"
	"database/sql"
)

// querier is the readers, or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// readers are the read-only connections. Damage that a query meets through them is their store's Trouble.
type readers struct {
	*sql.DB
	store *Store
}

// read runs queries that all see the store as it stood at one moment.
func (s *Store) read(ctx context.Context, queries func(*sql.Tx) error) error {
	tx, err := s.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err == nil {
		defer func() { _ = tx.Rollback() }() // It changed nothing.
		err = queries(tx)
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err() // The transaction ended with the context, and its next query says only that it has ended.
	}
	return s.noteDamage(err)
}

// each runs a query and passes on its rows one at a time, in one value that it reuses. fields returns where each column goes.
func each[T any](ctx context.Context, db querier, fields func(*T) []any, take func(*T) error, query string, args ...any) error {
	item := new(T)
	into := fields(item)
	return eachRow(ctx, db, query, args, func(rows *sql.Rows) error {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		return take(item)
	})
}

// list is each, into a slice.
func list[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) (items []T, _ error) {
	err := eachRow(ctx, db, query, args, func(rows *sql.Rows) error {
		var item T
		err := rows.Scan(fields(&item)...)
		items = append(items, item)
		return err
	})
	if err != nil {
		return nil, err
	}
	return items, nil
}

func eachRow(ctx context.Context, db querier, query string, args []any, scan func(*sql.Rows) error) (err error) {
	if r, ok := db.(readers); ok {
		defer func() { err = r.store.noteDamage(err) }()
	}
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has any error.
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
