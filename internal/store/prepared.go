package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"

	"modernc.org/sqlite"
)

// preparing connects to an address, and keeps each connection's statements prepared. Preparing
// one, with its triggers, takes longer than running it. They are the program's own, and so are few.
type preparing string

func (preparing) Driver() driver.Driver { return &sqlite.Driver{} }

func (p preparing) Connect(context.Context) (driver.Conn, error) {
	conn, err := p.Driver().Open(string(p))
	if err != nil {
		return nil, err
	}
	return &keeping{conn.(connection), map[string]statement{}}, nil
}

type connection interface {
	driver.Conn
	driver.ConnBeginTx
	driver.QueryerContext
	driver.ExecerContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// keeping is a connection that preparing made.
type keeping struct {
	connection
	idle map[string]statement // one in use is taken out, so that a query can run inside itself
}

// isKept is false of a pragma, which may act when it is prepared, and of a migration, which runs once.
func isKept(query string) bool {
	verb, _, _ := strings.Cut(query, " ")
	return verb == "SELECT" || verb == "INSERT" || verb == "UPDATE" || verb == "DELETE"
}

func (k *keeping) take(query string) (statement, error) {
	if s, ok := k.idle[query]; ok {
		delete(k.idle, query)
		return s, nil
	}
	s, err := k.Prepare(query)
	if err != nil {
		return nil, err
	}
	return s.(statement), nil
}

func (k *keeping) putBack(query string, s statement) {
	if other, ok := k.idle[query]; ok {
		_ = other.Close() // It can only repeat an error of its last run.
	}
	k.idle[query] = s
}

func (k *keeping) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if !isKept(query) {
		return k.connection.ExecContext(ctx, query, args)
	}
	s, err := k.take(query)
	if err != nil {
		return nil, err
	}
	defer k.putBack(query, s)
	return s.ExecContext(ctx, args)
}

func (k *keeping) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if !isKept(query) {
		return k.connection.QueryContext(ctx, query, args)
	}
	s, err := k.take(query)
	if err != nil {
		return nil, err
	}
	rows, err := s.QueryContext(ctx, args)
	if err != nil {
		k.putBack(query, s)
		return nil, err
	}
	return lentRows{rows, func() { k.putBack(query, s) }}, nil
}

func (k *keeping) Close() (err error) {
	for _, s := range k.idle {
		err = errors.Join(err, s.Close())
	}
	clear(k.idle)
	return errors.Join(err, k.connection.Close())
}

type lentRows struct {
	driver.Rows
	giveBack func()
}

func (r lentRows) Close() error {
	defer r.giveBack()
	return r.Rows.Close()
}
