// Package typed reads names, switches and numbers as people type them.
package typed

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/message"
)

// Fold reduces a name to its plain form: "Max Hands" and "--max-hands" become "max_hands".
func Fold(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(Narrow(name)), isGap), "_")
}

func isGap(r rune) bool { return r == '-' || r == '_' || r == '–' || isSpace(r) }

// Find returns the index of the name that was typed, whatever its case and spaces, as "Soft 17" for "soft17"; or -1.
func Find(typed string, names []string) int {
	typed = letters(typed)
	return slices.IndexFunc(names, func(name string) bool { return letters(name) == typed })
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if isGap(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, Narrow(name))
}

// Closest returns the name that typed most likely misspells, or "" if none is near.
func Closest(typed string, names []string) string {
	folded := []rune(Fold(typed))
	closest, least := "", min(3, len(folded)/2)+1
	for _, name := range names {
		target := []rune(Fold(name))
		if len(folded) >= len(target)+least {
			continue
		}
		if d := distance(folded, target); d < least {
			closest, least = name, d
		}
	}
	return closest
}

// Hint is a sentence for a refusal: the name that was probably meant, or else all of them.
func Hint(typed string, names []string) message.Message {
	if closest := Closest(typed, names); closest != "" {
		return message.New("refusals/input.did_you_mean", "name", closest)
	}
	return message.New("refusals/input.choose_from", "names", names)
}

// distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func distance(a, b []rune) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			change := last[j] + 1
			if a[i] == b[j] {
				change = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				change = min(change, older[j-1]+1)
			}
			row[j+1] = min(change, row[j]+1, last[j+1]+1)
		}
	}
	return row[len(b)]
}
