package cli

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/riichi/record"
)

// recordedGame is a game, and where it was found.
type recordedGame struct {
	*record.Game
	file   string
	number int // within the file, from 1
}

// recordedGames yields the games that arguments name: files, folders, links that
// carry a game, and "-" for standard input. It goes on after a file's error.
func (c *console) recordedGames(args []string) iter.Seq2[recordedGame, error] {
	return func(yield func(recordedGame, error) bool) {
		for _, arg := range args {
			for path, err := range recordPaths(arg) {
				if err != nil && !yield(recordedGame{}, err) || err == nil && !c.readRecord(path, yield) {
					return
				}
			}
		}
	}
}

// recordPaths yields the argument, or for a folder each file in or under it that is not hidden.
func recordPaths(arg string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
			yield(arg, nil)
			return
		}
		found := false
		// Unlike fs.WalkDir, this takes names that are not UTF-8. The separator makes it follow a link to the folder.
		root := arg + string(filepath.Separator)
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // It returns only what this does.
			switch hidden := path != root && strings.HasPrefix(entry.Name(), "."); {
			case err != nil:
				err = message.Refuse("refusals/file.unreadable", "path", path, "cause", errors.Unwrap(err).Error())
			case hidden && entry.IsDir():
				return fs.SkipDir
			case hidden || !isFile(path):
				return nil
			}
			if found = true; !yield(path, err) {
				return fs.SkipAll
			}
			return nil
		})
		if !found {
			yield("", textfile.InFile(arg, message.Refuse("refusals/record.no_game")))
		}
	}
}

// readRecord yields the games of one file, and reports whether more are wanted.
func (c *console) readRecord(path string, yield func(recordedGame, error) bool) bool {
	var in io.Reader
	switch {
	case path == "-":
		in = c.in
	case strings.HasPrefix(path, "https://") || strings.HasPrefix(path, "http://"):
		in = strings.NewReader(path)
		path, _, _ = strings.Cut(path, "#")
	default:
		file, err := textfile.Open(path)
		if err != nil {
			return yield(recordedGame{}, err)
		}
		defer func() { _ = file.Close() }()
		in = c.flushing(file)
	}
	number := 0
	for game, err := range record.Read(in) {
		if number++; !yield(recordedGame{game, path, number}, textfile.InFile(path, err)) {
			return false
		}
	}
	return true
}
