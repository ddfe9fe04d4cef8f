package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestCommittedTablesAreCurrentAndSmall(t *testing.T) {
	size := 0
	for name, want := range tables() {
		got, err := os.ReadFile(filepath.Join("..", "tables", name))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./internal/riichi/distance", name)
		}
		size += len(want)
	}
	if size > 2_000_000 {
		t.Errorf("the tables take %d bytes", size)
	}
}
