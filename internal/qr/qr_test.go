package qr

import (
	"fmt"
	"strings"
	"testing"
)

func TestBothDrawingsShowTheSameCode(t *testing.T) {
	code, err := New("http://192.168.1.5:2121/")
	if err != nil {
		t.Fatal(err)
	}
	lines, picture := code.Lines(), string(code.SVG())
	if !strings.HasPrefix(lines[1], "██ ▄▄▄▄▄ █") {
		t.Errorf("no finder pattern in %q", lines[1])
	}
	for row, line := range lines {
		for column, block := range []rune(line) {
			for half, darkIn := range []string{" ▄", " ▀"} {
				if x, y := column+2, 2*row+half+2; strings.Contains(picture, fmt.Sprintf("M%d %dh", x, y)) != strings.ContainsRune(darkIn, block) {
					t.Fatalf("they differ at %d, %d", x, y)
				}
			}
		}
	}
}
