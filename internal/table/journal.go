package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/parlor/parlor/internal/message"
)

// journalVersion numbers the JSON of a journal's entries.
const journalVersion = 1

// Journal keeps each table's steps, so that it outlives the process. It is safe for concurrent use.
type Journal interface {
	// Append stores the entries, numbered on from first, and what their steps enclosed: all or none. If
	// that number is taken, as when another process plays the table, it stores none and is not fresh.
	Append(table string, first int, entries []string, enclosed []any) (fresh bool, err error)
	// Entries returns a table's entries in order, or none for an unknown table.
	Entries(table string) ([]string, error)
}

// take makes a step and notes it for the journal.
func (t *Table) take(s step) error {
	t.link.inputs, t.link.enclosed, t.link.err = nil, nil, nil
	// A game that panics is left halfway, and no journal could replay the steps after that.
	faulted := true
	defer func() {
		if faulted {
			t.saveAndClose()
		}
	}()
	err := t.apply(s)
	if faulted = false; err != nil || t.host.Journal == nil {
		return err
	}
	s.Inputs = t.link.inputs
	entry, err := json.Marshal(s)
	if err = cmp.Or(err, t.link.err); err != nil {
		t.saveAndClose()
		return err
	}
	t.unsaved, t.enclosed = append(t.unsaved, string(entry)), append(t.enclosed, t.link.enclosed...)
	return nil
}

// saveAndClose leaves the table to its journal, as of the last whole step.
func (t *Table) saveAndClose() {
	_ = t.save() // Its only refusal is that another process has the table.
	t.close()
}

// save writes the steps that the journal lacks. If it cannot, play goes on, the room says so, and it is soon tried again.
func (t *Table) save() error {
	if len(t.unsaved) == 0 {
		return nil
	}
	switch fresh, err := t.host.Journal.Append(t.id, t.saved, t.unsaved, t.enclosed); {
	case err != nil:
	case !fresh:
		t.close()
		return message.Refuse("refusals/table.moved")
	default:
		t.saved, t.unsaved, t.enclosed = t.saved+len(t.unsaved), nil, nil
	}
	return nil
}

// resume plays the table's journal again.
func (t *Table) resume() error {
	entries, err := t.host.Journal.Entries(t.id)
	if err != nil {
		return err
	} else if len(entries) == 0 {
		return message.Refuse("refusals/table.not_found")
	}
	t.link.replaying = true
	for number, entry := range entries {
		if err := t.replay(entry); err != nil {
			log.Printf("a table cannot be resumed at step %d: %v", number, err)
			return message.Refuse("refusals/table.not_resumed")
		}
	}
	t.link.replaying, t.saved, t.resting = false, len(entries), true
	return nil
}

func (t *Table) replay(entry string) (err error) {
	// A game that has changed since may be handed a note that it no longer expects.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	var s step
	if err := json.Unmarshal([]byte(entry), &s); err != nil {
		return err
	}
	if s.Version > journalVersion || (s.Kind == opened) != (t.game == nil) {
		return fmt.Errorf("step %q of version %d is out of place", s.Kind, s.Version)
	}
	t.link.inputs = s.Inputs
	if err = t.apply(s); err == nil && len(t.link.inputs) > 0 {
		err = errors.New("the game left a noted input unread")
	}
	return cmp.Or(t.link.err, err)
}
