package web

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/app/backup"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// BenchmarkYear opens each page on a year's store, and exports and imports that store.
func BenchmarkYear(b *testing.B) {
	v, s := fillYear(b)
	page := func(name string, open func(v regular, visit int)) {
		b.Run("page/"+name, func(b *testing.B) {
			var slowest time.Duration
			for visit := 0; b.Loop(); visit++ {
				start := time.Now()
				open(regular{TB: b, server: v.server}, visit)
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/op")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(0, "ns/op")
		})
	}
	page("home", func(v regular, _ int) {
		v.call("GET /messages/en", nil, nil)
		v.call("GET /settings", nil, nil)
		v.call("GET /blackjack/presets", nil, nil)
		v.call("GET /drills-due", nil, nil)
	})
	for _, kind := range []string{"blackjack", "riichi"} {
		var history struct {
			Games []struct{ ID string }
			Older string
		}
		v.call("GET /history/"+kind, nil, &history)
		var menu struct{ Drills []struct{ Name string } }
		v.call("GET /drills/"+kind, nil, &menu)
		leak := v.progress(kind).Leaks[0].Topic

		page(kind+"/progress", func(v regular, _ int) { v.call("GET /progress/"+kind, nil, nil) })
		page(kind+"/history", func(v regular, _ int) { v.call("GET /history/"+kind+"?wait=true&after="+history.Older, nil, nil) })
		page(kind+"/review", func(v regular, visit int) {
			game := "GET /games/" + history.Games[visit%len(history.Games)].ID
			v.call(game+"?wait=true", nil, nil)
			v.call(fmt.Sprintf("%s/%s/1", game, kind), nil, nil)
		})
		page(kind+"/drills", func(v regular, _ int) { v.call("GET /drills/"+kind, nil, nil) })
		question := func(name, drill, topic string) {
			page(kind+"/question/"+name, func(v regular, visit int) {
				v.call("POST /drills/"+kind+"/next", map[string]any{"drill": drill, "topic": topic, "seed": 1, "number": visit}, nil)
			})
		}
		question("mistakes", "mistakes", "")
		question("leak", "", leak)
		for _, drill := range menu.Drills {
			question(drill.Name, drill.Name, "")
		}
	}
	benchmarkBackup(b, s)
}

func benchmarkBackup(b *testing.B, s *store.Store) {
	name := filepath.Join(b.TempDir(), "backup")
	// streaming times a use of the file.
	streaming := func(b *testing.B, flags int, use func(io.ReadWriter) (backup.Contents, error)) {
		file, err := os.OpenFile(name, flags, 0o600)
		if err != nil {
			b.Fatal(err)
		}
		defer func() { _ = file.Close() }() // The import reads what the export wrote.
		var contents backup.Contents
		peak := peakHeap(func() { contents, err = use(file) })
		if err != nil || contents.Rounds < yearRounds {
			b.Fatalf("%+v, %v", contents, err)
		}
		size, _ := file.Seek(0, io.SeekEnd)
		b.ReportMetric(float64(size)/1e6, "file-MB")
		b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
	}
	export := func(b *testing.B) {
		streaming(b, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, func(file io.ReadWriter) (backup.Contents, error) { return backup.Export(b.Context(), s, file) })
	}
	b.Run("backup/export", func(b *testing.B) {
		for b.Loop() {
			export(b)
		}
	})
	b.Run("backup/import", func(b *testing.B) {
		if _, err := os.Stat(name); err != nil {
			export(b)
		}
		for b.Loop() {
			streaming(b, os.O_RDONLY, func(file io.ReadWriter) (backup.Contents, error) {
				done, err := backup.Import(b.Context(), storetest.New(b), file)
				return done.Added, err
			})
		}
	})
}

// peakHeap samples the Go heap every millisecond while work runs. SQLite's page cache lies outside it.
func peakHeap(work func()) (peak uint64) {
	runtime.GC()
	done, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for tick := time.Tick(time.Millisecond); ; {
			metrics.Read(sample)
			peak = max(peak, sample[0].Value.Uint64())
			select {
			case <-done:
				return
			case <-tick:
			}
		}
	}()
	work()
	close(done)
	<-stopped
	return peak
}
