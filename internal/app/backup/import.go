package backup

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/internal/typed"
)

// Imported says what a file held, and how much of that was new or later than the store's copy.
type Imported struct {
	Read  Contents `json:"read"`
	Added Contents `json:"added"`
}

// Import merges a backup into a store, all or nothing. A refusal names the line.
func Import(ctx context.Context, s *store.Store, r io.Reader) (done Imported, _ error) {
	if !s.OnDisk() && s.Trouble() != nil {
		return done, s.Trouble()
	}
	objects, err := newObjects(r)
	if err != nil {
		return done, err
	}
	if err := readOpening(objects); err != nil {
		return done, err
	}
	err = s.Merge(func(add func(store.Record) (bool, error)) error {
		err := done.merge(ctx, objects, add)
		return textfile.OnLine(objects.began, err)
	})
	if err != nil {
		return Imported{}, err
	}
	return done, nil
}

func readOpening(objects *objects) error {
	var first opening
	text, err := objects.next()
	if objects.failed {
		return err
	}
	if err != nil || json.Unmarshal(text, &first) != nil || first.Version < 1 {
		return message.Refuse("refusals/backup.not_a_backup")
	}
	if first.Version > Version {
		return message.Refuse("refusals/backup.newer", "version", first.Version, "most", Version)
	}
	return nil
}

func (done *Imported) merge(ctx context.Context, objects *objects, add func(store.Record) (bool, error)) error {
	var checker checker
	for ctx.Err() == nil {
		l, err := readLine(objects)
		if err == nil {
			err = checker.check(l)
		}
		if err != nil {
			return err
		}
		if l.End != nil {
			return done.finish(objects, l.End)
		}
		added, err := add(l.Record)
		if err != nil {
			return err
		}
		if done.Read.count(l.Record); added {
			done.Added.count(l.Record)
		}
	}
	return ctx.Err()
}

// finish reads to the end of the file, where gzip has its checksum.
func (done *Imported) finish(objects *objects, end *ending) error {
	if read := done.Read.total(); read != end.Records {
		return message.Refuse("refusals/backup.count", "found", read, "announced", end.Records)
	}
	switch _, err := objects.next(); {
	case errors.Is(err, io.EOF):
		return nil
	case objects.failed:
		return err
	}
	return message.Refuse("refusals/backup.after_end")
}

func readLine(objects *objects) (l line, _ error) {
	text, err := objects.next()
	if errors.Is(err, io.EOF) {
		return l, cutShort()
	}
	if err != nil {
		return l, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&l)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return l, invalid(strings.TrimPrefix(mismatch.Field, "Record."))
	}
	if err == nil && l.Profile != nil && !namesProfile(text) {
		return l, invalid("profile.name")
	}
	if err == nil {
		return l, nil
	}
	if quoted, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		key, keys := strings.Trim(quoted, `"`), keysOf(reflect.TypeFor[line]())
		if typed.Closest(key, keys) != "" && !slices.Contains(keys, key) {
			return l, message.Refuse("refusals/input.unknown_field", "name", key, "hint", typed.Hint(key, keys))
		}
	}
	return l, badJSON(strings.TrimPrefix(err.Error(), "json: "))
}

// namesProfile tells a missing name from the empty one of the default profile, which would take another's records.
func namesProfile(text []byte) bool {
	var l struct{ Profile struct{ Name *string } }
	return json.Unmarshal(text, &l) == nil && l.Profile.Name != nil
}

// keysOf lists the JSON keys of a type, at any depth.
func keysOf(t reflect.Type) (keys []string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return keysOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				keys = append(keys, key)
			}
			keys = append(keys, keysOf(field.Type)...)
		}
	}
	return keys
}
