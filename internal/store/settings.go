package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"regexp"
	"sync"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
)

// Limits on a profile's settings.
const (
	mostSettings   = 500
	longestSetting = 8 << 10 // bytes of JSON
)

var settingName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w./:-]{1,80}$`) })

// Settings returns the profile's choices by name.
func (p Profile) Settings(ctx context.Context) (map[string]json.RawMessage, error) {
	settings := map[string]json.RawMessage{}
	err := each(ctx, p.store.readers, (*SettingRecord).fields, func(s *SettingRecord) error {
		settings[s.Name] = s.Value
		return nil
	}, `SELECT name, changed, value FROM settings WHERE profile = ?`, p.id)
	return settings, err
}

// Choose changes some settings, all or none.
func (p Profile) Choose(settings map[string]json.RawMessage) error {
	return p.write(func(tx *sql.Tx, profile int64) error {
		for name, value := range settings {
			if err := checkSetting(name, value); err != nil {
				return err
			}
			// A choice is later than the one that it replaces, even if that came from a clock that was ahead.
			if _, err := tx.Exec(`INSERT INTO settings VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
				SET changed = max(changed + 1, excluded.changed), value = excluded.value WHERE value != excluded.value`,
				profile, name, Now(), string(value)); err != nil {
				return err
			}
		}
		if p.guest {
			if err := limitGuestSettings(tx, profile); err != nil {
				return err
			}
		}
		return limitSettings(tx, profile)
	})
}

func checkSetting(name string, value json.RawMessage) error {
	if !settingName().MatchString(name) || len(value) > longestSetting || !json.Valid(value) || !utf8.Valid(value) {
		return message.Refuse("refusals/store.bad_setting", "name", name, "most", longestSetting)
	}
	return nil
}

func limitSettings(tx *sql.Tx, profile int64) error {
	var count int
	err := tx.QueryRow(`SELECT count(*) FROM settings WHERE profile = ?`, profile).Scan(&count)
	if count > mostSettings {
		return message.Refuse("refusals/store.many_settings", "most", mostSettings)
	}
	return err
}

func limitGuestSettings(tx *sql.Tx, profile int64) error {
	var size float64
	err := tx.QueryRow(`SELECT total(octet_length(value)) FROM settings WHERE profile = ?`, profile).Scan(&size)
	if size > guestSettingBytes {
		return message.Refuse("refusals/hosting.large_settings", "most", guestSettingBytes)
	}
	return err
}
