package ink

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// In Japanese and Chinese, openers may not end a line, and closers may not begin one.
const (
	openers = "（［「『“"
	closers = "、。，．：；！？）］」』”ーっゃゅょッャュョ"
)

// Wrap breaks text at spaces and between Japanese or Chinese characters, never at the hyphen of "1-shanten" or "-0.54".
// A word that is too wide stays whole. A style that spans a break is not begun again after it.
func Wrap(text string, width int) []string { return Flow(words(text), width) }

// Flow fills lines with words, each of which brings any space that follows it.
func Flow(words []string, width int) (lines []string) {
	line := ""
	for _, word := range words {
		if line != "" && ansi.StringWidth(line+strings.TrimRight(word, " ")) > width {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line += word
	}
	if line == "" {
		return lines
	}
	return append(lines, strings.TrimRight(line, " "))
}

// words cuts text at each place where a line may end. Spaces stay with the word before them.
func words(text string) (cut []string) {
	unspaced := func(r rune) bool {
		return r >= '\u3000' && r <= '\u30ff' || r >= '\u4e00' && r <= '\u9fff' || r >= '\uff00'
	}
	start, last := 0, rune(0)
	for i, r := range text {
		between := last == ' ' || (unspaced(last) || unspaced(r) && last != 'm') && !strings.ContainsRune(openers, last)
		if i > start && between && r != ' ' && r != '\x1b' && !strings.ContainsRune(closers, r) || r == '\x1b' && last == ' ' {
			cut, start = append(cut, text[start:i]), i
		}
		last = r
	}
	return append(cut, text[start:])
}
