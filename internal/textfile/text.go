// Package textfile reads tables and settings as people really save them.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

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

// MaxSmall is the size limit of a file of settings, a chart or a ramp, in bytes.
const MaxSmall = 64 << 10

// piped holds what ReadSmall took from each pipe, which cannot be read twice.
var piped sync.Map

// ReadSmall returns all of a small file that a person named. Each row of a batch may ask for it again.
func ReadSmall(path string) (string, error) {
	if text, ok := piped.Load(path); ok {
		return text.(string), nil
	}
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, MaxSmall+1))
	switch {
	case err != nil:
		return "", message.Refuse("refusals/file.unreadable", "path", path, "cause", errors.Unwrap(err).Error())
	case len(text) > MaxSmall:
		return "", InFile(path, message.Refuse("refusals/file.too_large", "most", MaxSmall))
	}
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
		piped.Store(path, string(text))
	}
	return string(text), nil
}

// OnLine says where in a file a refusal's cause is. Other errors pass unchanged.
func OnLine(line int, err error) error {
	if refusal := message.AsRefusal(err); refusal != nil {
		return message.Refuse("refusals/file.on_line", "line", fmt.Sprint(line), "cause", refusal)
	}
	return err
}

// InFile says in which file a refusal's cause is. Other errors pass unchanged.
func InFile(path string, err error) error {
	if refusal := message.AsRefusal(err); refusal != nil {
		return message.Refuse("refusals/file.in_file", "path", path, "cause", refusal)
	}
	return err
}
