package store

import (
	"context"
	"database/sql"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Profile is one person's part of the store.
type Profile struct {
	store *Store
	id    int64  // 0 if the disk did not let it be created; it then reads as empty
	guest bool   // hidden from the owner, and without a name
	Name  string // "" for the one used when none is named
}

// ProfileSums is a line of the list of profiles.
type ProfileSums struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Cards int    `json:"cards"`
}

// ProfileName trims a name, and refuses one that is too long or could disturb the text around it.
func ProfileName(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name)) // so that two spellings of й or が are one person
	if !typed.IsPersonName(name) {
		return "", message.Refuse("refusals/store.bad_name", "name", name, "most", typed.LongestName)
	}
	return name, nil
}

// Profile returns the profile with that name, which its first use creates.
func (s *Store) Profile(ctx context.Context, name string) (Profile, error) {
	name, err := ProfileName(name)
	if err != nil {
		return Profile{}, err
	}
	p := Profile{store: s, Name: name}
	if p.id, err = findProfile(ctx, s.readers, name); p.id != 0 || err != nil {
		return p, err
	}
	err = p.write(func(_ *sql.Tx, id int64) error {
		p.id = id
		return nil
	})
	if message.AsRefusal(err) != nil { // The store is in trouble, and play goes on.
		return Profile{store: s, Name: name}, nil
	}
	return p, err
}

// findProfile returns 0 if there is none.
func findProfile(ctx context.Context, db querier, name string) (int64, error) {
	ids, err := listIDs(ctx, db, `SELECT id FROM profiles WHERE name = ?`, name)
	if len(ids) == 0 {
		return 0, err
	}
	return ids[0], err
}

func ensureProfile(tx *sql.Tx, name string) (id int64, err error) {
	if id, err = findProfile(context.Background(), tx, name); id == 0 && err == nil {
		err = tx.QueryRow(`INSERT INTO profiles (name) VALUES (?) RETURNING id`, name).Scan(&id)
	}
	return id, err
}

// write is the store's, after creating the profile if that is still to do.
func (p Profile) write(change func(tx *sql.Tx, profile int64) error) error {
	return p.store.write(func(tx *sql.Tx) error { return p.within(tx, change) })
}

// within is write, in a transaction that has begun.
func (p Profile) within(tx *sql.Tx, change func(tx *sql.Tx, profile int64) error) (err error) {
	if p.IsStranger() {
		return message.Refuse("refusals/hosting.stranger")
	}
	id := p.id
	if id == 0 {
		if id, err = ensureProfile(tx, p.Name); err != nil {
			return err
		}
	}
	return change(tx, id)
}

// Store is the one that holds the profile.
func (p Profile) Store() *Store { return p.store }

// Profiles lists the owner's profiles by name, so the unnamed one is first.
func (s *Store) Profiles(ctx context.Context) ([]ProfileSums, error) {
	return list(ctx, s.readers, func(p *ProfileSums) []any { return []any{&p.Name, &p.Games, &p.Cards} },
		`SELECT name, (SELECT count(*) FROM games WHERE profile = profiles.id), (SELECT count(*) FROM cards WHERE profile = profiles.id)
		FROM profiles WHERE `+notGuests+` ORDER BY name COLLATE NOCASE, name`)
}

// CreateProfile refuses a name that is taken.
func (s *Store) CreateProfile(name string) error {
	return s.write(func(tx *sql.Tx) error {
		name, err := freeName(tx, name)
		if err == nil {
			_, err = ensureProfile(tx, name)
		}
		return err
	})
}

// RenameProfile keeps the profile's history. Naming the unnamed one leaves an empty one in its place.
func (s *Store) RenameProfile(from, to string) error {
	return s.changeProfile(from, func(tx *sql.Tx, id int64) error {
		to, err := freeName(tx, to)
		if err == nil {
			_, err = tx.Exec(`UPDATE profiles SET name = ? WHERE id = ?`, to, id)
		}
		return err
	})
}

// DeleteProfile removes a profile and all that it holds. The unnamed one begins again, empty.
func (s *Store) DeleteProfile(name string) error { return s.changeProfile(name, deleteProfile) }

func deleteProfile(tx *sql.Tx, id int64) error {
	// Games go first, since their triggers write the sums. The rest are found by their column, which no migration can forget.
	tables, err := list(context.Background(), tx, func(name *string) []any { return []any{name} },
		`SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.name = 'profile' ORDER BY t.name != 'games'`)
	for i := 0; i < len(tables) && err == nil; i++ {
		_, err = tx.Exec(`DELETE FROM "`+strings.ReplaceAll(tables[i], `"`, `""`)+`" WHERE profile = ?`, id)
	}
	if err == nil {
		_, err = tx.Exec(`DELETE FROM profiles WHERE id = ?`, id)
	}
	return err
}

// changeProfile refuses a profile that does not exist, and sees that an unnamed one still does afterwards.
func (s *Store) changeProfile(name string, change func(tx *sql.Tx, id int64) error) error {
	return s.write(func(tx *sql.Tx) error {
		id, err := findProfile(context.Background(), tx, strings.TrimSpace(name))
		if err != nil {
			return err
		}
		if id == 0 {
			return message.Refuse("refusals/store.no_profile", "name", name)
		}
		if err := change(tx, id); err != nil {
			return err
		}
		_, err = ensureProfile(tx, "")
		return err
	})
}

func freeName(tx *sql.Tx, name string) (string, error) {
	name, err := ProfileName(name)
	if err != nil {
		return "", err
	}
	if name == "" {
		return "", message.Refuse("refusals/store.no_name")
	}
	id, err := findProfile(context.Background(), tx, name)
	if id != 0 {
		err = message.Refuse("refusals/store.name_taken", "name", name)
	}
	return name, err
}

// Key names the profile for ProfileByKey, whatever it is renamed to. A Stranger's is "".
func (p Profile) Key() string {
	if p.IsStranger() {
		return ""
	} else if p.id == 0 {
		return "=" + p.Name
	}
	return strconv.FormatInt(p.id, 10)
}

// ProfileByKey returns the zero Profile if there is none, as after it was deleted.
func (s *Store) ProfileByKey(ctx context.Context, key string) (Profile, error) {
	if name, uncreated := strings.CutPrefix(key, "="); uncreated {
		return s.Profile(ctx, name)
	}
	found, err := list(ctx, s.readers, func(p *Profile) []any { return []any{&p.id, &p.Name} }, `SELECT id, name FROM profiles WHERE id = ?`, key)
	if len(found) == 0 {
		return Profile{}, err
	}
	found[0].store = s
	return found[0], err
}
