package match

import (
	"math"
	"time"
)

// Time is what a player spent, in seconds. Unlike the other figures, it differs from run to run.
type Time struct {
	CPU      float64 `json:"cpu"`          // for a seat's game; an outside bot's includes its start-up
	Thinking float64 `json:"thinking"`     // for a seat's game, by the clock
	Decision float64 `json:"decision_p99"` // 99% of its decisions took no longer, by the clock
}

// Decisions are counted in bands of duration, each 9% longer than the last, from a microsecond to over an hour.
const (
	bandsAnOctave = 8
	bands         = 32 * bandsAnOctave
)

// spending adds up the time that decisions took.
type spending struct {
	cpu, thinking time.Duration
	decisions     [bands]int
}

// measure times a decision. The goroutine must be locked to its thread.
func (s *spending) measure(decide func()) {
	cpu, start := threadTime(), time.Now()
	decide()
	s.note(time.Since(start))
	s.cpu += threadTime() - cpu
}

func (s *spending) note(took time.Duration) {
	s.thinking += took
	band := math.Ceil(bandsAnOctave * math.Log2(max(1, float64(took)/float64(time.Microsecond))))
	s.decisions[min(int(band), bands-1)]++
}

func (s *spending) add(other *spending) {
	s.cpu += other.cpu
	s.thinking += other.thinking
	for band, n := range other.decisions {
		s.decisions[band] += n
	}
}

func (s *spending) over(games int) *Time {
	all := 0
	for _, n := range s.decisions {
		all += n
	}
	band := bands - 1
	for slower := s.decisions[band]; band > 0 && slower <= all/100; slower += s.decisions[band] {
		band--
	}
	return &Time{
		CPU: ratio(s.cpu.Seconds(), games), Thinking: ratio(s.thinking.Seconds(), games),
		Decision: math.Exp2(float64(band)/bandsAnOctave) * time.Microsecond.Seconds(),
	}
}
