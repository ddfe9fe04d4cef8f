package web

import (
	"maps"
	"math"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlor/parlor/internal/message"
)

// limits are listed in docs/hosting.md. Those for one address leave room for 20 phones behind it.
type limits struct {
	requests, files, tables, guests pace
	connections, sockets, uploads   gauge
}

func newLimits() *limits {
	return &limits{
		requests:    pace{burst: 2000, every: 10 * time.Millisecond},
		files:       pace{burst: 10_000, every: 2 * time.Millisecond},
		tables:      pace{burst: 200, every: time.Second},
		guests:      pace{burst: 60, every: 10 * time.Minute},
		connections: gauge{most: 10_000, each: 500},
		sockets:     gauge{most: 8000, each: 200},
		uploads:     gauge{most: 16, each: 8},
	}
}

// mostAddresses bounds the memory of a pace. Further addresses share one allowance.
const mostAddresses = 10_000

// pace allows each address a burst, and then one more at each interval.
type pace struct {
	burst int
	every time.Duration

	mu       sync.Mutex
	limiters map[netip.Addr]*rate.Limiter
	swept    time.Time
}

// take refuses an address that has used its allowance. One that is not valid has no limit.
func (p *pace) take(address netip.Addr) error {
	if !address.IsValid() {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	limiter := p.limiter(address)
	if limiter.Allow() {
		return nil
	}
	return message.Refuse("refusals/hosting.too_fast", "seconds", max(int(math.Ceil((1-limiter.Tokens())*p.every.Seconds())), 1))
}

func (p *pace) limiter(address netip.Addr) *rate.Limiter {
	if p.limiters == nil {
		p.limiters = map[netip.Addr]*rate.Limiter{}
	}
	if time.Since(p.swept) > time.Minute { // A full allowance is the same as none.
		maps.DeleteFunc(p.limiters, func(_ netip.Addr, l *rate.Limiter) bool { return l.Tokens() >= float64(p.burst) })
		p.swept = time.Now()
	}
	if p.limiters[address] == nil && len(p.limiters) >= mostAddresses {
		address = netip.Addr{}
	}
	if p.limiters[address] == nil {
		p.limiters[address] = rate.NewLimiter(rate.Every(p.every), p.burst)
	}
	return p.limiters[address]
}

// gauge bounds what is held at once: by everyone, and by each address.
type gauge struct {
	most, each int

	mu    sync.Mutex
	total int
	held  map[netip.Addr]int
}

// take holds one until release is first called. An address that is not valid is bound only by the total.
func (g *gauge) take(address netip.Addr) (release func(), _ error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.total >= g.most || address.IsValid() && g.held[address] >= g.each {
		return nil, message.Refuse("refusals/hosting.busy", "seconds", 5)
	}
	if g.held == nil {
		g.held = map[netip.Addr]int{}
	}
	g.total++
	g.held[address]++
	return sync.OnceFunc(func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.total--
		if g.held[address]--; g.held[address] == 0 {
			delete(g.held, address)
		}
	}), nil
}
