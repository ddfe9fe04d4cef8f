package store

import (
	"context"
	"database/sql"
)

// Profile is one person's part of the store.
type Profile struct {
	store *Store
	id    int64
	Name  string // "" for the one used when none is named
}

// Profile returns the profile with that name, which its first use creates.
func (s *Store) Profile(ctx context.Context, name string) (Profile, error) {
	p := Profile{store: s, Name: name}
	ids, err := list(ctx, s.readers, func(id *int64) []any { return []any{id} }, `SELECT id FROM profiles WHERE name = ?`, name)
	if len(ids) > 0 {
		p.id = ids[0]
	} else if err == nil {
		err = s.write(func(tx *sql.Tx) error {
			return tx.QueryRow(`INSERT INTO profiles (name) VALUES (?) ON CONFLICT DO UPDATE SET name = name RETURNING id`, name).Scan(&p.id)
		})
	}
	return p, err
}

// Store is the one that holds the profile.
func (p Profile) Store() *Store { return p.store }
