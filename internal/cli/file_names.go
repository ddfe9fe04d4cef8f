package cli

import (
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/typed"
)

// isBareFile reports whether a word with no extension names a file here. A built-in name or a number never does.
func isBareFile(word string, builtIn []string) bool {
	return strings.ContainsFunc(word, unicode.IsLetter) && typed.Find(word, builtIn) < 0 && isFile(word)
}

// undashFiles lets a file or folder such as -game.json be named. No flag but -h has a single dash.
func undashFiles(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) > 2 && arg[0] == '-' && arg[1] != '-' && strings.ContainsFunc(arg, unicode.IsLetter) {
			if _, err := os.Stat(arg); err == nil {
				args[i] = "./" + arg
			}
		}
	}
	return args
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
