// Package backup writes all that a store holds as one file of JSON lines, and merges such a file into a store.
// docs/storage.md describes the format.
package backup

import (
	"bufio"
	"context"
	"encoding/json"
	"io"

	"github.com/parlor/parlor/internal/store"
)

// Version numbers the format that Export writes. Import reads every version up to this one.
const Version = 1

// opening is the first line of every version.
type opening struct {
	Version  int        `json:"parlor_backup"`
	Exported store.Time `json:"exported"`
}

// line is any other: a record, or the end.
type line struct {
	store.Record
	End *ending `json:"end,omitempty"`
}

type ending struct {
	Records int `json:"records"` // between the first line and this one
}

// Contents counts records.
type Contents struct {
	Profiles int `json:"profiles"`
	Settings int `json:"settings"`
	Games    int `json:"games"`
	Rounds   int `json:"rounds"`
	Cards    int `json:"cards"`
	Answers  int `json:"answers"`
}

func (c *Contents) count(r store.Record) {
	add := func(count *int, set bool) {
		if set {
			*count++
		}
	}
	add(&c.Profiles, r.Profile != nil)
	add(&c.Settings, r.Setting != nil)
	add(&c.Games, r.Game != nil)
	add(&c.Rounds, r.Round != nil)
	add(&c.Cards, r.Card != nil)
	add(&c.Answers, r.Answer != nil)
}

func (c Contents) total() int {
	return c.Profiles + c.Settings + c.Games + c.Rounds + c.Cards + c.Answers
}

// Export writes every profile as it stood at one moment.
func Export(ctx context.Context, s *store.Store, w io.Writer) (written Contents, _ error) {
	buffer := bufio.NewWriterSize(w, 64<<10)
	out := json.NewEncoder(buffer)
	out.SetEscapeHTML(false)
	if err := out.Encode(opening{Version, store.Now()}); err != nil {
		return written, err
	}
	if err := s.Snapshot(ctx, func(r store.Record) error {
		written.count(r)
		return out.Encode(r)
	}); err != nil {
		return written, err
	}
	if err := out.Encode(line{End: &ending{written.total()}}); err != nil {
		return written, err
	}
	return written, buffer.Flush()
}
