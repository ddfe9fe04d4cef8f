// Package storetest opens stores for tests.
package storetest

import (
	"testing"

	"github.com/parlor/parlor/internal/store"
)

// New opens an empty store, which the test's end closes.
func New(t testing.TB) *store.Store { return In(t, t.TempDir()) }

// In opens the store in a folder, until the test ends.
func In(t testing.TB, folder string) *store.Store {
	t.Helper()
	s, err := store.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() }) // The test may have closed it.
	return s
}

// Profile is the unnamed profile of an empty store.
func Profile(t testing.TB) store.Profile {
	t.Helper()
	profile, err := New(t).Profile(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	return profile
}
