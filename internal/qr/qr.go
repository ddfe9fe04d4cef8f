// Package qr draws a link as a QR code, for a page or for a terminal.
package qr

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"github.com/boombuler/barcode/qr"
)

// quietZone is the margin that a reader needs around a code, in modules.
const quietZone = 4

// Code is a square of modules, with its margin.
type Code struct{ modules image.Image }

// New fails only on text that is too long.
func New(text string) (Code, error) {
	modules, err := qr.Encode(text, qr.M, qr.Auto)
	return Code{modules}, err
}

func (c Code) size() int { return c.modules.Bounds().Dx() + 2*quietZone }

func (c Code) dark(x, y int) bool {
	at := image.Pt(x-quietZone, y-quietZone)
	return at.In(c.modules.Bounds()) && color.GrayModel.Convert(c.modules.At(at.X, at.Y)) == color.Gray{}
}

// SVG has one unit to a module.
func (c Code) SVG() []byte {
	var picture bytes.Buffer
	fmt.Fprintf(&picture, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, c.size())
	for y := range c.size() {
		for x := range c.size() {
			if c.dark(x, y) {
				fmt.Fprintf(&picture, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	picture.WriteString(`"/></svg>`)
	return picture.Bytes()
}

// Lines has two modules to a character, for light text on a dark ground. Its margin is half as wide, to fit 24 rows.
func (c Code) Lines() (lines []string) {
	const trim = quietZone / 2
	for y := trim; y < c.size()-trim; y += 2 {
		var line []rune
		for x := trim; x < c.size()-trim; x++ {
			switch upper, lower := c.dark(x, y), c.dark(x, y+1); {
			case upper && lower:
				line = append(line, ' ')
			case upper:
				line = append(line, '▄')
			case lower:
				line = append(line, '▀')
			default:
				line = append(line, '█')
			}
		}
		lines = append(lines, string(line))
	}
	return lines
}
