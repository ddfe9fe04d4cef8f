// Package typed reads names, switches and numbers as people type them.
package typed

import (
	"strings"

	"github.com/parlor/parlor/internal/message"
)

// Fold reduces a name to its plain form: "Max Hands" and "--max-hands" become "max_hands".
func Fold(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return r == '-' || r == '_' || r == ' ' || r == '\t' || r == '\u00a0' || r == '\u3000'
	})
	return strings.Join(words, "_")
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

// distance counts the insertions, deletions and replacements that turn a into b.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0]++
		for j := range b {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal = row[j+1]
			row[j+1] = min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
