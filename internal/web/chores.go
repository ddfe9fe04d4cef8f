package web

import (
	"context"
	"log"
	"time"

	"github.com/parlor/parlor/internal/message"
)

func (s *Server) startChores() {
	s.background.Go(func() { s.repeat(24*time.Hour, "removing old tables", s.tables.Prune) })
	if s.config.Store != nil {
		s.background.Go(func() { s.repeat(10*time.Minute, "tidying the guests", s.config.Store.TidyGuests) })
	}
}

// repeat does a chore now, and then once a period until the server closes.
func (s *Server) repeat(period time.Duration, doing string, chore func(context.Context) error) {
	for ticks := time.Tick(period); ; {
		// A refusal is the store's trouble, which every page shows.
		if err := chore(s.closing); err != nil && s.closing.Err() == nil && message.AsRefusal(err) == nil {
			log.Printf("%s: %v", doing, err)
		}
		select {
		case <-ticks:
		case <-s.closing.Done():
			return
		}
	}
}
