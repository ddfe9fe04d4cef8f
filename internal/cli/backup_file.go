package cli

import (
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/message"
)

// writeBackup writes beside the file and then takes its place, so that a failure leaves an earlier backup whole.
// A name that ends in .gz is compressed.
func writeBackup(name, database string, write func(io.Writer) error) error {
	if strings.EqualFold(filepath.Ext(name), ".gz") {
		write = compressed(write)
	}
	path := name
	info, err := os.Stat(name)
	switch exists := err == nil; {
	case exists && info.IsDir():
		return message.Refuse("refusals/file.folder", "path", name)
	case exists && !info.Mode().IsRegular(): // a pipe or a device
		err = writeInPlace(name, write)
	default:
		if target, err := filepath.EvalSymlinks(name); err == nil {
			path = target
		}
		if isDatabase(path, database) {
			return message.Refuse("refusals/backup.database", "path", name)
		}
		err = replaceFile(path, write)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return message.Refuse("refusals/backup.unwritable", "path", name, "cause", failure.Err.Error())
	}
	return err
}

func compressed(write func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		zip := gzip.NewWriter(w)
		return cmp.Or(write(zip), zip.Close())
	}
}

func writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}

func replaceFile(path string, write func(io.Writer) error) error {
	part, err := os.CreateTemp(filepath.Dir(path), ".parlor-*.part")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(part.Name()) }() // After the rename there is nothing to remove.
	if err := cmp.Or(write(part), part.Sync(), part.Close()); err != nil {
		return err
	}
	return os.Rename(part.Name(), path)
}

// isDatabase reports whether a path names the open database, a side file of it, or any other SQLite file.
// The open one is recognised before any is read, since closing it would drop its locks.
func isDatabase(path, database string) bool {
	suffix, related := strings.CutPrefix(strings.ToLower(filepath.Base(path)), filepath.Base(database))
	if related && slices.Contains([]string{"-wal", "-shm", "-journal"}, suffix) || sameFile(path, database) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	const magic = "SQLite format 3\x00"
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	return string(start) == magic
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}
