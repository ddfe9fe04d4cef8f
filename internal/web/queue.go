package web

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"runtime"

	"github.com/parlor/parlor/internal/app/grading"
)

// lane is a kind of work with a queue of its own, so that no kind waits behind a slower one. Play waits in none.
type lane int

const (
	unqueued lane = iota
	coaching      // advice at a table
	study         // analyses, charts, drills and review
	reading       // the history, which mostly waits for the store and the grader
	lengthy       // simulations and records: one at a time, and in turns with study
)

// spareCores is all but the one that is left to play.
func spareCores() int { return max(runtime.GOMAXPROCS(0)-1, 1) }

// queue runs a few jobs at once, in order of arrival.
type queue struct {
	slots  chan struct{}
	places gauge // running or waiting
}

func newQueues() map[lane]*queue {
	return map[lane]*queue{
		coaching: {make(chan struct{}, spareCores()), gauge{most: 2000, each: 100}},
		study:    {make(chan struct{}, spareCores()), gauge{most: 300, each: 100}},
		reading:  {make(chan struct{}, 8), gauge{most: 300, each: 100}},
		lengthy:  {make(chan struct{}, 1), gauge{most: 40, each: 20}},
	}
}

// turn is one job's place in a lane.
type turn struct {
	slots []chan struct{} // that it needs in order to run
	held  int
	leave func()
}

// enqueue refuses if the lane is full. Otherwise call end.
func (s *Server) enqueue(r *http.Request, l lane) (*turn, error) {
	leave, err := s.queues[l].places.take(visitorOf(r).address)
	t := &turn{slots: []chan struct{}{s.queues[l].slots}, leave: leave}
	if l == lengthy {
		t.slots = append(t.slots, s.queues[study].slots)
	}
	return t, err
}

// wait returns once the job may run.
func (t *turn) wait(ctx context.Context) error {
	for ; t.held < len(t.slots); t.held++ {
		select {
		case t.slots[t.held] <- struct{}{}:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// yield lets others run until the next wait.
func (t *turn) yield() {
	for ; t.held > 0; t.held-- {
		<-t.slots[t.held-1]
	}
}

func (t *turn) end() {
	t.yield()
	t.leave()
}

// inTurn answers once a lane has room. It reads the body first, so that a slow sender holds up nobody.
func inTurn[T any](s *Server, r *http.Request, l lane, answer func(*http.Request) (T, error)) (none T, _ error) {
	if l == unqueued {
		return answer(r)
	}
	t, err := s.enqueue(r, l)
	if err != nil {
		return none, err
	}
	defer t.end()
	body, err := readBody(r)
	if err != nil {
		return none, err
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err := t.wait(r.Context()); err != nil {
		return none, err
	}
	if s.isShared() { // Others may be playing.
		r = r.WithContext(grading.OnCores(r.Context(), spareCores()))
	}
	return answer(r)
}
