package review

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/bots/botstest"
	"github.com/parlor/parlor/internal/message"
)

func gzipped(text string) string {
	var zipped strings.Builder
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return zipped.String()
}

func TestAnUploadIsHeldToItsLimitsOnceUnpacked(t *testing.T) {
	events := botstest.Events(t, 1, 1)
	first, second := botstest.Record(t, players, events), botstest.Record(t, [4]string{"Mei"}, events)
	if game, err := ReadGame(t.Context(), strings.NewReader(gzipped(first+second)), "2"); err != nil || game.Names[0] != "Mei" {
		t.Errorf("the second game: %v, %v", game, err)
	}
	for want, in := range map[string]io.Reader{
		"file.too_large":    strings.NewReader(gzipped(strings.Repeat(first+strings.Repeat(" ", MostRecordBytes/3), 3))),
		"file.not_text":     strings.NewReader(gzipped(gzipped(first))),
		"record.bad_syntax": strings.NewReader(gzipped(first)[:100]),
		"input.not_int":     strings.NewReader(first),
	} {
		if _, err := ReadGame(t.Context(), in, "2"); message.AsRefusal(err) == nil || message.AsRefusal(err).Code() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
