package load

import (
	"fmt"
	"time"
)

// stage is one measurement.
type stage struct {
	before, after vitals
	lasted        time.Duration
	waits         []time.Duration // from when a move was due to its last event, the shortest first
	errors        int
	example       error
}

// percentile is the least wait that so many in a hundred did not exceed. If no move came back, it is the whole stage.
func (s stage) percentile(percent int) time.Duration {
	if len(s.waits) == 0 {
		return s.lasted
	}
	return s.waits[(len(s.waits)*percent+99)/100-1]
}

const stageHeading = "tables  moves/s   p50 ms   p99 ms   max ms  errors  cores  CPU ms/move  heap MB  peak MB  goroutines  ungraded"

func (s stage) String() string {
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	cpu, moves := s.after.CPU-s.before.CPU, float64(len(s.waits))
	return fmt.Sprintf("%6d %8.0f %8.1f %8.1f %8.1f %7d %6.2f %12.2f %8d %8d %11d %9d",
		s.after.Tables, moves/s.lasted.Seconds(), ms(s.percentile(50)), ms(s.percentile(99)), ms(s.percentile(100)), s.errors,
		cpu.Seconds()/s.lasted.Seconds(), ms(cpu)/max(moves, 1), s.after.Heap/megabyte, s.after.PeakResident/megabyte, s.after.Goroutines, s.after.Ungraded)
}

const restHeading = "                tables  goroutines  heap MB  resident MB"

func restLine(when string, v vitals) string {
	return fmt.Sprintf("%-15s %6d %11d %8.1f %12d", when, v.Tables, v.Goroutines, float64(v.Heap)/megabyte, v.Resident/megabyte)
}
