package store

import (
	"context"
	"database/sql"
)

// Owners lists the secrets of the browsers that have shown the owner's key, the latest last.
func (s *Store) Owners(ctx context.Context) ([]Secret, error) {
	hashes, err := list(ctx, s.readers, func(hash *[]byte) []any { return []any{hash} }, `SELECT secret FROM owners ORDER BY number`)
	secrets := make([]Secret, len(hashes))
	for i, hash := range hashes {
		copy(secrets[i][:], hash)
	}
	return secrets, err
}

// SetOwners replaces that list.
func (s *Store) SetOwners(secrets []Secret) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM owners`)
		for i := 0; i < len(secrets) && err == nil; i++ {
			_, err = tx.Exec(`INSERT INTO owners VALUES (?, ?)`, secrets[i][:], i)
		}
		return err
	})
}
