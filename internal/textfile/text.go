// Package textfile reads tables and settings as people really save them.
package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parlor/parlor/internal/message"
)

// Open opens a file that a person named, and says why if it cannot.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, message.Refuse("refusals/file.missing", "path", path)
	case err != nil:
		return nil, message.Refuse("refusals/file.unreadable", "path", path, "cause", errors.Unwrap(err).Error())
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		_ = file.Close()
		return nil, message.Refuse("refusals/file.folder", "path", path)
	}
	return file, nil
}

// Decode yields UTF-8 from UTF-8, or from UTF-16 with a byte-order mark, and drops the mark.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
