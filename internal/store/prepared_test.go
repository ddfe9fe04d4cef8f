package store

import (
	"database/sql"
	"slices"
	"testing"
)

func TestAKeptStatementRunsInsideItselfAndAfterAnError(t *testing.T) {
	s, _ := openProfile(t)
	const query = `SELECT value FROM json_each(?)`
	number := func(n *int) []any { return []any{n} }
	var got []int
	for range 2 {
		check(s.write(func(tx *sql.Tx) error {
			if _, err := list(t.Context(), tx, number, query, "not JSON"); err == nil {
				t.Error("the bad query ran")
			}
			return each(t.Context(), tx, number, func(outer *int) error {
				got = append(append(got, *outer), must(list(t.Context(), tx, number, query, "[8, 9]"))...)
				return nil
			}, query, "[1, 2]")
		}))
	}
	if want := slices.Repeat([]int{1, 8, 9, 2, 8, 9}, 2); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
