package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"

	"github.com/parlor/parlor/internal/message"
)

const (
	day Time = 24 * 60 * 60 * 1000

	mostGuests = 500
	// A guest goes once unseen for so long, or sooner to make room for another.
	guestsKeptFor, guestsSafeFor = 90 * day, 7 * day
)

// Secret is the hash of what a browser proves itself with.
type Secret [sha256.Size]byte

// HashSecret needs no salt, since a secret is random and too long to search.
func HashSecret(secret string) Secret { return sha256.Sum256([]byte(secret)) }

// notGuests narrows a query on profiles to the owner's.
const notGuests = `id NOT IN (SELECT profile FROM guests)`

// Stranger is the profile of a guest who has none: it reads as empty, and refuses to store.
func (s *Store) Stranger() Profile { return Profile{store: s, guest: true} }

// Guest returns the hidden profile that a secret proves, or else a Stranger.
func (s *Store) Guest(ctx context.Context, secret Secret) (Profile, error) {
	p, now := s.Stranger(), Now()
	found, err := list(ctx, s.readers, func(seen *Time) []any { return []any{&p.id, seen} }, `SELECT profile, seen FROM guests WHERE secret = ?`, secret[:])
	if len(found) > 0 && now-found[0] > day/24 {
		_ = s.exec(`UPDATE guests SET seen = ? WHERE profile = ?`, now, p.id) // If it fails, the guest can still read.
	}
	return p, err
}

// IsStranger reports whether the profile is Stranger's.
func (p Profile) IsStranger() bool { return p.guest && p.id == 0 }

// AddGuest gives a secret a profile, unless it has one.
func (s *Store) AddGuest(secret Secret) (Profile, error) {
	p := s.Stranger()
	err := s.write(func(tx *sql.Tx) (err error) {
		if p.id, err = firstID(tx, `SELECT profile FROM guests WHERE secret = ?`, secret[:]); p.id != 0 || err != nil {
			return err
		}
		if err := makeRoomForGuest(tx); err != nil {
			return err
		}
		// ProfileName refuses a control character, so nobody can ask for this profile by name.
		if p.id, err = ensureProfile(tx, "\x01"+rand.Text()); err == nil {
			_, err = tx.Exec(`INSERT INTO guests VALUES (?, ?, ?)`, p.id, secret[:], Now())
		}
		return err
	})
	if err != nil {
		return s.Stranger(), err
	}
	return p, nil
}

// makeRoomForGuest removes a guest who never played, or else the one longest unseen.
func makeRoomForGuest(tx *sql.Tx) error {
	if count, err := firstID(tx, `SELECT count(*) FROM guests`); count < mostGuests || err != nil {
		return err
	}
	id, err := firstID(tx, `SELECT profile FROM (SELECT profile, seen, EXISTS (SELECT 1 FROM games WHERE games.profile = guests.profile) AS played FROM guests)
		WHERE seen < iif(played, ?, ?) ORDER BY played, seen LIMIT 1`, Now()-guestsSafeFor, Now()-day)
	switch {
	case err != nil:
		return err
	case id == 0:
		return message.Refuse("refusals/hosting.many_guests", "most", mostGuests)
	}
	return deleteProfile(tx, id)
}

// firstID returns 0 if the query finds nothing.
func firstID(tx *sql.Tx, query string, args ...any) (int64, error) {
	ids, err := listIDs(context.Background(), tx, query, args...)
	if len(ids) == 0 {
		return 0, err
	}
	return ids[0], err
}

func listIDs(ctx context.Context, db querier, query string, args ...any) ([]int64, error) {
	return list(ctx, db, func(id *int64) []any { return []any{id} }, query, args...)
}
