package web

import (
	"fmt"
	"image"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/boombuler/barcode/qr"
)

func TestQRCodeDrawsTheLinkInsideAMargin(t *testing.T) {
	s := serve(t)
	s.server.config.Invite = "http://192.0.2.5:2121"
	path, _ := s.sit(`{"game": "blackjack"}`)
	got := s.call("GET "+path+"/qr", "")
	want, err := qr.Encode("http://192.0.2.5:2121/table?id="+strings.TrimPrefix(path, "/api/v1/tables/"), qr.M, qr.Auto)
	if err != nil {
		t.Fatal(err)
	}
	side := want.Bounds().Dx() + 8
	s.expect(got, 200, fmt.Sprintf(`viewBox="0 0 %d %d"`, side, side))
	if kind := got.header.Get("Content-Type"); kind != "image/svg+xml" {
		t.Errorf("it came as %q", kind)
	}
	dark := map[image.Point]bool{}
	for _, module := range regexp.MustCompile(`M(\d+) (\d+)h1v1h-1z`).FindAllStringSubmatch(got.body, -1) {
		x, _ := strconv.Atoi(module[1])
		y, _ := strconv.Atoi(module[2])
		dark[image.Pt(x, y)] = true
	}
	for i := range side * side {
		at := image.Pt(i%side, i/side)
		in := at.Sub(image.Pt(4, 4))
		if wanted := in.In(want.Bounds()) && want.At(in.X, in.Y) == color.Black; dark[at] != wanted {
			t.Fatalf("the module at %v is dark: %v", at, dark[at])
		}
	}
	s.expect(s.call("GET /api/v1/tables/none/qr", ""), 404, "table.not_found")
}
