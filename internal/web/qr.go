package web

import (
	"bytes"
	"cmp"
	"fmt"
	"image/color"
	"net/http"
	"net/url"

	"github.com/boombuler/barcode/qr"
)

// quietZone is the margin that a reader needs around a QR code, in modules.
const quietZone = 4

// tableQR answers with a picture of the link to a table. It needs no token, since the link holds only the id.
func (s *Server) tableQR(r *http.Request) (any, error) {
	t, err := s.tables.Find(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	picture, err := qrPicture(cmp.Or(s.config.Invite, "http://"+r.Host) + "/table?id=" + url.QueryEscape(t.ID()))
	return streamed(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaTypes[".svg"])
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(picture) // It fails only when the client has gone.
	}), err
}

// qrPicture is an SVG with one unit to a module.
func qrPicture(text string) ([]byte, error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	size := code.Bounds().Dx()
	var picture bytes.Buffer
	fmt.Fprintf(&picture, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, size+2*quietZone)
	for y := range size {
		for x := range size {
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				fmt.Fprintf(&picture, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	picture.WriteString(`"/></svg>`)
	return picture.Bytes(), nil
}
