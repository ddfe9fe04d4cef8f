// Package load plays real games through the routes, to measure the server and to crash it.
// The server is always a child process of its own, on a loopback port with a temporary data folder.
package load

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"runtime/pprof"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/web"
)

// folderVariable tells a process that it is the server, and where its data goes.
const folderVariable = "PARLOR_LOAD_SERVER"

// question is a line of the child's standard input. A vitals on its standard output answers each.
type question struct {
	Collect bool // the garbage first, and give free memory back
	// Profile is a folder. The first question that names one begins a CPU profile, and the next ends it and adds one of the heap.
	Profile string
}

// vitals is what the server says of itself. Sizes are bytes.
type vitals struct {
	Port               uint16
	Goroutines, Tables int
	Ungraded           int
	Heap               int // live at the last collection
	// These are 0 on a system without /proc.
	Resident, PeakResident int
	CPU                    time.Duration
}

// ServeIfChild returns at once, unless this process was started to be the server. It then
// serves until its standard input ends, as it does if the parent dies, and exits.
func ServeIfChild() {
	if folder := os.Getenv(folderVariable); folder != "" {
		if err := serve(folder); err != nil {
			log.Fatal(err)
		}
		os.Exit(0)
	}
}

func serve(folder string) error {
	s, err := store.Open(folder)
	if err != nil {
		return err
	}
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(loopback(0)))
	if err != nil {
		return err
	}
	c := child{store: s, server: web.New(web.Config{Store: s}), port: listener.Addr().(*net.TCPAddr).AddrPort().Port()}
	ctx, stop := context.WithCancelCause(context.Background())
	go func() { stop(c.answer()) }()
	err = c.server.Serve(ctx, listener)
	if cause := context.Cause(ctx); !errors.Is(cause, context.Canceled) {
		err = errors.Join(err, cause)
	}
	return errors.Join(err, s.Close())
}

func loopback(port uint16) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), port)
}

type child struct {
	store      *store.Store
	server     *web.Server
	port       uint16
	cpuProfile *os.File
}

func (c *child) answer() error {
	questions, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for q := (question{}); questions.Decode(&q) == nil; {
		if q.Collect {
			runtime.GC() // Pools keep their contents through one collection.
			debug.FreeOSMemory()
		}
		v, err := c.vitals()
		if err := errors.Join(err, c.profile(q.Profile), answers.Encode(v)); err != nil {
			return err
		}
	}
	return nil
}

func (c *child) vitals() (v vitals, err error) {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	v = vitals{Port: c.port, Goroutines: runtime.NumGoroutine(), Tables: c.server.TablesInMemory(), Heap: int(heap[0].Value.Uint64())}
	const kilobyte, tick, userTicks, systemTicks = 1024, 10 * time.Millisecond, 11, 12
	v.Resident, v.PeakResident = kilobyte*fromProc("status", "VmRSS:", 0), kilobyte*fromProc("status", "VmHWM:", 0)
	v.CPU = tick * time.Duration(fromProc("stat", ") ", userTicks)+fromProc("stat", ") ", systemTicks))
	v.Ungraded, err = c.store.Waiting(context.Background())
	return v, err
}

// fromProc reads the number that stands so many words after a label, in one of this process's files. It is 0 if there is none.
func fromProc(file, label string, skip int) (number int) {
	text, _ := os.ReadFile("/proc/self/" + file)
	_, rest, _ := strings.Cut(string(text), label)
	if words := strings.Fields(rest); skip < len(words) {
		number, _ = strconv.Atoi(words[skip])
	}
	return number
}

func (c *child) profile(folder string) (err error) {
	switch {
	case folder == "":
		return nil
	case c.cpuProfile == nil:
		if c.cpuProfile, err = os.Create(filepath.Join(folder, "cpu.pprof")); err != nil {
			return err
		}
		return pprof.StartCPUProfile(c.cpuProfile)
	}
	pprof.StopCPUProfile()
	heap, err := os.Create(filepath.Join(folder, "heap.pprof"))
	if err != nil {
		return err
	}
	err = errors.Join(pprof.WriteHeapProfile(heap), heap.Close(), c.cpuProfile.Close())
	c.cpuProfile = nil
	return err
}
