package load

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
)

// party is the people at one table, who move one at a time and remember what they were told.
type party struct {
	name  string
	seats []*seat

	current    []*seat // those whose state has been read since the last acknowledged move
	unanswered *seat   // whose move was sent and not acknowledged
	lastSeat   *seat   // whose action was the last acknowledged
	lastAction move

	acknowledged, cutOff, landed, stored int
}

var errStuck = errors.New("nobody is asked anything")

// move has somebody move, and waits for their events.
func (p *party) move(ctx context.Context) error {
	var owing []*seat
	for _, s := range p.seats {
		if !slices.Contains(p.current, s) {
			if err := s.refresh(ctx); err != nil {
				return err
			}
			p.current = append(p.current, s)
		}
		if s.state.owesMove() {
			owing = append(owing, s)
		}
	}
	if len(owing) == 0 {
		return errStuck
	}
	s := owing[rand.N(len(owing))]
	m, err := s.state.choose()
	if err != nil {
		return err
	}
	p.unanswered = s
	if err := s.post(ctx, m); err != nil {
		return err
	}
	p.current, p.unanswered, p.acknowledged = []*seat{s}, nil, p.acknowledged+1
	if m.body != nil {
		p.lastSeat, p.lastAction = s, m
	}
	_, err = s.socket.await(ctx, s.state.Seq)
	return err
}

// resume comes back with the same tokens, and requires the table to be as it was, or one unanswered move further on.
func (p *party) resume(ctx context.Context) error {
	p.hangUp()
	told := map[*seat]state{}
	for _, s := range p.seats {
		told[s] = s.state
		heard, _ := s.socket.latest()
		if err := errors.Join(s.listen(ctx), s.refresh(ctx)); err != nil {
			return err
		} else if s.state.Seq < max(heard, told[s].Seq) {
			return fmt.Errorf("seat %d is back at event %d, from %d", s.state.Seat, s.state.Seq, max(heard, told[s].Seq))
		} else if _, err := s.socket.await(ctx, s.state.Seq); err != nil {
			return err
		}
	}
	if s := p.unanswered; s != nil {
		if p.cutOff++; s.state.follows(told[s]) {
			p.landed, p.current = p.landed+1, nil
		}
	}
	for _, s := range p.current {
		if !reflect.DeepEqual(s.state, told[s]) {
			return fmt.Errorf("a seat was told\n%s\nand came back to\n%s", told[s], s.state)
		}
	}
	p.current, p.unanswered = slices.Clone(p.seats), nil
	return p.checkRepeat(ctx)
}

// follows reports whether a seat has made exactly one move since an earlier state.
func (s state) follows(before state) bool {
	if before.Over {
		return s.Room.Games == before.Room.Games+1 || s.Room.Games == before.Room.Games && s.Room.Places[s.Seat].Rematch
	}
	return s.Decision == before.Decision+1
}

func (s state) String() string {
	text, _ := json.Marshal(s) // It came as JSON.
	return string(text)
}

// checkRepeat sends the last acknowledged action again, as a client does that never saw the answer.
func (p *party) checkRepeat(ctx context.Context) error {
	if p.lastSeat == nil {
		return nil
	}
	err := p.lastSeat.post(ctx, p.lastAction)
	if refused, _ := errors.AsType[refusal](err); refused.status != http.StatusConflict {
		return errors.Join(errors.New("a repeated action was not refused as stale"), err)
	}
	return nil
}

func (p *party) hangUp() {
	for _, s := range p.seats {
		s.hangUp()
	}
}
