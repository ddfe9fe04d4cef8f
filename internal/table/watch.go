package table

import (
	"reflect"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// How many connections may follow one person's seat, and the spectators'.
const (
	maxWatchers   = 8
	maxSpectators = 100
)

// Watcher follows a seat for one connection. It pulls, so a slow one never holds up play. One goroutine uses it.
type Watcher struct {
	seat  *Seat
	after int
	room  Room
}

// News is what a watcher has not been given before.
type News struct {
	Frames []Frame
	Room   *Room // nil if it is unchanged, so that no message marks another seat's secret move
	// More closes when there may be more.
	More <-chan struct{}
}

// Watch follows the seat's events after that number. Until Close, its person
// shows as connected. Connecting takes back a seat that a bot was given because they had dropped.
func (s *Seat) Watch(after int) (*Watcher, error) {
	most := maxWatchers
	if s.index == Spectator {
		most = maxSpectators
	}
	t, w, counted := s.table, &Watcher{seat: s, after: after}, false
	err := t.change(func() error {
		if s.hasLeft() {
			return message.Refuse("refusals/table.bad_token")
		} else if s.watchers >= most {
			return message.Refuse("refusals/table.crowded", "most", most)
		}
		err := s.reconnect(t)
		if err == nil {
			s.watchers, w.after, counted = s.watchers+1, min(after, s.log.latest), true
		}
		return err
	})
	if err != nil && counted { // A step that was due failed.
		w.Close()
	}
	return w, err
}

// News refuses once the seat or this copy of the table has gone.
func (w *Watcher) News() (News, error) {
	s, t := w.seat, w.seat.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return News{}, message.Refuse("refusals/table.moved")
	} else if s.hasLeft() {
		return News{}, message.Refuse("refusals/table.bad_token")
	}
	if t.changed == nil {
		t.changed = make(chan struct{})
	}
	news := News{Frames: s.log.since(w.after), More: t.changed}
	if room := s.room(); !reflect.DeepEqual(room, w.room) {
		w.room, news.Room = room, new(room.counted())
	}
	w.after = s.log.latest
	return news, nil
}

// Close ends a watch that began without error.
func (w *Watcher) Close() {
	s, t := w.seat, w.seat.table
	_ = t.change(func() error { // A table that has gone counts nobody.
		s.watchers--
		s.holding = s.holding && s.watchers > 0
		s.heard, t.used = time.Now(), time.Now()
		return nil
	})
}

func (t *Table) wakeWatchers() {
	if t.changed != nil {
		close(t.changed)
		t.changed = nil
	}
}
