package load

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// socket follows a seat's events, and insists that they come in order with none missing.
type socket struct {
	conn  *websocket.Conn
	news  chan struct{}
	ended chan struct{}
	err   error // set before ended closes

	mu      sync.Mutex
	seq     int
	arrived time.Time
}

// listen connects the seat, which goes on from the last event that it heard.
func (s *seat) listen(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	after := 0
	if s.socket != nil {
		after, _ = s.socket.latest()
	}
	conn, _, err := websocket.Dial(ctx, s.server.api()+s.path+"/events", &websocket.DialOptions{HTTPClient: s.client}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return err
	}
	conn.SetReadLimit(1 << 20)
	s.socket = &socket{conn: conn, news: make(chan struct{}, 1), ended: make(chan struct{}), seq: after}
	go s.socket.read()
	return wsjson.Write(ctx, conn, map[string]any{"token": s.token, "after": after, "room": true})
}

func (s *socket) read() {
	defer close(s.ended)
	var text bytes.Buffer
	for s.err == nil {
		_, message, err := s.conn.Reader(context.Background())
		if text.Reset(); err == nil {
			_, err = text.ReadFrom(message)
		}
		if s.err = err; err == nil {
			s.err = s.hear(text.Bytes())
		}
	}
}

// hear reads only a frame's number, to leave the cores to the server.
func (s *socket) hear(message []byte) error {
	rest, isFrame := bytes.CutPrefix(message, []byte(`{"seq":`))
	if !isFrame {
		return nil
	}
	digits, _, _ := bytes.Cut(rest, []byte(","))
	s.mu.Lock()
	defer s.mu.Unlock()
	if seq, _ := strconv.Atoi(string(digits)); seq != s.seq+1 {
		return fmt.Errorf("event %s came after event %d", digits, s.seq)
	}
	s.seq, s.arrived = s.seq+1, time.Now()
	select {
	case s.news <- struct{}{}:
	default:
	}
	return nil
}

func (s *socket) latest() (seq int, arrived time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.seq, s.arrived
}

// await waits for an event, and returns when the latest arrived.
func (s *socket) await(ctx context.Context, wanted int) (time.Time, error) {
	for late := time.After(patience); ; {
		if seq, arrived := s.latest(); seq >= wanted {
			return arrived, nil
		}
		select {
		case <-s.news:
		case <-s.ended:
			return time.Time{}, s.err
		case <-late:
			return time.Time{}, fmt.Errorf("event %d never came", wanted)
		case <-ctx.Done():
			return time.Time{}, ctx.Err()
		}
	}
}

func (s *socket) close() {
	_ = s.conn.CloseNow() // It fails only if the server closed first.
	<-s.ended
}
